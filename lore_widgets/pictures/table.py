"""The picture of a position. It is drawn from a view alone, so it can give nothing away."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from lore_widgets.core.errors import SetupError
from lore_widgets.core.views import View
from lore_widgets.games import manifest_of
from lore_widgets.pictures import common
from lore_widgets.pictures.page import Panel, page
from lore_widgets.pictures.picture import Picture

Part = Callable[[View, int], list[Panel]]
"""Draws from a view, and for the given player if the part is one that each player has."""


@dataclass(frozen=True, kw_only=True)
class TablePicture:
    """How one game is drawn. Its manifest names one of these."""

    parts: Mapping[str, Part]
    """By name, in the order in which they are laid out."""
    whole: tuple[Part, ...]
    turn: Callable[[View], int | None] = lambda view: None
    """Whose turn it is, if that may differ from who is asked."""
    for_boards: Callable[[View, list[str]], list[str]] = lambda view, boards: []
    """The parts to draw when an exercise names its boards. None at all is the whole table."""


_PLAIN = TablePicture(
    parts={"players": common.players}, whole=(common.players, common.log, common.prompt)
)


def picture_of(
    view: View, parts: Iterable[str] | None = None, *, player: int | None = None
) -> Picture:
    """The whole table, or those of the named parts that the game has.

    ``player`` is the seat whose hand or character is shown. It defaults to the viewer, or else to
    whoever's turn it is. Raises ``SetupError`` if there is no such seat.
    """
    manifest = manifest_of(view["game"])
    table = manifest.picture.load() if manifest.picture else _PLAIN
    seat = _shown_seat(view, table, player)
    wanted = {parts} if isinstance(parts, str) else set(parts or ())
    known = {"prompt": common.prompt, **table.parts, "log": common.log}
    chosen = [part for name, part in known.items() if name in wanted]
    if chosen:
        return page(_panels(view, chosen, seat))
    lines = [] if common.prompt in table.whole else [common.status(view)]
    return page(_panels(view, table.whole, seat), manifest.rules.load().title, lines)


def picture_of_boards(view: View, boards: list[str]) -> Picture:
    """As an exercise or a stepper that was given these ``boards`` shows the table."""
    drawing = manifest_of(view["game"]).picture
    return picture_of(view, drawing.load().for_boards(view, boards) if drawing else None)


def _panels(view: View, parts: Iterable[Part], seat: int) -> list[Panel]:
    return [panel for part in parts for panel in part(view, seat)]


def _shown_seat(view: View, table: TablePicture, player: int | None) -> int:
    seats = range(len(view["players"]))
    if player is None:
        choices = (view["seat"], table.turn(view), *view["waiting"], 0)
        return next(seat for seat in choices if seat is not None and seat in seats)
    if player not in seats or isinstance(player, bool | float):
        raise SetupError(f"There is no seat {player!r:.30}: seats run from 0 to {seats[-1]}.")
    return operator.index(player)
