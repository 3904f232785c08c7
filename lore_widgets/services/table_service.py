"""A service that stands beside a table, such as its coach or its reference."""

from typing import Protocol

from lore_widgets.core.game import Game
from lore_widgets.services.service import Service


class SessionInfo(Protocol):
    seats: list[int]
    """The seats that are played from the page."""
    shown: bool
    """False once the page has gone."""

    @property
    def game(self) -> Game: ...

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen."""


class TableService(Service):
    def __init__(self, session: SessionInfo) -> None:
        super().__init__()
        self.session = session
