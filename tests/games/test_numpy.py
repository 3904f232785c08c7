"""NumPy's integers count as whole numbers wherever Python's do."""

import json

import numpy as np

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot, simulate
from lore_widgets.games.lore import duel_odds
from lore_widgets.teaching import Player, position
from lore_widgets.widgets import Hand, LorcanaTracker, Stepper, Table

ZERO, ONE, TWO, THREE = np.arange(4)


def test_as_seeds_seats_and_counts_of_a_game():
    game, same = (new_game("lore", np.array(["A", "B"]), seed=seed) for seed in (TWO, 2))
    assert json.dumps(game.view(ONE)) == json.dumps(same.view(1))
    assert (game.moves(ONE), game.log(ONE)) == (same.moves(1), same.log(1))
    game.play(decide(make_bot("random", ONE), game, ONE))
    assert game.can_undo(ONE) == game.can_undo(1)
    assert game.at(ZERO).view() == same.view()
    assert game.sample(ONE, TWO).view(1) == game.sample(1, 2).view(1)
    assert new_game("arthurs-realm", ["A", "B"], options={"chapters": TWO}).view()["chapters"] == 2


def test_in_simulations_odds_and_positions():
    report = simulate(["random", "random"], TWO, seed=ONE)
    assert json.dumps(report.to_dict()) == json.dumps(simulate(["random"] * 2, 2, seed=1).to_dict())
    assert duel_odds(np.array([4, 5, 3]), (ONE, TWO, 9), ONE, TWO) == duel_odds(
        (4, 5, 3), (1, 2, 9), 1, 2
    )
    view = position(Player("A", gems=THREE), "B", day=TWO, seed=ONE).view()
    assert json.dumps([view["clock"]["day"], view["heroes"][0]["gems"]]) == "[2, 3]"


def test_in_widgets():
    game = new_game("lore", ["A", "B"], seed=1)
    game.play(game.moves()[0])
    shown = [
        Hand(game, ONE, seat=ONE),
        Table(game, seat=ZERO, bots={ONE: "random"}),
        Stepper(game, seat=ONE, step=ONE),
    ]
    assert [json.loads(json.dumps(each.get_state()))["seat"] for each in shown] == [1, 0, 1]
    assert LorcanaTracker(["A", "B"], best_of=THREE).tracker["match"]["best_of"] == 3
