"""The Movement phase, and cards that move a hero."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.words import count
from lore_widgets.games.lore.cards import Field
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.passives import Reach
from lore_widgets.games.lore.state import State


@functools.lru_cache(maxsize=256)
def _destinations(fields: tuple[Field, ...], here: int, reach: int) -> tuple[Choice, ...]:
    return tuple(
        Choice("stay", f"Stay at {field.name}", f"field:{there}", there)
        if there == here
        else Choice("move", f"Move to {field.name}", f"field:{there}", there)
        for there, field in enumerate(fields)
        if abs(there - here) <= reach
    )


class Travel(HeroDecision, frozen=True):
    distance: int = 0

    def reach(self, state: State) -> int:
        return self.distance

    def prompt(self, state: State) -> str:
        reach = self.reach(state)
        where = "to a neighbouring field" if reach == 1 else f"up to {reach} fields"
        question = f"Move {where}, or stay."
        if not self.distance:
            return question
        return with_cause(state, self.seat, question, lambda it: isinstance(it, _MOVES))

    def options(self, state: State) -> list[Choice]:
        return list(_destinations(state.fields, state.heroes[self.seat].field, self.reach(state)))

    def objections(self, state: State) -> dict[str, str]:
        return {"field": f"That is too far: you can move {count(self.reach(state), 'field')}."}

    def choose(self, state: State, choice: Choice) -> None:
        state.heroes[self.seat].field = choice.index
        field = state.fields[choice.index]
        goes = "stays at" if choice.verb == "stay" else "moves to"
        state.say(choice.verb, self.seat, f"{goes} {field.name}")


class MovementPhase(Travel, frozen=True):
    def reach(self, state: State) -> int:
        return Reach.of(state.heroes[self.seat])

    def options(self, state: State) -> list[Choice]:
        hero = state.heroes[self.seat]
        return [] if state.turn_over else [*_destinations(state.fields, hero.field, Reach.of(hero))]


class MoveAgain(Effect):
    wording = "move up to {distance} field|fields"
    shorthand = "[move] {distance}"
    distance: int

    def apply(self, state: State, seat: int) -> None:
        state.push(Travel(seat, self.distance))


class MoveAnywhere(Effect):
    wording = "move to any field"
    shorthand = "[move] anywhere"

    def apply(self, state: State, seat: int) -> None:
        state.push(Travel(seat, len(state.fields) - 1))


_MOVES = (MoveAgain, MoveAnywhere)
