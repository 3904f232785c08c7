"""The whole table in one widget."""

from typing import Any

import traitlets

from lore_widgets.core.game import Game
from lore_widgets.pad.plays import Play, play_of
from lore_widgets.widgets.coach import Coach
from lore_widgets.widgets.component import Component, emblems_of, static, synced
from lore_widgets.widgets.reference import Reference
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.sitting import EVERY_SEAT, Bots, Seat, Sitting
from lore_widgets.widgets.table_sitting import TableSitting


class Scorekeeper(Service):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    @request
    def play(self) -> Play:
        """The game as the score pad's history keeps it."""
        return play_of(self._sitting.game)


def serve_table(host: Component, name: str, sitting: Sitting) -> None:
    """Give a widget all that the table component asks for under that name."""
    game = sitting.game
    host._serve(f"{name}_coach", Coach(sitting))
    if game.name == "lore":
        host._serve(f"{name}_reference", Reference(game.pack))
        host._serve(f"{name}_score", Scorekeeper(sitting))
    host._serve(name, sitting)


class Table(Component):
    """A game, playable by touching its boards.

    By default everyone plays on this one screen. ``seat=1`` shows and plays one seat only, and
    ``seat=None`` watches. ``bots={"Blue": "heuristic"}`` has a bot play that player. Without
    ``bots``, a game opened from a save goes on with the built-in bots that it had.
    """

    view = traitlets.Dict(read_only=True, help="The game as the screen shows it, from Game.view.")
    waiting = traitlets.List(traitlets.Int(), read_only=True, help="The seats that must decide.")
    result = traitlets.Dict(
        default_value=None, allow_none=True, read_only=True, help="None until the end."
    )
    _emblems = synced(traitlets.Dict())

    def __init__(self, game: Game, *, seat: Seat = EVERY_SEAT, bots: Bots | None = None) -> None:
        sitting = TableSitting(game, seat=seat, bots=bots)
        self.game = game
        super().__init__()
        self.set_trait("_emblems", emblems_of(game))
        serve_table(self, "table", sitting)

    def _source(self) -> str:
        return static(f"{self.game.name}-table.js")

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        super()._show(name, snapshot)
        if name == "table" and snapshot:
            view = snapshot["view"]
            self.set_trait("view", view)
            self.set_trait("waiting", view["waiting"])
            self.set_trait("result", view["result"])
