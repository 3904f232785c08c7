"""A table and its seats as they are stored. Their fields are part of the schema."""

import hashlib
import secrets
from typing import Any

from msgspec import Struct, field

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, so a code spells no word, and nothing that can be read as something else."""
CODE_LENGTH = 6


def fingerprint(secret: str) -> str:
    """All that is stored of a secret. Secrets are random and long, so one hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Seat(Struct, omit_defaults=True):
    name: str = ""
    """Blank while the chair is empty."""
    character: str = ""
    holder: str | None = None
    """The fingerprint of the visitor whose seat it is, even while a bot minds it."""
    bot: str | None = None
    ticket: str | None = None
    """The fingerprint of a secret that moves the seat to another device, once."""
    ticket_until: float = 0


class Table(Struct, kw_only=True):
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    """Unguessable: whoever knows a hosted table's id may watch it."""
    game: str
    owner: str
    seats: list[Seat]
    code: str | None = None
    """What friends type to join. A pass-and-play game has none."""
    lasting: bool = False
    """Whether it is kept for ever, as a game on one's own computer is."""
    version: int = 0
    """Goes up with every change."""
    saves: int = 0
    """Goes up with every change to the game, and is 0 until the game starts."""
    touched: float = 0
    moves: int = 0
    waiting: list[int] = []
    outcome: str | None = None
    rematch: str | None = None
    """The code of the table that followed this one."""

    @property
    def hosted(self) -> bool:
        return self.code is not None

    @property
    def bots(self) -> dict[int, str]:
        return {number: seat.bot for number, seat in enumerate(self.seats) if seat.bot}

    def seat_of(self, visitor: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.holder == visitor), None)


class Recipe(Struct):
    """What a hosted game is set up from, once its seats are filled."""

    options: dict[str, Any] = {}
    pack: dict[str, list[dict[str, str]]] | None = None
