"""Rules of thumb: each move is rated in points, looking no further than the end of the turn."""

import math

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.abilities import slots_full
from lore_widgets.games.lore.actions import ActionPhase
from lore_widgets.games.lore.bot.appraisal import (
    ABILITY,
    AURA,
    EVENT,
    STEP_POINTS,
    TOWARDS_REWARD,
    Appraisal,
)
from lore_widgets.games.lore.bot.duels import rough_odds, success, swing
from lore_widgets.games.lore.cards import Ability, Event, Quest, Relic
from lore_widgets.games.lore.combinators import ChooseOption
from lore_widgets.games.lore.costs import ChoosePayment
from lore_widgets.games.lore.discards import ChooseDiscard, discardable
from lore_widgets.games.lore.duel import MONSTER_QUEST_PENALTY, current
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.endgame import running_score
from lore_widgets.games.lore.lore import ChooseLore
from lore_widgets.games.lore.merchant import Shop, VisitMerchant, price_of
from lore_widgets.games.lore.movement import MovementPhase
from lore_widgets.games.lore.passives import OnceEach, TreasureDice
from lore_widgets.games.lore.powers import powers_of
from lore_widgets.games.lore.reactions import React, effect_of
from lore_widgets.games.lore.rivals import ChooseRival, ThatRival, naming
from lore_widgets.games.lore.state import Duel
from lore_widgets.games.lore.terms import TRAITS, Action

REDEAL = 3.0
"""The row is redealt once, if it may be, when no Action card is worth this much."""
HELD_EVENT = 0.2
DUEL_STAKE = 8.0
"""Roughly what lies between winning a duel and losing it."""
START_LORE, FLIP_OWN_LORE, FLIP_RIVAL_LORE = 3.0, 6.5, 4.5


class Policy(Appraisal):
    def rate(self, choice: Choice) -> float:
        """Passing, leaving and ending the turn rate 0, as does any move that is unknown."""
        state, hero, index = self.state, self.hero, choice.index
        match choice.verb:
            case "stay" | "move":
                return self._field(index)
            case "lore" | "treasure" | "quest" | "companion" | "merchant" | "duel":
                cost = state.pack.action_slots[index].requirement
                price = self.price(cost)
                with self.having_paid(cost):
                    return self._action(state.action_row[index]) - price
            case "hunt":
                return self._hunt(hero.quests[index].card)
            case "redeal":
                in_time = isinstance(state.stack[-1], MovementPhase | ActionPhase)
                return REDEAL if in_time and state.log[-1].kind != "redeal" else -math.inf
            case "draw" | "swap":
                return EVENT
            case "start" | "flip":
                return self._lore(choice)
            case "part":
                companion = hero.companions[index]
                return self.gain(companion.gift) - self.help_from(companion)
            case "play" | "give" | "offer":
                return self._event(hero.events[index])
            case "relic":
                return self._relic(hero.relics[index])
            case "accept":
                effect = state.offers[index][1].effect
                return DUEL_STAKE * swing(state, effect) + self.gain(effect)
            case "buy" | "take":
                ability = state.market[index]
                assert ability
                price = price_of(ability, hero) if choice.verb == "buy" else 0
                return self._ability(ability) - self.gem * price
            case "unlock":
                return self._second_aura()
            case "deal":
                return self.gain(state.merchants[-1].effect) + self.steps("event")
            case "option":
                question = state.stack[-1]
                assert isinstance(question, ChooseOption)
                option = question.effects[index]
                return self.gain(option) + DUEL_STAKE * swing(state, option, self.seat)
            case "use":
                return self._power(powers_of(state, self.seat)[index].passive)
            case "raise":
                return 1 / (1 + hero.traits[TRAITS[index]])
            case "lower":
                return 1 - 1 / (1 + hero.traits[TRAITS[index]])
            case "trait":
                duel = replace(current(state), roll=TRAITS[index])
                return success(state, duel) * (1 if duel.seat == self.seat else -1)
            case "mark":
                return self.step(hero.quests[index])
            case "keep":
                return self._quest(hero.dealt[index])
        return self._answer(index)

    def gain(self, effect: Effect) -> float:
        """A visit to the Merchant is worth its bargains, unless the hero is there already."""
        if not isinstance(effect, VisitMerchant):
            return super().gain(effect)
        there = any(isinstance(step, Shop) for step in self.state.stack)
        return self.steps("merchant") + (0 if there else self._shopping())

    def _answer(self, index: int) -> float:
        """For the questions that only an owner's cards ask."""
        match question := self.state.stack[-1]:
            case ChooseDiscard():
                return -self.keeping(discardable(self.state, self.seat, question.kind)[index])
            case ChoosePayment():
                return -self.price(question.costs[index])
            case ChooseRival():
                return self._rival(index, question.effect)
        return 0

    def _rival(self, rival: int, effect: Effect) -> float:
        """Other things being equal, harm goes to the leader and help to whoever trails."""
        theirs = (part.then for part in effect.parts() if isinstance(part, ThatRival))
        help_given = math.fsum(map(Appraisal(self.state, rival).gain, theirs))
        standing = running_score(self.state).totals[rival]
        return self.gain_on(rival, effect) - help_given * standing / 1000

    def _power(self, power: OnceEach) -> float:
        """One that is soon renewed is not worth saving."""
        worth = DUEL_STAKE * swing(self.state, power.effect) + self.gain(power.effect)
        return worth - HELD_EVENT * (power.period in ("day", "game"))

    def _field(self, index: int) -> float:
        """The best action there, and the Event that its aura will bring next turn."""
        worth = EVENT + self.steps("event") / 2 if self.brings_event(index) else 0
        if type(self.state.stack[-1]) is MovementPhase:
            with self.standing_on(index):
                worth += max(map(self.rate, ActionPhase(self.seat).options(self.state)), default=0)
        return worth

    def _action(self, action: Action) -> float:
        state, seat = self.state, self.seat
        match action:
            case "duel":
                return self._duel()
            case "lore":
                worth = max(map(self._lore, ChooseLore(seat).options(state)))
            case "treasure":
                die = state.pack.treasure_die
                dice = TreasureDice.of(self.hero) + state.aura_matches(seat)
                worth = dice * math.fsum(map(self.gain, die)) / len(die)
            case "quest":
                worth = self._quest(state.quest_piles[self.hero.field][-1])
            case "merchant":
                worth = self._shopping()
            case "companion":
                worth = self.new_companion()
        return worth + self.steps(action)

    def _duel(self) -> float:
        monster = self.state.monster_deck[-1]
        win, tie = rough_odds(self.state, Duel(seat=self.seat, monster=monster))
        spoils = monster.points + TOWARDS_REWARD + self.gain(monster.reward) + self.field_reward()
        return (
            win * spoils
            + (win + tie) * self.steps("duel")
            + (1 - win) * self.trait
            + (1 - win - tie) * self.gain(monster.penalty)
        )

    def _hunt(self, quest: Quest) -> float:
        win, tie = rough_odds(self.state, Duel(seat=self.seat, quest=quest))
        marked = STEP_POINTS * (len(quest.steps) - 1)
        spoils = quest.points - marked + TOWARDS_REWARD + self.field_reward()
        return (
            win * spoils
            + (1 - win) * self.trait
            + (1 - win - tie) * self.gain(MONSTER_QUEST_PENALTY)
        )

    def _lore(self, choice: Choice) -> float:
        """Flipping a rival's card scores 3, and keeps 4 from them."""
        if choice.verb == "start":
            return START_LORE if self.turns >= 1 else 0
        own = self.state.lore_board[choice.index][-1].starter == self.seat
        return FLIP_OWN_LORE if own else FLIP_RIVAL_LORE

    def _quest(self, quest: Quest) -> float:
        reach = min(1, self.turns / (2.5 * len(quest.steps)))
        return self.gain(quest.reward) + reach * quest.points / len(quest.steps)

    def _shopping(self) -> float:
        """The best bargains that the purse runs to."""
        hero, limits = self.hero, self.state.pack.limits
        wares = [] if slots_full(self.state, self.seat) else filter(None, self.state.market)
        bargains = [
            (self._ability(ability) - self.gem * price_of(ability, hero), price_of(ability, hero))
            for ability in wares
        ]
        if not hero.second_aura:
            bargains.append((self._second_aura(), limits.second_aura_price))
        worth, purse = 0.0, hero.gems
        for profit, price in sorted(bargains, reverse=True):
            if profit > 0 and price <= purse:
                worth, purse = worth + profit, purse - price
        return worth

    def _ability(self, ability: Ability) -> float:
        """Abilities multiply a trait, so they do most where others are active already."""
        company = max(
            (
                sum(owned.name in field.abilities for owned in self.hero.abilities)
                for field in self.state.fields
                if ability.name in field.abilities
            ),
            default=-1,
        )
        fit = 1 + 0.3 * min(company, 2) + 0.2 * (ability.theme == "duel")
        return ABILITY * math.pow(self.future, 0.7) * fit

    def _second_aura(self) -> float:
        return AURA * self.future - self.gem * self.state.pack.limits.second_aura_price

    def _event(self, event: Event) -> float:
        state = self.state
        question = state.stack[-1]
        rival = question.target if isinstance(question, React) else state.rivals(self.seat)[0]
        effect = effect_of(event)
        change = DUEL_STAKE * swing(naming(state, rival), effect, self.seat)
        if not state.duel or state.duel.seat != self.seat:
            change /= -len(state.rivals(self.seat))
        if event.kind != "co-op":
            return change + self.gain_on(rival, effect) - HELD_EVENT
        gift = effect if effect.needs_a_rival else ThatRival(then=effect)
        return change + self.field_reward() + self.steps("event") + self.gain_on(rival, gift)

    def _relic(self, relic: Relic) -> float:
        worth = DUEL_STAKE * swing(self.state, relic.reward) + self.gain(relic.reward)
        return worth - relic.points - TOWARDS_REWARD
