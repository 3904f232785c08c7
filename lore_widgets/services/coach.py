"""The coach at the table: a hint during a game, and a review after it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Any, TypedDict, TypeVar

from lore_widgets.bots import coach
from lore_widgets.bots.review import Chances, Lapses, Review, check_replayable
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.views import Json, View
from lore_widgets.services.background import in_background
from lore_widgets.services.service import request
from lore_widgets.services.table_service import SessionInfo, TableService

R = TypeVar("R", bound=Review)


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


class Chart(TypedDict):
    progress: float
    """From 0 to 1. Until it is 1, asking again gives more."""
    moments: list[Annotated[Json, coach.Moment]]


class Lapse(TypedDict):
    """As ``bots.coach.Lapse``, with each move as its label, and with its occasion."""

    number: int
    period: str
    question: str
    played: str
    better: str
    reason: str
    cost: float
    error: float


class Findings(TypedDict):
    progress: float
    """From 0 to 1. Until it is 1, asking again gives more."""
    lapses: list[Lapse]
    """The worst so far."""


def finished(game: Game) -> Game:
    """A copy to review. A review shows every seat's secrets, so it raises until the game ends."""
    if not game.result:
        raise LoreError("A game can be reviewed once it is over.")
    return game.copy()


class Coach(TableService):
    """Each request does a bounded piece of work, so a page that stops asking stops the coach."""

    def __init__(self, session: SessionInfo) -> None:
        super().__init__(session)
        self._lock = asyncio.Lock()
        self._version = -1
        self._known: dict[object, Any] = {}

    @request
    async def hint(self) -> Hint:
        """For the seat whose view is on the screen, and no other."""
        seat, game = self.session.viewer, self.session.game.copy()
        if seat not in game.waiting:
            raise LoreError("There is a hint only while it is your decision.")
        async with self._thinking_about(game) as known:
            if seat not in known:
                known[seat] = await in_background(coach.hint, game, seat, lane="coach")
            move, reason = known[seat]
        return {"decision": move.decision, "verb": move.verb, "target": move.target, "why": reason}

    @request
    def review(self) -> Story:
        game = finished(self.session.game)
        check_replayable(game)
        return {
            "players": game.players,
            "seat": next(iter(self.session.seats), 0),
            "moves": [{"seat": move.seat, "label": str(move)} for move in game.history],
        }

    @request
    async def chances(self) -> Chart:
        chart = await self._go_on(Chances)
        return {"progress": chart.progress, "moments": [each._asdict() for each in chart.moments]}

    @request
    async def costliest(self, seat: int) -> Findings:
        review = await self._go_on(Lapses, self.session.game.seat_of(seat))
        lapses = [
            Lapse(
                number=number,
                period=review.occasions[number].period,
                question=review.occasions[number].question,
                played=str(played),
                better=str(better),
                reason=reason,
                cost=cost,
                error=error,
            )
            for number, played, better, reason, cost, error in review.worst()
        ]
        return {"progress": review.progress, "lapses": lapses}

    @request
    def position(self, number: int) -> View:
        """The table after that many moves, as whoever made the next one saw it."""
        game = finished(self.session.game)
        if number == len(history := game.history):
            return game.view(None)
        return game.at(number).view(history[number].seat)

    async def _go_on(self, kind: Callable[..., R], *about: object) -> R:
        """Do the next slice of a review, which is begun if need be."""
        game, key = finished(self.session.game), (kind, *about)
        async with self._thinking_about(game) as known:
            review: R = known.pop(key, None) or kind(game, *about)
            if review.progress < 1:
                review = await in_background(Review.go_on, review, lane="coach")
            known[key] = review
            return review

    @asynccontextmanager
    async def _thinking_about(self, game: Game) -> AsyncIterator[dict[object, Any]]:
        """One question at a time. Gives what is already known of the position."""
        async with self._lock:
            if not self.session.shown:
                raise LoreError("This table is no longer on a page.")
            if self._version != game.version:
                self._version, self._known = game.version, {}
            yield self._known
