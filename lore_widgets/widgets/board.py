"""One part of a table as a widget of its own, and the two parts that every game has."""

from typing import Any, ClassVar, cast

from traitlets import Bool

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.pictures import Picture, picture_of
from lore_widgets.services.board_session import BoardSession
from lore_widgets.services.play_session import EVERY_SEAT, Bots, SeatChoice
from lore_widgets.widgets.game_widget import GameWidget
from lore_widgets.widgets.linked import Linked, synced


class Board(GameWidget):
    """It follows its game, and can be played on. ``prompt=False`` leaves out its prompt bar."""

    session_type: ClassVar[type[BoardSession]] = BoardSession
    parts: ClassVar[tuple[str, ...]]
    """The parts of its game's picture that it stands for."""

    seat = synced(BoardSession.seat)
    prompt = Bool(True, help="Whether it has a prompt bar of its own.").tag(sync=True)
    table = synced(BoardSession.snapshot)

    def __init__(self, game: Game, *, seat: SeatChoice = EVERY_SEAT, **traits: Any) -> None:
        super().__init__(self.session_type(game, seat, None), **traits)

    def picture(self) -> Picture:
        self._catch_up()
        session = cast(BoardSession, self._service)
        player = None if session.player is None else session.game.seat_of(session.player)
        return picture_of(session.view, self.parts, player=player)

    def _page_may_set(self, name: str) -> bool:
        return name == "prompt" or super()._page_may_set(name)


class PlayerBoard(Board):
    """Shows the ``player`` given, by name or seat, or else whoever has a decision to make."""

    player = synced(BoardSession.player)

    def __init__(
        self,
        game: Game,
        player: int | str | None = None,
        *,
        seat: SeatChoice = EVERY_SEAT,
        **traits: Any,
    ) -> None:
        GameWidget.__init__(self, self.session_type(game, seat, player), **traits)


class _AnyGameBoard(Board):
    def _emblems_for(self, game: Game) -> dict[str, str]:
        return emblems(game.view()["tokens"])


class Log(_AnyGameBoard):
    """The latest entries of the log."""

    bundle = "log"
    parts = ("log",)
    entries = synced(BoardSession.entries)


class PromptBar(_AnyGameBoard):
    """Whose decision it is and what it is, with a button for each move, and Undo.

    It completes a table that is built from boards with ``prompt=False``, and plays its ``bots``.
    """

    bundle = "prompt-bar"
    parts = ("prompt",)
    waiting = Linked(BoardSession.waiting)
    result = Linked(BoardSession.result)

    def __init__(
        self, game: Game, *, seat: SeatChoice = EVERY_SEAT, bots: Bots | None = None, **traits: Any
    ) -> None:
        GameWidget.__init__(self, BoardSession(game, seat, None, bots), **traits)
