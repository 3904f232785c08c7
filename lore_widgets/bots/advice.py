"""The move that the coach advises. A hint gives it, and a review never finds fault with it."""

from functools import partial

from lore_widgets.bots.protocol import decide
from lore_widgets.bots.reasons import SEED
from lore_widgets.bots.roster import make_bot
from lore_widgets.bots.search import search
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

HINT_WORK = 140
"""For the move, and as much again for the next one, if a hint's reason names it."""


def advice(game: Game, seat: int) -> Move:
    """The search's move. It sees the position with no past, so an undo does not change it.

    A bot stops as soon as one move leads clearly. The coach goes on testing that against the next.
    """
    bot = make_bot(partial(search, iterations=HINT_WORK, finalists=2), SEED)
    advised = game.same_move(decide(bot, game.without_past(), seat))
    assert advised
    return advised
