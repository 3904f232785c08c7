"""The coach's look back over a finished game."""

from lore_widgets.core.game import Game
from lore_widgets.services.coach import finished
from lore_widgets.services.play_session import PlaySession
from lore_widgets.widgets.base import GameWidget


class Review(GameWidget):
    """A finished game to step through, with winning chances and the costliest decisions."""

    def __init__(self, game: Game) -> None:
        session = PlaySession(game, seat=None)
        session.close()  # A finished game makes no more moves to follow.
        super().__init__("review", session, finished(game))
        self.game = game
