"""The coach at the table: a hint during a game, and a review after it."""

import asyncio
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

from lore_widgets.bots import coach
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.widgets.component import Component, emblems_of, synced
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.sitting import Sitting, seat_of

T = TypeVar("T")


class Coach(Service):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._lock = threading.Lock()
        self._version = -1
        self._answers: dict[tuple[object, ...], Any] = {}

    @request
    async def hint(self) -> dict[str, Any]:
        """For the seat whose view is on the screen, and no other."""
        seat, game = self._sitting.viewer, self._sitting.game.copy()
        if seat not in game.waiting:
            raise LoreError("There is a hint only while it is your decision.")
        move, reason = await self._think(coach.hint, game, seat)
        return {"decision": move.decision, "verb": move.verb, "target": move.target, "why": reason}

    @request
    async def review(self) -> dict[str, Any]:
        game = self._finished()
        moments = await self._think(coach.winning_chances, game)
        return {
            "players": game.players,
            "seat": next(iter(self._sitting.seats), 0),
            "moves": [{"seat": move.seat, "label": str(move)} for move in game.history],
            "moments": [moment._asdict() for moment in moments],
        }

    @request
    async def costliest(self, seat: int) -> list[dict[str, Any]]:
        game = self._finished()
        lapses = await self._think(coach.costliest, game, seat_of(game, seat))
        return [
            lapse._asdict() | {"played": str(lapse.played), "better": str(lapse.better)}
            for lapse in lapses
        ]

    @request
    def position(self, number: int) -> dict[str, Any]:
        """The table after that many moves, as whoever made the next one saw it."""
        game = self._finished()
        past, history = game.at(number), game.history
        return past.view(history[number].seat if number < len(history) else None)

    def _finished(self) -> Game:
        """A review shows every seat's secrets, and what the coach makes of them."""
        if not self._sitting.game.result:
            raise LoreError("A game can be reviewed once it is over.")
        return self._sitting.game.copy()

    async def _think(self, question: Callable[..., T], game: Game, *about: object) -> T:
        """Off the event loop, one question at a time, and once for each position."""

        def answer() -> T:
            key = (question, *about)
            with self._lock:
                if self._version != game.version:
                    self._version, self._answers = game.version, {}
                if key not in self._answers:
                    self._answers[key] = question(game, *about)
                known: T = self._answers[key]
                return known

        return await asyncio.to_thread(answer)


class Review(Component):
    """A finished game to step through, with winning chances and the costliest decisions."""

    bundle = "review"
    _game = synced(traitlets.Unicode())
    _emblems = synced(traitlets.Dict())

    def __init__(self, game: Game) -> None:
        sitting = Sitting(game, seat=None)
        sitting.close()  # A finished game makes no more moves to follow.
        adviser = Coach(sitting)
        adviser._finished()
        super().__init__()
        self.game = game
        self.set_trait("_game", game.name)
        self.set_trait("_emblems", emblems_of(game))
        self._serve("table_coach", adviser)
