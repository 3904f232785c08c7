"""The app's Learn page: the lessons without their code, a guided first day, and the tools."""

import secrets
from typing import Annotated, Any, cast

from msgspec import Meta, Struct

from lore_widgets.core.errors import IllegalMove, LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.rules import Tables
from lore_widgets.games import new_game
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import RULES, stand_in_pack
from lore_widgets.packs.sources import open_pack
from lore_widgets.teaching.guide import advice
from lore_widgets.teaching.lessons import LESSONS
from lore_widgets.widgets.component import Component
from lore_widgets.widgets.duel_lab import Bench
from lore_widgets.widgets.lesson_exercise import Attempt
from lore_widgets.widgets.lesson_text import html
from lore_widgets.widgets.reference import Reference
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.sitting import Sitting
from lore_widgets.widgets.table import serve_table

COURSE = {number: lesson for number, lesson in LESSONS.items() if not lesson.needs_code}


class Trail(Struct, frozen=True):
    """All that the browser need keep for a game to survive a reload: its seed and its moves."""

    seed: Annotated[str, Meta(max_length=64)]
    moves: Annotated[list[tuple[int, str, str]], Meta(max_length=2000)]


class GuidedSitting(Sitting):
    """The learner sits first, against a bot, with advice on every decision."""

    def __init__(self, trail: Trail) -> None:
        game = new_game("lore", ["Robin", "Morgan"], seed=trail.seed)
        for seat, verb, target in trail.moves:
            _repeat(game, seat, verb, target)
        super().__init__(game, seat=0, bots={1: "heuristic"})
        self._seed = trail.seed

    def snapshot(self) -> dict[str, Any]:
        snapshot = super().snapshot()
        title, text = advice(snapshot["view"])
        moves = [[move.seat, move.verb, move.target] for move in self.game.history]
        trail = {"seed": self._seed, "moves": moves}
        return snapshot | {"advice": {"title": title, "html": html(text)}, "trail": trail}


def _repeat(game: Game, seat: int, verb: str, target: str) -> None:
    if seat not in game.waiting:
        raise IllegalMove("That move is out of turn.")
    game.play(game.find_move(seat, game.moves(seat)[0].decision, verb, target))


class Learn(Service):
    def __init__(self, host: Component) -> None:
        self._host = host
        self.use_pack(None)

    @request
    def use_pack(self, pack: Tables | None) -> None:
        """Give the reference and the duel lab an owner's cards. The lessons keep their own."""
        cards = stand_in_pack() if pack is None else cast(Pack, open_pack(RULES, pack))
        self._host._serve("learn_reference", Reference(cards))
        self._host._serve("lab", Bench(cards))

    @request
    def course(self) -> list[dict[str, Any]]:
        return [
            {
                "number": number,
                "title": lesson.title,
                "summary": lesson.summary,
                "stages": [
                    {"title": s.title, "html": html(s.text), "exercise": s in lesson.exercises}
                    for s in lesson.all_stages
                ],
            }
            for number, lesson in COURSE.items()
        ]

    @request
    def open(self, lesson: int, stage: str) -> None:
        if lesson not in COURSE:
            raise LoreError(f"There is no lesson {lesson} here.")
        with self._host.hold_sync():
            attempt = Attempt(self._host, COURSE[lesson][stage], key=f"{lesson}/{stage}")
            self._host._serve("exercise", attempt)

    @request
    def first_day(self, trail: Trail | None = None) -> bool:
        """Go on from a trail, and say whether that worked. Otherwise deal a new game."""
        try:
            resumed = trail and GuidedSitting(trail)
        except IllegalMove:
            resumed = None  # It was played with other cards, or under other rules.
        sitting = resumed or GuidedSitting(Trail(secrets.token_hex(8), []))
        serve_table(self._host, "first_day", sitting)
        return resumed is not None
