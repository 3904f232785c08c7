"""A service that follows a game, for as long as anyone is paying attention to it."""

from collections.abc import Callable

from lore_widgets.core.game import Game
from lore_widgets.services.service import Input, Service


class GameService(Service):
    game = Input[Game]("The game that is shown.")

    def __init__(self) -> None:
        super().__init__()
        self.shown = True
        """Whether a page shows it. Bots play only for one that does."""
        self._following = True
        self._version = -1
        self._unfollow: Callable[[], None] = lambda: None

    def attend(self, *, shown: bool, observed: bool) -> None:
        """With neither, it stops following the game, and so adds nothing to the cost of a move."""
        self.shown, self._following = shown, shown or observed
        self._follow(self.game)
        if self._following:
            self._moved()

    def catch_up(self) -> None:
        """Bring the traits up to date, if the game has moved while nobody was attending."""
        if not self._following and self._version != self.game.version:
            self._moved()

    def close(self) -> None:
        super().close()
        self.shown = self._following = False
        self._unfollow()

    def _follow(self, game: Game) -> None:
        self._unfollow()
        self.set_trait("game", game)
        if self._following:
            self._unfollow = game.follow(self._moved)

    def _moved(self) -> None:
        self._version = self.game.version
        self.refresh()
