"""What the bots know about a game beyond its rules, which may be nothing."""

import functools
from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Generic

from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.core.state import S
from lore_widgets.games import GAMES

Adviser = Callable[[Game, int], Move]
"""Gives the move that a seat will be advised to make in a game."""

STRATEGIES: dict[str, str] = {}
"""By a game's name, a module whose ``STRATEGY`` takes the place of the one in its manifest."""


class Strategy(Generic[S]):
    """Knows nothing: it plays at random, and can judge only a game that is over.

    ``choose``, ``chances`` and ``explain`` are given sampled games, so may look at all of one.
    A method that takes long should count its work with ``work.spend``, which may break it off.
    """

    caution = 0.0
    """By how many standard errors a move must beat the quick choice, for a search to prefer it."""
    smallest_gain = 0.0
    """And by how much winning chance besides, where ``chances`` is too rough to trust over less."""
    fewest_samples = 6
    """A search drops no move before this. More are needed where it is rare outcomes that count."""

    def choose(self, game: Game[S], moves: list[Move], random: Random) -> Move:
        """A quick choice, without looking ahead."""
        return random.choice(moves)

    def shortlist(self, game: Game[S], moves: list[Move]) -> list[Move]:
        """The moves that are worth a search's playouts, if there are too many to try them all."""
        return moves

    def turn(self, game: Game[S]) -> int:
        """A count that rises as each turn begins."""
        return len(game.history)

    def period(self, game: Game[S]) -> str:
        """The part of the game that this is, to label a chart with."""
        return ""

    def horizon(self, game: Game[S]) -> int | None:
        """The turn at which a playout from here stops to be judged. None is the end."""
        return None

    def chances(self, game: Game[S]) -> Sequence[float]:
        """Each seat's chance of winning an unfinished game. Teammates share theirs."""
        return [1 / len(game.players)] * len(game.players)

    def team_size(self, game: Game[S], seat: int) -> int:
        """How many win together with a seat, itself included."""
        return 1

    def explain(self, game: Game[S], move: Move) -> str:
        """What speaks for a move, from what its seat can see. It may be empty."""
        return ""

    def explain_ahead(self, game: Game[S], move: Move, adviser: Adviser) -> str:
        """The same, for a hint. If it names the seat's next move, ``adviser`` must give that."""
        return self.explain(game, move)

    def characters(self, game: Game[S]) -> Sequence[str]:
        """Who each seat plays as, if the game has characters."""
        return ()

    def actions(self) -> Sequence[str]:
        """The verbs of the moves that make up the main choice of a turn."""
        return ()


@functools.cache
def strategy_for(game: str) -> Strategy:
    """A game whose manifest names no strategy is played by search alone."""
    if game in STRATEGIES:
        listed: Strategy = import_module(STRATEGIES[game]).STRATEGY
        return listed
    strategy = GAMES[game].strategy if game in GAMES else None
    return strategy.load() if strategy else Strategy()
