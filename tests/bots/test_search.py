import builtins
import math
import operator
from functools import partial, reduce
from itertools import islice

import pytest

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.bots.search import ITERATIONS, search
from lore_widgets.bots.work import budget
from lore_widgets.games import GAMES
from tests.bots.playing import nim, positions
from tests.games.lore.scene import Scene, monster


@pytest.mark.parametrize(("stones", "best"), [(2, "Take 2"), (4, "Take 1"), (5, "Take 2")])
def test_it_plays_a_game_that_has_no_strategy(stones, best):
    assert {str(decide(make_bot("search", seed), nim(stones))) for seed in range(5)} == {best}


@pytest.mark.parametrize("name", GAMES)
def test_it_stops_when_its_work_is_done(name):
    game, spent = new_game(name, ["A", "B"], seed=1), []
    while len(spent) < 25 and not game.result:
        with budget() as work:
            move = decide(make_bot(partial(search, iterations=20, finalists=2), 1), game)
        spent.append(work.spent)
        game.play(move)
    assert max(spent) < 21
    assert max(spent) > 20 or len(spent) < 10  # A game as small as Nim needs less.


@pytest.mark.parametrize("name", GAMES)
def test_no_choice_rests_on_how_this_python_rounds_a_sum(name, monkeypatch):
    """``sum`` rounds after each term in Python 3.11, and carries the error along from 3.12."""

    def exact_sum(terms, start=0):
        terms = [start, *terms]
        total = reduce(operator.add, terms)
        assert not isinstance(total, float) or total == math.fsum(terms)
        return total

    monkeypatch.setattr(builtins, "sum", exact_sum)
    game = new_game(name, ["A", "B"], seed=1)
    while game.move_count < 100 and not game.result:
        game.play(decide(make_bot("heuristic" if game.move_count % 10 else "search", 1), game))


def test_it_stops_early_once_one_move_is_clearly_best():
    with budget() as work:
        decide(make_bot("search", 1), nim(2))
    assert work.spent < ITERATIONS / 4


def test_with_no_work_to_spare_it_follows_the_rules_of_thumb():
    for game in islice(positions(), 30):
        hurried = make_bot(partial(search, iterations=0), 1)
        assert decide(hurried, game) == decide(make_bot("heuristic", 1), game)


def test_it_takes_the_gamble_that_alone_can_win_the_game():
    """The heuristic prefers the sure points of a Lore card, which would not be enough."""
    scene = Scene(time="night")
    state = scene.state
    state.day, scene.red.points = 3, 25
    scene.begin_turn(1)
    scene.lay_lore(0, starter=1)
    state.monster_deck.append(monster(points=22, blue=9, green=9, day=3))
    state.action_row = ["quest", "quest", "duel", "lore"]
    scene.blue.gems = 1
    scene.play("skip")
    scene.play("stay")
    assert decide(make_bot("heuristic", 1), scene.game).verb == "lore"
    assert decide(make_bot("search", 1), scene.game).verb == "duel"
