"""Games at the moments when a player is asked to react."""

import functools

from lore_widgets import new_game
from lore_widgets.core.asking import question
from tests.games.conformance import play_at_random

PLAYERS = ["Ada", "Bo", "Cy", "Di"]


def reacting(game):
    """The waiting seats that are only being given a chance to react."""
    state = game.state
    return [seat for seat in game.waiting if question(state).is_reaction(state, seat)]


@functools.cache
def _before_a_reaction(undoable):
    for seed in range(50):
        for game in play_at_random(new_game("lore", PLAYERS, seed=seed), seed):
            if len(reacting(game)) == 1 and game.can_undo():
                passed = game.copy()
                passed.play(game.moves()[-1])
                mover = game.history[-1].seat
                if passed.can_undo() == undoable and mover != game.to_act and not reacting(passed):
                    rival = game.to_act
                    move = game.history[-1]
                    game.undo()
                    return game, next(filter(move.repeats, game.moves(mover))), rival
    raise AssertionError("No game had such a moment.")


def before_a_reaction(*, undoable=True):
    """A game of Lore, a move in it, and the one rival who is then asked. Passing may be final."""
    game, move, rival = _before_a_reaction(undoable)
    return game.copy(), move, rival
