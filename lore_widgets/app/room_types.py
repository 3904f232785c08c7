"""What a page is told of its room. It says nothing of any secret, not even its fingerprint."""

from typing import TypedDict

from lore_widgets.services.play_session import SessionSnapshot
from lore_widgets.store.records import Unseating


class SeatView(TypedDict):
    name: str
    """Blank for an empty chair."""
    character: str
    bot: str | None
    held: bool
    """Whether it is a person's, even while a bot minds it."""
    here: bool
    idle: bool
    """Whether the table has waited ``idle_minutes`` for it."""
    spare: bool
    """Whether it can be given away, since no person is playing it."""
    was_yours: bool
    """Whether it was this visitor's until it was freed."""
    is_host: bool


class RequestView(TypedDict):
    seat: int
    pin: int
    """Shown to both the asker and the host."""
    yours: bool


class RoomSnapshot(TypedDict):
    key: str
    game: str
    title: str
    """In the lobby it names the variant too."""
    code: str | None
    """None for a pass-and-play game."""
    started: bool
    table: SessionSnapshot | None
    seats: list[SeatView]
    seat: int | None
    is_host: bool
    """As the table's owner, or in the owner's place."""
    is_owner: bool
    deputy: int | None
    """The seat whose player acts as host, while the owner is gone or replaced."""
    host_is_idle: bool
    """Whether any player may start the game or call the rematch, as nobody has for so long."""
    manages: bool
    watchers: int
    standing: int
    """How many others would be left out if the game began now."""
    unseated: Unseating | None
    requests: list[RequestView]
    """This visitor's own, and everyone's if they manage the seats."""
    rematch: str | None
    characters: dict[str, str]
    at_each_chair: list[str]
    """In the lobby, what whoever sits there will play with, if the game has any such thing."""
    bots: dict[str, str]
    fewest_players: int
    longest_name: int
    idle_minutes: int
    trouble: str | None
    gone: bool


class Ticket(TypedDict):
    ticket: str
    minutes: int
