"""What things are worth to a hero just now, in points at the end of the game."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from lore_widgets.games.lore import combinators, traits, wealth
from lore_widgets.games.lore.abilities import TakeAbility
from lore_widgets.games.lore.by_hand import LosePoints
from lore_widgets.games.lore.cards import Companion
from lore_widgets.games.lore.companion import TakeCompanion, strength_of
from lore_widgets.games.lore.days import EndTurnNow
from lore_widgets.games.lore.deeds import faces_monster
from lore_widgets.games.lore.duel import DuelMonster
from lore_widgets.games.lore.effects import Cost, Effect
from lore_widgets.games.lore.events import DrawEvent
from lore_widgets.games.lore.lore import TakeLoreAction
from lore_widgets.games.lore.merchant import UnlockAura, VisitMerchant
from lore_widgets.games.lore.movement import MoveAgain
from lore_widgets.games.lore.quest import AdvanceQuest, TakeQuest
from lore_widgets.games.lore.state import ActiveQuest, State
from lore_widgets.games.lore.terms import DAYS, TIMES, QuestStep
from lore_widgets.games.lore.treasure import TakeRelic, TakeTreasureHunt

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
            case combinators.IfElse():
                holds = effect.condition.holds(state, seat)
                return self.gain(effect.then if holds else effect.otherwise)
            case combinators.Trade():
                return self.gain(effect.then) - self.price(effect.cost)
            case combinators.Gamble():
                die = state.pack.dueling_die
                return sum(self.gain(getattr(effect, face)) for face in die) / len(die)
            case combinators.EachRival():
                return -self.gain(effect.then)
        return 0

    def price(self, cost: Cost | None) -> float:
        match cost:
            case wealth.Gems():
                return self.gem * cost.amount
            case wealth.Renown():
                return RENOWN * cost.amount
        return 0

    @contextmanager
    def standing_on(self, field: int) -> Iterator[None]:
        here, self.hero.field = self.hero.field, field
        try:
            yield
        finally:
            self.hero.field = here

    @contextmanager
    def having_paid(self, cost: Cost | None) -> Iterator[None]:
        """Take an Action card's price out of the hero's purse, for as long as the block runs."""
        hero = self.hero
        purse = hero.gems, hero.renown
        match cost:
            case wealth.Gems():
                hero.gems -= cost.amount
            case wealth.Renown():
                hero.renown -= cost.amount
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
        return 1 + newcomer - sum(map(self.help_from, leaving))

    def step(self, quest: ActiveQuest) -> float:
        """Marking a step brings its own points, and a share of those for finishing."""
        card = quest.card
        to_go = len(card.steps) - quest.done
        bonus = card.points - STEP_POINTS * len(card.steps) + TOWARDS_REWARD + 1
        return STEP_POINTS + (bonus / to_go if to_go <= self.turns / 2 + 1 else 0)

    def steps(self, kind: QuestStep) -> float:
        return sum(map(self.step, self.quests_awaiting(kind)))

    def quests_awaiting(self, kind: QuestStep) -> list[ActiveQuest]:
        return [
            quest
            for quest in self.hero.quests
            if quest.card.steps[quest.done] == kind and quest.begun and not faces_monster(quest)
        ]
