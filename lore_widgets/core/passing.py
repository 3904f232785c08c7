"""Passing automatically, for players who would rather not be asked on others' turns.

Each such pass is an ordinary move in the history, so saves and replays need know nothing of it.
"""

from lore_widgets.core.errors import IllegalMove
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move


def pass_automatically(game: Game) -> bool:
    """Make every pass that is due from ``game.seating.passing``. Returns whether any was."""
    before = game.version
    while due := _passes_due(game):
        game.play(due[0])
    return game.version != before


def undo(game: Game) -> int:
    """Take back the last chosen move and the automatic passes after it. Returns that move's seat.

    Raises ``IllegalMove`` if the move is final, by when the passes are undone: try a copy first.
    """
    while True:
        last = game.last_move
        game.undo()
        assert last
        if not any(map(last.repeats, _passes_due(game))):
            return last.seat


def undoer(game: Game) -> int | None:
    """The seat whose move ``undo`` would take back, if it would succeed."""
    last = game.last_move
    if not last or not game.can_undo():
        return None
    if last.verb != "pass" or last.seat not in game.seating.passing:
        return last.seat
    try:
        return undo(game.copy())
    except IllegalMove:
        return None


def _passes_due(game: Game) -> list[Move]:
    seating, asked = game.seating, game.asked
    return [
        move
        for seat in game.waiting
        if seat in seating.passing and seat not in seating.bots
        if asked and asked.is_reaction(game.state, seat)
        for move in game.moves(seat)
        if move.verb == "pass"
    ]
