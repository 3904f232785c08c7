"""The coach's words for a move, in a hint or a review."""

from lore_widgets.bots.strategy import Adviser, strategy_for
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

SEED = "coach"
"""Fixed, so that asking again gives the same answer."""


def reason_for(game: Game, move: Move, adviser: Adviser | None = None) -> str:
    """From what the move's seat can see. ``adviser`` is as for ``Strategy.explain_ahead``."""
    if len(game.moves(move.seat)) == 1:
        return "It is your only move."
    strategy, seen = strategy_for(game.name), game.sample(move.seat, SEED)
    reason = (
        strategy.explain_ahead(seen, move, adviser) if adviser else strategy.explain(seen, move)
    )
    return reason or "It did best when the coach played each move out."
