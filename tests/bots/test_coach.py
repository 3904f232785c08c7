import pytest

from lore_widgets.bots import coach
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
    monkeypatch.setattr(coach, "CHART_SAMPLES", 2)
    game = finished()
    moments = coach.winning_chances(game)
    assert len(moments) == 1 + 2 * 12 + 1
    assert [each.number for each in moments] == sorted({each.number for each in moments})
    assert list(dict.fromkeys(each.period for each in moments)) == ["Day 1", "Day 2", "Day 3"]
    assert all(sum(each.chances) == pytest.approx(1) for each in moments)
    assert [chance > 0 for chance in moments[-1].chances] == [
        name in game.result.winners for name in game.players
    ]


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


def test_the_three_costliest_decisions_are_the_seats_own_and_come_worst_first(monkeypatch):
    monkeypatch.setattr(coach, "GLANCE", 2)
    monkeypatch.setattr(coach, "SECOND_LOOK", 8)
    game = finished()
    lapses = coach.costliest(game, 1)
    assert len(lapses) == 3
    assert lapses[0].cost >= lapses[1].cost >= lapses[2].cost > 0
    for lapse in lapses:
        assert lapse.played == game.history[lapse.number] != lapse.better
        assert lapse.better in game.at(lapse.number).moves(1)
