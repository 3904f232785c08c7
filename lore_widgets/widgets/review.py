"""The coach's look back over a finished game."""

from typing import Any

from lore_widgets.core.game import Game
from lore_widgets.pictures import Picture, captioned, picture_of
from lore_widgets.services.review import ReviewSession
from lore_widgets.widgets.game_widget import GameScreen
from lore_widgets.widgets.linked import synced


class Review(GameScreen):
    """A finished game to step through, with winning chances and the costliest decisions."""

    screen = "review"

    table = synced(ReviewSession.snapshot)

    def __init__(self, game: Game, **traits: Any) -> None:
        super().__init__(ReviewSession(game), **traits)

    def picture(self) -> Picture:
        return captioned("A review of this game", [], picture_of(self.table["view"]))
