"""Raising and lowering a character's three traits."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import TRAITS, Trait

LOWEST_TRAIT = 1

Which = Literal["red", "green", "blue", "any trait", "your weakest trait", "your strongest trait"]

_CHOICES = {
    verb: {
        trait: Choice(verb, f"{verb.capitalize()} {trait}", f"trait:{trait}", index)
        for index, trait in enumerate(TRAITS)
    }
    for verb in ("raise", "lower")
}


def change_trait(state: State, seat: int, trait: Trait, change: int) -> None:
    traits = state.heroes[seat].traits
    level = max(LOWEST_TRAIT, min(traits[trait] + change, state.pack.limits.highest_trait))
    if level != traits[trait]:
        traits[trait] = level
        state.say("trait", seat, f"{'raises' if change > 0 else 'lowers'} {trait} to {level}")


def _candidates(state: State, seat: int, which: Which, change: int) -> list[Trait]:
    """The traits that fit the description and have room to move."""
    levels = state.heroes[seat].traits
    fitting: Sequence[Trait] = TRAITS
    if which in levels:
        fitting = (which,)
    elif which != "any trait":
        level = min(levels.values()) if which == "your weakest trait" else max(levels.values())
        fitting = [trait for trait in TRAITS if levels[trait] == level]
    highest, found = state.pack.limits.highest_trait, []
    for trait in fitting:
        if (levels[trait] < highest) if change > 0 else (levels[trait] > LOWEST_TRAIT):
            found.append(trait)
    return found


class _ChangeTrait(Effect):
    direction: ClassVar[int]
    which: Which
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        room = _candidates(state, seat, self.which, self.direction)
        return None if room else "it is at the end of its track"

    def apply(self, state: State, seat: int) -> None:
        change = self.direction * self.amount
        candidates = _candidates(state, seat, self.which, change)
        if len(candidates) == 1:
            change_trait(state, seat, candidates[0], change)
        else:
            state.push(ChooseTrait(seat, self.which, change))


class Raise(_ChangeTrait):
    wording = "raise {which} by {amount}"
    shorthand = "+{amount} [{which}]"
    direction = 1


class Lower(_ChangeTrait):
    wording = "lower {which} by {amount}"
    shorthand = "−{amount} [{which}]"
    direction = -1


class ChooseTrait(HeroDecision, frozen=True):
    which: Which
    change: int

    @property
    def verb(self) -> str:
        return "raise" if self.change > 0 else "lower"

    def prompt(self, state: State) -> str:
        words = f"{self.verb.capitalize()} {self.which} by {abs(self.change)}"
        return with_cause(
            state, self.seat, f"{words}.", lambda it: it.capitalised == words, self.change == 1
        )

    def options(self, state: State) -> list[Choice]:
        choices = _CHOICES[self.verb]
        return [choices[trait] for trait in _candidates(state, self.seat, self.which, self.change)]

    def objections(self, state: State) -> dict[str, str]:
        return {"trait": f"It must be {self.which}, with room left on its track."}

    def choose(self, state: State, choice: Choice) -> None:
        change_trait(state, self.seat, TRAITS[choice.index], self.change)
