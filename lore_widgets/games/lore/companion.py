"""Companions: taking one, its strength in a duel, and parting ways."""

from collections.abc import Mapping
from typing import Protocol

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.cards import Companion
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import CompanionLimit
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.terms import Trait


class DuelingNumbers(Protocol):
    """The part of a Companion's card that a duel uses."""

    @property
    def strength(self) -> int: ...
    @property
    def trait(self) -> Trait: ...
    @property
    def requirement(self) -> int: ...
    @property
    def boosted_strength(self) -> int: ...


def strength_of(companion: Companion, hero: Hero) -> int:
    return strength_with(companion, hero.traits)


def strength_with(companion: DuelingNumbers, traits: Mapping[Trait, int]) -> int:
    boosted = traits[companion.trait] >= companion.requirement
    return companion.boosted_strength if boosted else companion.strength


def partings(companions: list[Companion]) -> list[Choice]:
    return [
        Choice("part", f"Part with {companion.name}", companion.id, index)
        for index, companion in enumerate(companions)
    ]


def part(state: State, seat: int, index: int) -> None:
    companion = state.heroes[seat].companions.pop(index)
    state.companion_deck.insert(0, companion)
    state.say("part", seat, f"parts with {companion.name}", companion.id)
    state.push(Resolve(seat, companion.gift))


class TakeCompanion(Effect):
    wording = "take a Companion"
    shorthand = "[companion]"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.companion_deck else "there is no Companion left"

    def apply(self, state: State, seat: int) -> None:
        hero, companion = state.heroes[seat], state.companion_deck.pop()
        hero.companions.append(companion)
        state.revealed = True
        state.say("companion", seat, f"is joined by {companion.name}", companion.id)
        did(state, seat, "new Companion", "companion")
        state.push(MakeRoom(seat))


class MakeRoom(Step, frozen=True):
    """The newest Companion stays. One of the others leaves, if there are now too many."""

    seat: int

    def run(self, state: State) -> None:
        hero = state.heroes[self.seat]
        if len(hero.companions) <= CompanionLimit.of(hero):
            return
        if len(hero.companions) == 2:
            part(state, self.seat, 0)
        else:
            state.push(ChooseParting(self.seat), self)


class ChooseParting(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Choose the Companion who makes way."

    def options(self, state: State) -> list[Choice]:
        hero = state.heroes[self.seat]
        crowded = len(hero.companions) > CompanionLimit.of(hero)
        return partings(hero.companions[:-1]) if crowded else []

    def choose(self, state: State, choice: Choice) -> None:
        part(state, self.seat, choice.index)
