"""A session at a finished game, for its coach to go over."""

from typing import Any

from lore_widgets.core.game import Game, checked_game
from lore_widgets.services.coach import finished
from lore_widgets.services.play_session import PlaySession


class ReviewSession(PlaySession):
    def __init__(self, game: Game) -> None:
        super().__init__(game, seat=None)

    def _configure(self, inputs: dict[str, Any]) -> None:
        finished(checked_game(inputs["game"]))
        super()._configure(inputs)
