"""The whole table in one widget."""

from lore_widgets.core.game import Game
from lore_widgets.services.play_session import EVERY_SEAT, Bots, SeatChoice
from lore_widgets.services.table_session import TableSession
from lore_widgets.widgets.base import GameWidget, Linked, synced


class Table(GameWidget):
    """A game, playable by touching its boards.

    By default everyone plays on this one screen. ``seat=1`` shows and plays one seat only, and
    ``seat=None`` watches. ``bots={"Blue": "heuristic"}`` has a bot play that player. Without
    ``bots``, a game opened from a save goes on with the built-in bots that it had.
    """

    view = Linked(TableSession.view)
    waiting = Linked(TableSession.waiting)
    result = Linked(TableSession.result)
    table = synced(TableSession.snapshot)

    def __init__(
        self, game: Game, *, seat: SeatChoice = EVERY_SEAT, bots: Bots | None = None
    ) -> None:
        super().__init__("table", TableSession(game, seat=seat, bots=bots), game)
        self.game = game
