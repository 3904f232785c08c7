"""The part of a view that every game has. A game's own keys are in its ``view_types`` module."""

from typing import Annotated, Any, NotRequired, TypedDict


class GameResult(TypedDict):
    winners: list[str]
    reason: str
    totals: dict[str, float]
    """By name. Totals alone are no ranking, since a tie may have been broken."""


Json = dict[str, Any]
"""``Annotated[Json, A, B]`` is a plain dict that has the fields of the classes ``A`` and ``B``."""


class LogEntry(TypedDict):
    number: int
    """Its place among the entries that this seat may read."""
    kind: str
    seat: int | None
    """Whose doing it was, if anyone's."""
    text: str
    card: NotRequired[str]
    """The id of the card that it is about."""
    detail: NotRequired[Any]
    """The figures behind the text, such as dice and the terms of a sum."""


class OfferedMove(TypedDict):
    seat: int
    decision: int
    """The number of the decision that it answers."""
    verb: str
    target: str
    """The thing to touch, as `kind` or `kind:which`. Empty if there is none."""
    label: str


class Prompt(TypedDict):
    kind: str
    """The name of the step that asks."""
    text: str
    private: bool
    """Whether the choices show something that only their seat may see."""
    moves: list[OfferedMove]
    """Empty unless this seat is asked."""
    refusals: dict[str, str]
    """Why a target is not on offer, by the target or its kind."""


class PlayView(TypedDict):
    """As much of a view as it takes to play."""

    game: str
    players: list[str]
    seat: int | None
    """Whose view it is. None for a spectator."""
    waiting: list[int]
    """The seats that have a decision to make."""
    prompt: Prompt | None
    """None once the game is over."""
    result: GameResult | None
    """None until the game is over."""
    tokens: list[str]
    """The emblem on each seat's token."""
    unavailable: dict[str, str]
    """Why each kind of target is out of reach, for when the prompt gives no reason."""


class CommonView(PlayView):
    log: list[LogEntry]
    """The last 40 entries that this seat may read."""


View = Annotated[Json, CommonView]
"""A plain dict with the keys of ``CommonView`` and those of its game."""
