import pickle

import pytest

from lore_widgets import new_game
from lore_widgets.bots import advice, coach, decide, make_bot, review
from lore_widgets.bots.work import budget
from lore_widgets.serverless.thinking import pickled
from tests.bots.playing import finished, nim
from tests.games.lore.scene import Scene, monster


def played_nim(stones, *takes):
    game = nim(stones)
    for take in takes:
        game.play(game.moves()[take - 1])
    return game


def test_a_hint_names_a_good_move_and_its_reason():
    scene = Scene()
    scene.state.monster_deck.append(monster(name="Mouse", red=1, green=1, blue=1, points=20))
    scene.state.action_row[-1] = "duel"
    scene.play("stay")
    move, reason = coach.hint(scene.game, 0)
    assert (move.verb, reason) == ("duel", "You beat Mouse on 100% of rolls, for 20 points.")


def test_a_hint_needs_no_strategy():
    move, reason = coach.hint(nim(4), 0)
    assert (str(move), reason) == ("Take 1", "It did best when the coach played each move out.")


def test_the_chart_has_a_point_for_each_turn_and_ends_in_the_result(monkeypatch):
    monkeypatch.setattr(review, "CHART", review.Look(2, 25))
    game = finished()
    moments = coach.winning_chances(game)
    assert len(moments) == 1 + 2 * 12 + 1
    assert [each.number for each in moments] == sorted({each.number for each in moments})
    assert list(dict.fromkeys(each.period for each in moments)) == ["Day 1", "Day 2", "Day 3"]
    assert all(sum(each.chances) == pytest.approx(1) for each in moments)
    assert [chance > 0 for chance in moments[-1].chances] == [
        name in game.result.winners for name in game.players
    ]


@pytest.mark.parametrize(
    ("name", "options"),
    [("arthurs-realm", {"mode": "basic"}), ("lorcana", {"variant": "quest", "difficulty": "easy"})],
)
def test_each_of_a_winning_team_ends_the_chart_at_certainty(monkeypatch, name, options):
    monkeypatch.setattr(review, "MOST_MOMENTS", 2)
    game, bot = new_game(name, list("ABCD"), seed=2, options=options), make_bot("heuristic", 1)
    while not game.result:
        game.play(decide(bot, game))
    assert len(game.result.winners) > 1
    won = [float(player in game.result.winners) for player in game.players]
    assert coach.winning_chances(game)[-1].chances == pytest.approx(won)


def test_a_thrown_game_is_found_with_its_cost_and_the_better_move():
    game = played_nim(3, 1, 1, 1)
    assert coach.costliest(game, 1) == [
        coach.Lapse(
            1,
            game.history[1],
            game.at(1).moves()[1],
            "It did best when the coach played each move out.",
            cost=1,
            error=0,
        )
    ]


def test_faultless_play_has_no_costly_decision():
    assert coach.costliest(played_nim(4, 1, 2, 1), 0) == []


def test_a_thrown_game_is_found_though_one_budget_buys_too_few_samples_to_judge_by(monkeypatch):
    monkeypatch.setattr(review, "MOST_HUNCHES", 0)
    monkeypatch.setattr(review, "GLANCE", review.GLANCE._replace(work=10))  # Two samples.
    assert [lapse.cost for lapse in coach.costliest(played_nim(3, 1, 1, 1), 1)] == [1]


def test_letting_sound_decisions_go_early_saves_work_and_finds_the_same(monkeypatch):
    def reviewed():
        with budget() as work:
            return coach.costliest(played_nim(4, 1, 1, 1, 1), 0), work.spent

    found, spent = reviewed()
    for name in ("HUNCH", "GLANCE", "SECOND_LOOK"):
        look = getattr(review, name)
        monkeypatch.setattr(review, name, look._replace(first=look.samples))
    found_in_full, spent_in_full = reviewed()
    assert [lapse.number for lapse in found] == [2]
    assert found == found_in_full
    assert spent < spent_in_full


def test_the_three_costliest_decisions_are_the_seats_own_and_come_worst_first(monkeypatch):
    monkeypatch.setattr(review, "GLANCE", review.Look(3, 60))
    monkeypatch.setattr(review, "SECOND_LOOK", review.Look(8, 200))
    game = finished()
    lapses = coach.costliest(game, 1)
    assert len(lapses) == 3
    assert lapses[0].cost >= lapses[1].cost >= lapses[2].cost > 0
    for lapse in lapses:
        assert lapse.cost > lapse.error
        assert lapse.played == game.history[lapse.number] != lapse.better
        assert lapse.better in game.at(lapse.number).moves(1)


def test_a_review_that_is_sent_to_and_fro_in_slices_finds_what_a_whole_one_does(monkeypatch):
    monkeypatch.setattr(advice, "HINT_WORK", 15)
    monkeypatch.setattr(review, "HUNCH", review.Look(4, 20))
    monkeypatch.setattr(review, "GLANCE", review.Look(3, 20, first=3))
    monkeypatch.setattr(review, "SECOND_LOOK", review.Look(8, 12, first=8))
    game = finished()
    lapses, progress, found = review.Lapses(game, 1), [], []
    while lapses.progress < 1:
        with budget() as work:
            lapses = pickle.loads(pickled(lapses.go_on()))
        assert work.spent < review.SLICE + 40
        progress.append(lapses.progress)
        found.append(bool(lapses.worst()))
    assert progress == sorted(progress)
    assert any(found[:2])
    assert len(found) > 10
    assert lapses.worst() == coach.costliest(game, 1)


def test_a_long_game_gets_no_more_work_than_a_short_one(monkeypatch):
    monkeypatch.setattr(review, "MOST_GLANCES", 3)
    monkeypatch.setattr(review, "MOST_MOMENTS", 4)
    game = finished()
    assert len(coach.costliest(game, 0, most=10)) <= 3
    numbers = [each.number for each in coach.winning_chances(game)]
    assert len(numbers) in (5, 6)
    assert numbers[2] >= len(game.history) / 2
