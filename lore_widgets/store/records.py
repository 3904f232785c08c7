"""A table and its seats as they are stored. Their fields are part of the schema."""

import hashlib
import secrets
from typing import Any, Literal

from msgspec import Struct, field

from lore_widgets.core.errors import LoreError
from lore_widgets.core.moves import Move
from lore_widgets.core.seating import Seating

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, so a code spells no word, and nothing that can be read as something else."""
CODE_LENGTH = 6
MOST_UNSEATED = 50

Unseating = Literal["removed", "late", "moved", "replaced", "refused"]


def fingerprint(secret: str) -> str:
    """All that is stored of a secret. Secrets are random and long, so one hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def code_in(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


class SeatRecord(Struct, omit_defaults=True):
    name: str = ""
    """Blank while the chair is empty."""
    character: str = ""
    holder: str | None = None
    """The fingerprint of the visitor whose seat it is, even while a bot minds it."""
    bot: str | None = None
    ticket: str | None = None
    """The fingerprint of a secret that moves the seat to another device, once."""
    ticket_until: float = 0
    links: list[str] = []
    """The fingerprints of the keys in its player's personal links."""
    salt: str = ""
    """Goes into those keys, so that changing it makes new ones."""
    former: str | None = None
    """Whose it was when it was freed. They may take it back until someone else has it."""
    passes: bool = False
    """Whether its player passes automatically on others' turns."""

    @property
    def player(self) -> str | None:
        """The visitor who has it, or who had it until it was freed."""
        return self.holder or self.former


class SeatRequest(Struct):
    visitor: str
    seat: int
    pin: int
    """Shown to both the asker and the host, who can then tell a friend from a stranger."""


class SaveDelta(Struct, array_like=True):
    """What took a game from one save to the next, so that a page can do the same to its copy."""

    checksum: int
    """Of the earlier save."""
    version: int
    """Of the game in the earlier save."""
    steps: list[Move | None]
    """Each move, and None for each undo."""


class TableRecord(Struct, kw_only=True):
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    """Unguessable: whoever knows a hosted table's id may watch it."""
    game: str
    owner: str
    seats: list[SeatRecord]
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
    waiting_since: float = 0
    """When the wait for a move began, or with no game under way that for the host. 0 if unknown."""
    requests: list[SeatRequest] = []
    unseated: dict[str, Unseating] = {}
    """Why each of these visitors has no seat, so that they can be told."""
    handed_over: bool = False
    """As in ``Seating``."""
    save_checksum: int | None = None
    changes: list[SaveDelta] = []
    """The latest few, oldest first. The last one led to the save."""

    @property
    def hosted(self) -> bool:
        return self.code is not None

    @property
    def members(self) -> set[str]:
        """The visitors who list it among their games: its owner, and whoever has a seat to play."""
        return {self.owner, *(seat.player for seat in self.seats if seat.player)}

    @property
    def bots(self) -> dict[int, str]:
        return {number: seat.bot for number, seat in enumerate(self.seats) if seat.bot}

    @property
    def seating(self) -> Seating:
        passing = [number for number, seat in enumerate(self.seats) if seat.passes]
        return Seating(bots=self.bots, passing=passing, handed_over=self.handed_over)

    def seat(self, number: int) -> SeatRecord:
        if number not in range(len(self.seats)):
            raise LoreError(f"There is no seat {number} at this table.")
        return self.seats[number]

    def request_of(self, visitor: str) -> SeatRequest | None:
        return next((each for each in self.requests if each.visitor == visitor), None)

    def unseat(self, visitor: str, why: Unseating) -> None:
        self.unseated[visitor] = why
        self.unseated = dict([*self.unseated.items()][-MOST_UNSEATED:])

    def seat_of(self, visitor: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.holder == visitor), None)


class GameSettings(Struct):
    """What a hosted game is set up from, once its seats are filled. Stored as its "recipe"."""

    options: dict[str, Any] = {}
    pack: dict[str, list[dict[str, str]]] | None = None
