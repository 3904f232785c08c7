"""What things are worth to a hero just now, in points at the end of the game."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from lore_widgets.games.lore import combinators, costs, discards, rivals, traits, wealth
from lore_widgets.games.lore.abilities import TakeAbility
from lore_widgets.games.lore.action_row import Redeal
from lore_widgets.games.lore.amounts import Variable
from lore_widgets.games.lore.by_hand import LosePoints
from lore_widgets.games.lore.cards import Ability, Companion, Event, Quest
from lore_widgets.games.lore.companion import TakeCompanion, strength_of
from lore_widgets.games.lore.days import EndTurnNow, TakeAnotherAction
from lore_widgets.games.lore.deeds import faces_monster
from lore_widgets.games.lore.duel import DuelMonster
from lore_widgets.games.lore.effects import Effect, Requirement
from lore_widgets.games.lore.events import DrawEvent
from lore_widgets.games.lore.lore import TakeLoreAction
from lore_widgets.games.lore.merchant import UnlockAura, VisitMerchant
from lore_widgets.games.lore.movement import MoveAgain, MoveAnywhere
from lore_widgets.games.lore.piles import KeptCard
from lore_widgets.games.lore.quest import AdvanceQuest, TakeQuest
from lore_widgets.games.lore.state import ActiveQuest, State
from lore_widgets.games.lore.terms import DAYS, TIMES, QuestStep
from lore_widgets.games.lore.treasure import RollTreasure, TakeRelic, TakeTreasureHunt

TURNS = DAYS * len(TIMES)
STEP_POINTS = 2

# Worth with the whole game ahead. Each fades to nothing as the turns run out.
GEM = 0.85
TRAIT = 1.0
STRENGTH = 1.5
ABILITY = 7.0
AURA = 2.5

RENOWN = 0.7
EVENT = 1.5
TURN = 5.0
TOWARDS_REWARD = 1.5
"""What one more Relic, Monster or completed Quest adds, for its End Game Reward."""

_ROUGHLY: dict[type[Effect], float] = {
    TakeLoreAction: 4.0,
    TakeRelic: 4.0 + TOWARDS_REWARD,
    TakeTreasureHunt: 2.0,
    TakeQuest: 3.0,
    DuelMonster: 2.0,
    VisitMerchant: 1.5,
    DrawEvent: EVENT,
    MoveAgain: 0.1,
    MoveAnywhere: 0.1,
    Redeal: 0.1,
    TakeAnotherAction: TURN,
}
"""Effects that lead on to further choices or cards, which it would be slow to follow."""


def turns_left(state: State, seat: int) -> float:
    """A turn under way counts as half."""
    later_times = (DAYS - state.day + 1) * len(TIMES) - TIMES.index(state.time) - 1
    return later_times + (0.5 if seat == state.turn else seat > state.turn)


class Appraisal:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.hero = state, seat, state.heroes[seat]
        self.turns = turns_left(state, seat)
        self.future = self.turns / TURNS
        self.gem = GEM * math.sqrt(self.future) * (1 if self.hero.gems < 8 else 0.5)
        self.trait = TRAIT * self.future

    def gain(self, effect: Effect) -> float:
        """Negative for a penalty, and nothing for an effect that is unknown or cannot happen."""
        if effect.obstacle(self.state, self.seat):
            return 0
        if rough := _ROUGHLY.get(type(effect)):
            return rough
        match effect:
            case wealth.GainGems() | wealth.StealGems():
                return self.gem * effect.amount
            case rivals.RobRival() if (rival := rivals.that_rival(self.state)) is not None:
                return self.gem * min(effect.amount, self.state.heroes[rival].gems)
            case wealth.GainRenown():
                return RENOWN * effect.amount
            case wealth.LoseRenown():
                return -RENOWN * min(effect.amount, self.hero.renown - wealth.LOWEST_RENOWN)
            case traits.Raise() | traits.Lower():
                return self.trait * effect.amount * effect.direction
            case wealth.LoseGems():
                return -self.gem * min(effect.amount, self.hero.gems)
            case wealth.ScorePoints():
                return effect.amount
            case LosePoints():
                return -effect.amount
            case TakeAbility():
                return ABILITY * self.future
            case UnlockAura():
                return AURA * self.future
            case TakeCompanion():
                return self.new_companion()
            case AdvanceQuest():
                return max(self.step(quest) for quest in self.hero.quests)
            case EndTurnNow():
                return -TURN
            case RollTreasure():
                return effect.amount * _ROUGHLY[TakeTreasureHunt]
            case discards.LoseCompanion():
                return -min(map(self.help_from, self.hero.companions))
            case discards.Discard():
                return -self._cheapest_cards(effect)
            case costs.GiveUp():
                return -self.price(effect.cost)
        return self._compound_gain(effect)

    def _compound_gain(self, effect: Effect) -> float:
        state, seat = self.state, self.seat
        match effect:
            case combinators.Either():
                return max(
                    self.gain(one) for one in effect.options if not one.obstacle(state, seat)
                )
            case combinators.Both():
                return self.gain(effect.first) + self.gain(effect.second)
            case combinators.If():
                return self.gain(effect.then)
            case combinators.IfElse() | combinators.IfAble():
                return self.gain(effect.branch(state, seat))
            case combinators.Offering():
                return self.gain(effect.choice)
            case Variable():
                effects = effect.worked_out(state, seat)
                return len(effects) * self.gain(effects[0])
            case combinators.Trade():
                return self.gain(effect.then) - self.price(effect.cost)
            case combinators.Gamble():
                die = state.pack.dueling_die
                return math.fsum(self.gain(getattr(effect, face)) for face in die) / len(die)
            case combinators.EachRival():
                return -self.gain(effect.then)
            case rivals.ThatRival() if (rival := rivals.that_rival(state)) is not None:
                return -Appraisal(state, rival).gain(effect.then) / len(state.rivals(seat))
            case rivals.PickRival():
                return max(self.gain_on(rival, effect.then) for rival in state.rivals(seat))
        return 0

    def gain_on(self, rival: int, effect: Effect) -> float:
        """The gain from an effect, if that is who "that rival" is."""
        return type(self)(rivals.naming(self.state, rival), self.seat).gain(effect)

    def price(self, cost: Requirement | None) -> float:
        match cost:
            case wealth.Gems():
                return self.gem * cost.amount
            case wealth.Renown():
                return RENOWN * cost.amount
            case discards.Cards():
                return self._cheapest_cards(cost)
            case costs.BothCosts() | costs.EitherCost():
                return math.fsum(map(self.price, self._payments(cost)))
        return 0

    def _payments(self, cost: Requirement | None) -> list[Requirement]:
        """The plain costs that make up the cheapest way to pay."""
        match cost:
            case costs.BothCosts():
                return self._payments(cost.first) + self._payments(cost.second)
            case costs.EitherCost():
                options = cost.affordable(self.state, self.seat) or cost.options
                return self._payments(min(options, key=self.price))
        return [cost] if cost else []

    def _cheapest_cards(self, wanted: discards.Discard | discards.Cards) -> float:
        cards = discards.discardable(self.state, self.seat, wanted.kind)
        return math.fsum(sorted(map(self.keeping, cards))[: wanted.amount])

    def keeping(self, card: KeptCard | Quest) -> float:
        """What would be lost with a card of the hero's. A Companion's gift is worth about 1."""
        match card:
            case Event():
                return EVENT
            case Companion():
                return self.help_from(card) - 1
            case Ability():
                return ABILITY * self.future
            case Quest():
                done = next(quest.done for quest in self.hero.quests if quest.card is card)
                return STEP_POINTS * done + _ROUGHLY[TakeQuest] * self.future
        return card.points + TOWARDS_REWARD

    @contextmanager
    def standing_on(self, field: int) -> Iterator[None]:
        here, self.hero.field = self.hero.field, field
        try:
            yield
        finally:
            self.hero.field = here

    @contextmanager
    def having_paid(self, cost: Requirement | None) -> Iterator[None]:
        """Take an Action card's price out of the hero's purse, for as long as the block runs."""
        hero = self.hero
        purse = hero.gems, hero.renown
        for payment in self._payments(cost):
            match payment:
                case wealth.Gems():
                    hero.gems -= payment.amount
                case wealth.Renown():
                    hero.renown -= payment.amount
        try:
            yield
        finally:
            hero.gems, hero.renown = purse

    def brings_event(self, field: int) -> bool:
        """Whether a hero who stays there may draw an Event next turn."""
        next_time = TIMES[(TIMES.index(self.state.time) + 1) % len(TIMES)]
        return self.turns >= 1 and next_time in self.state.fields[field].auras

    def field_reward(self) -> float:
        return self.gain(self.state.field_of(self.seat).reward)

    def help_from(self, companion: Companion) -> float:
        return STRENGTH * self.future * strength_of(companion, self.hero)

    def new_companion(self) -> float:
        """It may take the place of another, who leaves a gift worth about a point."""
        newcomer = self.help_from(self.state.companion_deck[-1])
        leaving = self.hero.companions[:1]
        return 1 + newcomer - math.fsum(map(self.help_from, leaving))

    def step(self, quest: ActiveQuest) -> float:
        """Marking a step brings its own points, and a share of those for finishing."""
        card = quest.card
        to_go = len(card.steps) - quest.done
        bonus = card.points - STEP_POINTS * len(card.steps) + TOWARDS_REWARD + 1
        return STEP_POINTS + (bonus / to_go if to_go <= self.turns / 2 + 1 else 0)

    def steps(self, kind: QuestStep) -> float:
        return math.fsum(map(self.step, self.quests_awaiting(kind)))

    def quests_awaiting(self, kind: QuestStep) -> list[ActiveQuest]:
        return [
            quest
            for quest in self.hero.quests
            if quest.card.steps[quest.done] == kind and quest.begun and not faces_monster(quest)
        ]
