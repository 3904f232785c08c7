"""The part of a game's state that all games have."""

import operator
from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct, json
from msgspec.structs import replace
from typing_extensions import TypeVar

from lore_widgets.core.chance import Chance
from lore_widgets.core.log import Entry
from lore_widgets.core.steps import Poll, Step

ENCODER = json.Encoder(enc_hook=operator.attrgetter("reference"))
"""Writes a state as a save holds it, with each card as a reference into the pack."""


class Result(Struct, frozen=True):
    """How a game ended. Totals alone are no ranking: a tie may have been broken."""

    winners: list[str]
    reason: str
    totals: dict[str, int | float]


class GameState(Struct, kw_only=True):
    """Plain data. A game adds its own fields, and extends ``copy`` to the mutable ones."""

    names: tuple[str, ...]
    chance: Chance
    stack: list[Step] = []
    """The steps to come, next one last."""
    log: list[Entry] = []
    result: Result | None = None
    revealed: bool = False
    """Set by the rules when the current move shows a card that was hidden."""
    revision: int = 1
    """The ``Rules.revision`` that the game began under. A corrected rule branches on it."""

    def push(self, *steps: Step) -> None:
        """Have these steps happen next, in the order given."""
        self.stack.extend(steps[::-1])

    def say(
        self,
        kind: str,
        seat: int,
        deed: str,
        card: str = "",
        detail: Mapping[str, Any] | None = None,
    ) -> None:
        """Log what a seat does: ``say("move", 0, "stays put")``."""
        self.log.append(Entry(kind, seat, f"{self.names[seat]} {deed}.", card, detail))

    def whisper(self, kind: str, seat: int, text: str, card: str = "") -> None:
        """Log something that only this seat may read."""
        self.log.append(Entry(kind, seat, text, card, only_for=(seat,)))

    def announce(self, kind: str, text: str) -> None:
        """Log something that is nobody's doing."""
        self.log.append(Entry(kind, None, text))

    def strangers(self) -> list[str]:
        """A complaint for each seat that the steps or the log name and the table lacks."""
        named = {getattr(each, "seat", None) for each in (*self.stack, *self.log)}
        named.update(seat for step in self.stack if isinstance(step, Poll) for seat in step.seats)
        return [f"there is no seat {seat}" for seat in named - {None, *range(len(self.names))}]

    def table(self) -> bytes:
        """For comparing states: all but the log, whose wording may change, and the dice to come."""
        chance = Chance(self.chance.seed, self.chance.draws)
        return ENCODER.encode(replace(self, log=[], chance=chance))

    def copy(self) -> Self:
        twin = replace(self)
        twin.chance = self.chance.copy()
        twin.stack = self.stack.copy()
        twin.log = self.log.copy()
        return twin


S = TypeVar("S", bound=GameState, default=Any)
"""One game's state. A bare ``Game`` or ``Rules`` is that of any game."""
