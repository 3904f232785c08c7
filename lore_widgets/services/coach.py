"""The coach at the table: a hint during a game, and a review after it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, TypedDict, TypeVar

from lore_widgets.bots import coach
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.views import Json, View
from lore_widgets.services.background import in_background
from lore_widgets.services.service import request
from lore_widgets.services.table_service import SessionInfo, TableService

T = TypeVar("T")


class Hint(TypedDict):
    decision: int
    verb: str
    target: str
    why: str


class PastMove(TypedDict):
    seat: int
    label: str


class Story(TypedDict):
    players: tuple[str, ...]
    seat: int
    """Whose decisions to show first."""
    moves: list[PastMove]
    moments: list[Annotated[Json, coach.Moment]]


class Lapse(TypedDict):
    """As ``bots.coach.Lapse``, with each move as its label."""

    number: int
    played: str
    better: str
    reason: str
    cost: float
    error: float


def finished(game: Game) -> Game:
    """A copy to review. A review shows every seat's secrets, so it raises until the game ends."""
    if not game.result:
        raise LoreError("A game can be reviewed once it is over.")
    return game.copy()


class Coach(TableService):
    def __init__(self, session: SessionInfo) -> None:
        super().__init__(session)
        self._lock = asyncio.Lock()
        self._version = -1
        self._answers: dict[tuple[object, ...], Any] = {}

    @request
    async def hint(self) -> Hint:
        """For the seat whose view is on the screen, and no other."""
        seat, game = self.session.viewer, self.session.game.copy()
        if seat not in game.waiting:
            raise LoreError("There is a hint only while it is your decision.")
        move, reason = await self._think(coach.hint, game, seat)
        return {"decision": move.decision, "verb": move.verb, "target": move.target, "why": reason}

    @request
    async def review(self) -> Story:
        game = finished(self.session.game)
        moments = await self._think(coach.winning_chances, game)
        return {
            "players": game.players,
            "seat": next(iter(self.session.seats), 0),
            "moves": [{"seat": move.seat, "label": str(move)} for move in game.history],
            "moments": [moment._asdict() for moment in moments],
        }

    @request
    async def costliest(self, seat: int) -> list[Lapse]:
        game = finished(self.session.game)
        lapses = await self._think(coach.costliest, game, game.seat_of(seat))
        return [
            Lapse(
                number=number,
                played=str(played),
                better=str(better),
                reason=reason,
                cost=cost,
                error=error,
            )
            for number, played, better, reason, cost, error in lapses
        ]

    @request
    def position(self, number: int) -> View:
        """The table after that many moves, as whoever made the next one saw it."""
        game = finished(self.session.game)
        past, history = game.at(number), game.history
        return past.view(history[number].seat if number < len(history) else None)

    async def _think(self, question: Callable[..., T], game: Game, *about: object) -> T:
        """In the background, one question at a time, and once for each position."""
        key = (question, *about)
        async with self._lock:
            if self._version != game.version:
                self._version, self._answers = game.version, {}
            if key not in self._answers:
                self._answers[key] = await in_background(question, game, *about)
            known: T = self._answers[key]
            return known
