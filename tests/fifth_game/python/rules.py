from typing import Annotated, Any, TypedDict

from lore_widgets.core.chance import Chance
from lore_widgets.core.moves import Choice
from lore_widgets.core.rules import Rules
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Decision
from lore_widgets.core.views import CommonView, Json


class State(GameState, kw_only=True):
    pebbles: int = 5


class Take(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Take pebbles."

    def choices(self, state: State) -> list[Choice]:
        return [Choice("take", f"Take {n}", f"take:{n}", n) for n in (1, 2) if n <= state.pebbles]

    def answer(self, state: State, choice: Choice) -> None:
        state.pebbles -= choice.index
        state.say("take", self.seat, f"takes {choice.index}")
        if state.pebbles:
            state.push(Take(1 - self.seat))
        else:
            winner = state.names[self.seat]
            totals: dict[str, float] = {name: int(name == winner) for name in state.names}
            state.result = Result([winner], f"{winner} took the last pebble.", totals)


class NimView(TypedDict):
    pebbles: int
    """How many are left."""


View = Annotated[Json, CommonView, NimView]


class Nim(Rules[State]):
    name = "nim"
    title = "Nim"
    player_counts = range(2, 3)
    verbs = {"take": "Take this many pebbles."}
    state_type = State

    def set_up(self, names: tuple[str, ...], chance: Chance, pack: Any, options: Any) -> State:
        state = State(names=names, chance=chance)
        state.push(Take(0))
        return state

    def view(self, state: State, seat: int | None) -> NimView:
        return {"pebbles": state.pebbles}

    def reshuffle_hidden(self, state: State, seat: int | None) -> None:
        """Nothing is hidden."""

    def dice(self, state: State) -> dict[str, list[int]]:
        return {}

    def audit(self, state: State) -> list[str]:
        return ["the pile is below nothing"] * (state.pebbles < 0)


RULES = Nim()
