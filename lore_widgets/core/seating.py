"""How a game's seats are played. It is saved with the game, but is no part of its rules."""

from msgspec import Struct

VERSION = 1


class Seating(Struct):
    version: int = VERSION
    bots: dict[int, str] = {}
    """The name of the built-in bot that plays a seat."""
    passing: list[int] = []
    """The seats that pass automatically on others' turns."""
    handed_over: bool = False
    """Whether a seat has gone to or from a bot, so that even a lone player may have company."""

    def copy(self) -> "Seating":
        return Seating(VERSION, self.bots.copy(), self.passing.copy(), self.handed_over)
