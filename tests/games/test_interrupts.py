"""Ctrl-C may land on any line. A move or an undo then happens whole, or not at all."""

import bisect
import gc
import itertools
import random
import sys
from functools import partial

import pytest

from lore_widgets.games import GAMES
from tests.games.conformance import brief_game


def interrupted(act, line):
    """Whether it was, when Ctrl-C comes after that many lines of it have run."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    gc.disable()  # An interrupt inside one of its callbacks would be swallowed.
    sys.settrace(trace)
    try:
        act()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
        gc.enable()
    return False


def whole(game):
    return game.state.table(), game.log(), game.history, game.moves(), game.version


@pytest.mark.parametrize("name", GAMES)
def test_a_move_or_an_undo_is_never_half_made(name):
    game, chance, outcomes = brief_game(name, ["Ada", "Bo"], 1), random.Random(1), set()
    for number in range(12):
        if game.result:
            break
        move = chance.choice(game.moves())
        undoing = game.can_undo() and number % 3 == 0

        def act(game, move=move, undoing=undoing):
            return game.undo() if undoing else game.play(move)

        after = game.copy()
        act(after)
        lines = bisect.bisect(
            range(10**6),
            False,
            key=lambda n, game=game: not interrupted(partial(act, game.copy()), n),
        )
        for line in {*range(12), *range(lines - 12, lines + 1), *chance.sample(range(lines), 10)}:
            trial = game.copy()
            interrupted(partial(act, trial), line)
            assert whole(trial) in (whole(game), whole(after))
            outcomes.add(whole(trial) == whole(after))
        game = after
    assert outcomes == {True, False}
