"""Stepping backwards and forwards through a game, which is left as it is."""

from collections.abc import Sequence

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.games.lore.manifest import MANIFEST
from lore_widgets.games.lore.services.replay import Replay
from lore_widgets.widgets.base import Linked, ServiceWidget, synced


class Stepper(ServiceWidget):
    """A game's table after any number of its moves, as a spectator or one ``seat`` saw it.

    ``step`` can be set and observed. At the last move, it keeps up with a game still being played.
    """

    bundle = "lore-stepper"

    step = Linked(Replay.step)
    replay = synced(Replay.snapshot)

    def __init__(
        self, game: Game, *, seat: int | str | None = None, boards: Sequence[str] = MANIFEST.boards
    ) -> None:
        super().__init__(Replay(game, seat, boards), emblems())
        self.game = game

    @property
    def position(self) -> Game:
        """A new game from the position shown, in which to try something else."""
        return self.game.at(self.step)
