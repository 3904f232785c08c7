"""A first game against a bot, with advice on every decision."""

import secrets
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta, Struct

from lore_widgets.core.chance import Chance
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Choice, Move
from lore_widgets.core.views import Json
from lore_widgets.games.lore.lessons.guide import advice
from lore_widgets.games.lore.rules import RULES
from lore_widgets.services.markdown import html
from lore_widgets.services.play_session import PlaySession, SessionSnapshot
from lore_widgets.services.service import Output, Part, Service, request


class Trail(Struct, frozen=True):
    """All that the browser need keep for a game to survive a reload: its seed and its moves."""

    seed: Annotated[str, Meta(max_length=64)]
    moves: Annotated[list[tuple[int, str, str]], Meta(max_length=2000)]
    """Each as its seat, verb and target."""
    revision: Annotated[int, Meta(ge=1)] = 1
    """Of the rules that it began under."""

    def replay(self) -> Game | None:
        """None if it was played with other cards, or under later rules than these."""
        if self.revision > RULES.revision:
            return None
        state = RULES.opening(("Robin", "Morgan"), Chance(self.seed), RULES.built_in_pack(), {})
        state.revision = self.revision
        game = Game(RULES, state)
        for seat, verb, target in self.moves:
            if not (move := game.same_move(Move(seat, 0, Choice(verb, "", target)))):
                return None
            game.play(move)
        return game


class GuidedGame(TypedDict):
    table: SessionSnapshot
    title: str
    advice: str
    """As HTML."""
    trail: Annotated[Json, Trail]


class FirstDay(Service):
    name = "first_day"

    snapshot = Output[GuidedGame]()
    table = Part(PlaySession)

    def refresh(self) -> None:
        if table := self.table:
            title, text = advice(table.view)
            moves = [(move.seat, move.verb, move.target) for move in table.game.history]
            state = table.game.state
            trail = msgspec.to_builtins(Trail(state.chance.seed, moves, state.revision))
            guided = GuidedGame(table=table.snapshot, title=title, advice=html(text), trail=trail)
            self.publish(snapshot=guided)

    @request
    def begin(self, trail: Trail | None = None) -> bool:
        """Go on from a trail, and return whether that worked. Otherwise deal a new game."""
        resumed = trail and trail.replay()
        game = resumed or Trail(secrets.token_hex(8), [], RULES.revision).replay()
        assert game
        self.table = PlaySession(game, seat=0, bots={1: "heuristic"})
        return resumed is not None
