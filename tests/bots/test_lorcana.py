import itertools
from statistics import fmean

import pytest

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.bots.coach import hint, winning_chances
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.games.lorcana.decks import import_decks
from lore_widgets.games.lorcana.lessons import EXERCISES
from tests.games.lorcana_decks.invented import write_files


def finished(game, *names):
    bots = [make_bot(name, 1) for name in names]
    while not game.result:
        game.play(decide(bots[game.to_act], game))
    return game


@pytest.mark.parametrize("title", ["Ink", "Quest", "Challenge"])
def test_the_heuristic_solves_the_first_exercises(title):
    assert EXERCISES[title].check(make_bot("heuristic", 1))


def test_a_hint_comes_with_a_reason():
    move, reason = hint(EXERCISES["Challenge"].start(), 0)
    assert (move.verb in ("challenge", "quest"), bool(reason)) == (True, True)


def test_hints_take_the_first_turn_and_keep_a_cheap_hand():
    crowd = new_game("lorcana", list("ABC"), seed=1)
    assert hint(crowd, crowd.to_act).move.target == f"seat:{crowd.to_act}"
    game = new_game("lorcana", list("AB"), seed=6)
    game.play(hint(game, game.to_act).move)
    assert max(card.cost for card in game.state.sides[game.to_act].hand) == 3
    assert str(hint(game, game.to_act).move) == "Keep this hand"


def test_the_heuristic_beats_random_play_with_either_deck():
    wins = 0
    for seed in range(10):
        names = ["heuristic", "random"][:: 1 if seed % 2 else -1]
        wins += finished(new_game("lorcana", names, seed=seed), *names).result.winners == [
            "heuristic"
        ]
    assert wins >= 8


@pytest.mark.parametrize(
    ("variant", "players"), [("standard", "ABCD"), ("pack-rush", "AB"), ("quest", "AB")]
)
def test_turns_only_go_forward_and_chances_stay_chances(variant, players):
    game = new_game("lorcana", list(players), seed=1, options={"variant": variant})
    strategy, bot, turns = strategy_for("lorcana"), make_bot("heuristic", 1), []
    while not game.result:
        turns.append(strategy.turn(game))
        assert 0 <= min(strategy.chances(game)) <= sum(strategy.chances(game)) < 1.001
        game.play(decide(bot, game))
    assert turns == sorted(turns)
    assert len(set(turns)) > 3


def test_no_bot_helps_itself_to_the_manual_controls(tmp_path):
    pack = import_decks(*write_files(tmp_path, "30 Juggler - Show-Off"))
    game = new_game("lorcana", ["A", "B"], seed=1, pack=pack, options={"decks": ["mine"] * 2})
    assert finished(game, "heuristic", "random").result.winners
    assert not any("manual control" in entry["text"] for entry in game.log())
    asked = game.at([move.verb for move in game.history].index("done"))
    assert decide(make_bot("search", 1), asked).verb == "done"


def test_the_chart_does_not_swing_to_whoever_has_just_had_a_turn():
    swings = []
    for seed in range(4):
        game = finished(new_game("lorcana", ["Ada", "Bo"], seed=seed), "heuristic", "heuristic")
        for before, after in itertools.pairwise(winning_chances(game)[1:-1]):
            seat = game.history[before.number].seat
            swings.append(after.chances[seat] - before.chances[seat])
    assert abs(fmean(swings)) < 0.05
