"""The whole table in one widget."""

from typing import Any

from lore_widgets.core.game import Game
from lore_widgets.pictures import Picture, picture_of
from lore_widgets.services.play_session import EVERY_SEAT, Bots, SeatChoice
from lore_widgets.services.table_session import TableSession
from lore_widgets.widgets.game_widget import GameScreen
from lore_widgets.widgets.linked import Linked, synced


class Table(GameScreen):
    """A game, playable by touching its boards.

    By default everyone plays on this one screen. ``seat=1`` shows and plays one seat only, and
    ``seat=None`` watches. ``bots={"Blue": "heuristic"}`` has a bot play that player. Without
    ``bots``, a game opened from a save goes on with the built-in bots that it had.
    """

    screen = "table"

    seat = synced(TableSession.seat)
    view = Linked(TableSession.view)
    waiting = Linked(TableSession.waiting)
    result = Linked(TableSession.result)
    table = synced(TableSession.snapshot)

    def __init__(
        self, game: Game, *, seat: SeatChoice = EVERY_SEAT, bots: Bots | None = None, **traits: Any
    ) -> None:
        super().__init__(TableSession(game, seat=seat, bots=bots), **traits)

    def picture(self) -> Picture:
        return picture_of(self.view)
