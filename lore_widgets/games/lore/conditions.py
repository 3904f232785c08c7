"""What a card can ask about a hero, the time or a duel."""

from typing import Literal

from lore_widgets.games.lore.aftermath import duel_at_hand
from lore_widgets.games.lore.effects import Condition
from lore_widgets.games.lore.holdings import number_of
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.terms import TRAITS, Counted, Holding, Time, Trait
from lore_widgets.packs.phrases import BOTH, EITHER


class ItIs(Condition):
    wording = "it is {time}"
    shorthand = "[{time}]"
    time: Time

    def holds(self, state: State, seat: int) -> bool:
        return state.time == self.time


class FieldAuraMatches(Condition):
    wording = "your field's aura matches"
    shorthand = "field [aura]"

    def holds(self, state: State, seat: int) -> bool:
        return state.aura_matches(seat)


class TraitAtLeast(Condition):
    wording = "your {trait} is at least {level}"
    shorthand = "[{trait}] {level}+"
    trait: Trait
    level: int

    def holds(self, state: State, seat: int) -> bool:
        return state.heroes[seat].traits[self.trait] >= self.level


class TraitAtMost(Condition):
    wording = "your {trait} is at most {level}"
    shorthand = "[{trait}] ≤{level}"
    trait: Trait
    level: int

    def holds(self, state: State, seat: int) -> bool:
        return state.heroes[seat].traits[self.trait] <= self.level


class HasRenown(Condition):
    wording = "you have at least {amount} Renown"
    shorthand = "[renown] {amount}+"
    amount: int

    def holds(self, state: State, seat: int) -> bool:
        return state.heroes[seat].renown >= self.amount


class HasGems(Condition):
    wording = "you have at least {amount} gem|gems"
    shorthand = "[gem] {amount}+"
    amount: int

    def holds(self, state: State, seat: int) -> bool:
        return state.heroes[seat].gems >= self.amount


class HasAtLeast(Condition):
    wording = "you have at least {amount} {cards}"
    shorthand = "{amount}+ {cards}"
    amount: int
    cards: Counted

    def holds(self, state: State, seat: int) -> bool:
        return number_of(state, seat, self.cards) >= self.amount


class HasAtMost(Condition):
    wording = "you have at most {amount} {holding}"
    shorthand = "≤{amount} {holding}"
    amount: int
    holding: Holding

    def holds(self, state: State, seat: int) -> bool:
        return number_of(state, seat, self.holding) <= self.amount


class HasNone(Condition):
    wording = "you are without {holding}"
    shorthand = "no {holding}"
    holding: Holding
    plural = True

    def holds(self, state: State, seat: int) -> bool:
        return not number_of(state, seat, self.holding)


class Leads(Condition):
    """A tie counts, as it does for a monster's strongest trait."""

    wording = "you have the {end} {holding}"
    shorthand = "{end} {holding}"
    end: Literal["most", "least"]
    holding: Holding
    plural = True

    def holds(self, state: State, seat: int) -> bool:
        numbers = [number_of(state, each, self.holding) for each in range(len(state.heroes))]
        return numbers[seat] == (max(numbers) if self.end == "most" else min(numbers))


class HasCard(Condition):
    wording = "you have a {card}"
    card: Literal["Companion", "Relic", "defeated Monster", "completed Quest"]

    def holds(self, state: State, seat: int) -> bool:
        hero = state.heroes[seat]
        held = {
            "Companion": hero.companions,
            "Relic": hero.relics,
            "defeated Monster": hero.monsters,
            "completed Quest": hero.completed,
        }
        return bool(held[self.card])


class Alone(Condition):
    wording = "you have no Companion"
    shorthand = "no [companion]"

    def holds(self, state: State, seat: int) -> bool:
        return not state.heroes[seat].companions


class OfDuel(Condition):
    """With no duel at hand, it does not hold."""

    def holds(self, state: State, seat: int) -> bool:
        duel = duel_at_hand(state)
        return duel is not None and self.holds_of(state, duel)

    def holds_of(self, state: State, duel: Duel) -> bool:
        raise NotImplementedError


class YouRolled(OfDuel):
    wording = "you roll {trait}"
    shorthand = "you roll [{trait}]"
    of_a_roll = True
    trait: Trait

    def holds_of(self, state: State, duel: Duel) -> bool:
        return duel.roll == self.trait


class MonsterAtStrongest(OfDuel):
    """A tie for strongest counts, so this always holds against the Hydra."""

    wording = "the monster rolls its strongest trait"
    shorthand = "[monster] rolls its best"
    of_a_roll = True

    def holds_of(self, state: State, duel: Duel) -> bool:
        if not duel.monster_roll:
            return False
        rolled: int = getattr(duel.foe, duel.monster_roll)
        return all(rolled >= getattr(duel.foe, trait) for trait in TRAITS)


class MonsterAuraMatches(OfDuel):
    wording = "the monster's aura matches"
    shorthand = "[monster] [aura]"

    def holds_of(self, state: State, duel: Duel) -> bool:
        return duel.foe.aura == state.time


class OnMonsterQuest(OfDuel):
    wording = "it is a Monster Quest"
    shorthand = "[monster] [quest]"

    def holds_of(self, state: State, duel: Duel) -> bool:
        return duel.quest is not None


class BothHold(Condition):
    wording = "{first} and {second}"
    binding = BOTH
    first: Condition
    second: Condition

    def holds(self, state: State, seat: int) -> bool:
        return self.first.holds(state, seat) and self.second.holds(state, seat)


class EitherHolds(Condition):
    wording = "{first} or {second}"
    binding = EITHER
    first: Condition
    second: Condition

    def holds(self, state: State, seat: int) -> bool:
        return self.first.holds(state, seat) or self.second.holds(state, seat)
