"""What a bot is given, and what it must give back."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

from lore_widgets.core.errors import IllegalMove, LoreError, SetupError
from lore_widgets.core.game import Game, checked_game
from lore_widgets.core.moves import Move


def playable(game: Game, seat: int | None = None) -> list[Move]:
    """The moves that a bot may make. One left in a card's by-hand menus takes the way out."""
    moves, asked = game.moves(seat), game.asked
    return [move for move in moves if not (asked and asked.is_by_hand(move.choice))] or moves[-1:]


class Situation:
    """A decision to make, with all that its seat may know."""

    def __init__(self, game: Game, seat: int, seed: int | str | None = None) -> None:
        self.seat = seat
        self.moves = playable(game, seat)
        """The legal moves. A bot returns one of them."""
        self.__game = game
        self.__seed = seed

    @cached_property
    def view(self) -> dict[str, Any]:
        """The table as this seat sees it: ``game.view(seat)``."""
        return self.__game.view(self.seat)

    @cached_property
    def random(self) -> Random:
        """Randomness that repeats when the bot has a seed."""
        if self.__seed is None:
            return Random()
        decision = self.__game.moves(self.seat)[0].decision  # The bot may have emptied ``moves``.
        return Random(f"{self.__seed}/{self.seat}/{decision}")

    def sample(self) -> Game:
        """A game to try moves in. It fits the view, but its hidden cards and dice are made up."""
        return self.__game.sample(self.seat, self.random.getrandbits(64))

    def _seeded(self, seed: int | str) -> "Situation":
        return Situation(self.__game, self.seat, seed)


Bot = Callable[[Situation], Move]
"""A bot is any function from a situation to one of its moves."""


def decide(bot: Bot, game: Game, seat: int | None = None) -> Move:
    """The move that a bot would make for a seat, or for ``to_act``. It is not played."""
    if not callable(bot):
        raise SetupError(f'A bot is a function, such as make_bot("random"), not {bot!r:.40}.')
    moves = checked_game(game).moves(seat)
    if not moves:
        idle = seat is not None and not game.result
        raise LoreError(f"Seat {seat} has no decision to make." if idle else "The game is over.")
    try:
        move = bot(Situation(game.copy(), moves[0].seat))
    except StopIteration as error:  # It would quietly end a loop over games, or hang a future.
        raise RuntimeError("The bot raised StopIteration.") from error
    if type(move) is not Move or move not in playable(game, seat):
        raise IllegalMove(f"The bot returned {move!r:.60}, which is not one of situation.moves.")
    return move
