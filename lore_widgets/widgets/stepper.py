"""Stepping backwards and forwards through a game, which is left as it is."""

from collections.abc import Sequence
from typing import Any

from lore_widgets.core.game import Game
from lore_widgets.pictures import Picture, captioned, picture_of_boards
from lore_widgets.services.replay import Replay
from lore_widgets.teaching.exercises import BOARDS
from lore_widgets.widgets.game_widget import GameScreen
from lore_widgets.widgets.linked import synced


class Stepper(GameScreen):
    """A game's table after any number of its moves, as a spectator or one ``seat`` saw it.

    ``step`` can be set and observed. At the last move, it keeps up with a game still being played.
    """

    screen = "replay"

    seat = synced(Replay.seat)
    step = synced(Replay.step)
    steps = synced(Replay.steps)
    replay = synced(Replay.snapshot)

    def __init__(
        self,
        game: Game,
        *,
        seat: int | str | None = None,
        boards: Sequence[str] = BOARDS,
        **traits: Any,
    ) -> None:
        super().__init__(Replay(game, seat, boards), **traits)

    @property
    def position(self) -> Game:
        """A new game from the position shown, in which to try something else."""
        return self._service.game.at(self.step)

    def picture(self) -> Picture:
        shown = self.replay
        heading = f"Move {shown['step']} of {shown['steps']}"
        return captioned(
            heading, [shown["story"]], picture_of_boards(shown["view"], shown["boards"])
        )
