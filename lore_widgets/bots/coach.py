"""Advice during a game, and a look back over it afterwards. All of it is estimated."""

from collections.abc import Iterator
from typing import NamedTuple

from lore_widgets.bots.advice import advice
from lore_widgets.bots.reasons import reason_for
from lore_widgets.bots.review import Chances, Lapse, Lapses, Moment, Replay
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

__all__ = ["Hint", "Lapse", "Moment", "costliest", "hint", "replay", "winning_chances"]


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(game: Game, seat: int) -> Hint:
    """A good move for a seat, from what that seat can see."""
    move = advice(game, seat)
    return Hint(move, reason_for(game, move, advice))


def winning_chances(game: Game) -> list[Moment]:
    """How a finished game stood as each turn began, and at its end."""
    return Chances(game).finish().moments


def costliest(game: Game, seat: int, most: int = 3) -> list[Lapse]:
    """A seat's worst decisions, judged by what it knew then and not by how the dice fell."""
    return Lapses(game, seat).finish().worst(most)


def replay(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each move, with one copy of the game that moves on as the next is asked for."""
    again = Replay(game)
    while again.progress < 1:
        yield again.past, again.move
        again.step()
