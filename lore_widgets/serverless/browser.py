"""What Python needs of the worker that it runs in. ``js/src/site/python.ts`` supplies it."""

from collections.abc import Awaitable
from typing import Any, Protocol

import msgspec


class StoredGame(msgspec.Struct):
    """A game as the browser keeps it. A backup of the site is a list of these."""

    id: str
    version: int
    """That of its record, which goes up with every change."""
    record: str
    """Its ``TableRecord``, as JSON."""
    save: bytes
    """Compressed with zlib."""


class GameWrite(msgspec.Struct):
    id: str
    after: int | None
    """The version that must be there still, or None for a new game."""
    game: StoredGame | None
    """None deletes it."""


class Browser(Protocol):
    """Everything crosses as JSON text, but for work that is pickled."""

    def post(self, messages: str) -> None:
        """Send the page a list of messages."""

    def read(self, ids: str) -> Awaitable[str]:
        """The ``StoredGame`` for each id that has one, or with null for every game."""

    def write(self, changes: str) -> Awaitable[str]:
        """Make every ``GameWrite`` or none. Gives "done", "full", or "stale" if beaten to it."""

    def think(self, lane: str, work: bytes) -> Awaitable[Any]:
        """Have that lane's worker call ``thinking.think``. Raises if the worker cannot start."""
