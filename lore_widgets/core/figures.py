"""The numbers in a game, for tables of data."""

from collections.abc import Mapping
from typing import ClassVar, Generic

from lore_widgets.core.moves import Choice
from lore_widgets.core.state import S

Row = dict[str, str | int | float | bool]
"""A line of a table. A column keeps one type and has no gaps, so a DataFrame needs no schema."""


class Figures(Generic[S]):
    """What a game adds to the rows of its moves. This one adds only the final score."""

    amounts: ClassVar[tuple[str, ...]] = ()
    """The kinds of target that are a quantity, as ``stake`` is in ``stake:3``."""

    def clock(self, state: S) -> Row:
        """How far the game has come, such as its round."""
        return {}

    def score(self, state: S, seat: int) -> float:
        """A seat's total so far. At the end it is the one in ``result.totals``."""
        return state.result.totals.get(state.names[seat], 0) if state.result else 0

    def holdings(self, state: S, seat: int) -> Mapping[str, int]:
        """How much a seat has of everything else that is counted."""
        return {}

    def amount(self, choice: Choice) -> int:
        kind, _, which = choice.target.partition(":")
        return int(which) if kind in self.amounts else 0
