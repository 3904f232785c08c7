"""A session for one part of a table, shown as a widget of its own."""

from typing import Any, ClassVar

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game, checked_game
from lore_widgets.core.numbers import plain
from lore_widgets.core.views import LogEntry, PlayView, View
from lore_widgets.games import rules_of
from lore_widgets.services.play_session import Bots, PlaySession, SeatChoice, SessionSnapshot
from lore_widgets.services.service import Input, Output


class BoardSession(PlaySession):
    """A game's subclass has a trait for each thing that its boards show, set in ``_traits_for``."""

    only_for: ClassVar[str | None] = None
    """The name of its game."""

    player = Input[int | str | None]("By name or seat. None is whoever has a decision to make.")
    entries = Output[list[LogEntry]]("The latest of the log.")

    def __init__(
        self, game: Game, seat: SeatChoice, player: int | str | None, bots: Bots | None = None
    ) -> None:
        self.set_trait("player", plain(player))
        super().__init__(game, seat=seat, bots=bots)

    def seat_shown(self, view: View, otherwise: int) -> int:
        """The seat of ``player``, or else of the viewer."""
        if self.player is not None:
            return self.game.seat_of(self.player)
        return otherwise if view["seat"] is None else int(view["seat"])

    def _configure(self, inputs: dict[str, Any]) -> None:
        game = checked_game(inputs.get("game", self.game))
        if self.only_for and game.name != self.only_for:
            title = rules_of(self.only_for).title
            raise SetupError(f"This is a board of {title}, not of {game.name}.")
        if (player := inputs.get("player", self.player)) is not None:
            game.seat_of(player)
        super()._configure(inputs)

    def _traits_for(self, view: View) -> dict[str, object]:
        return super()._traits_for(view) | {"entries": view["log"]}

    def _snapshot(self, view: View) -> SessionSnapshot:
        """The page is sent only its own board, and what the prompt bar needs."""
        return super()._snapshot({key: view[key] for key in PlayView.__annotations__})
