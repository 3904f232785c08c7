import pytest

from lore_widgets.bots import decide, make_bot, search
from tests.bots.playing import nim
from tests.games.lore.scene import Scene, monster


@pytest.mark.parametrize(("stones", "best"), [(2, "Take 2"), (4, "Take 1"), (5, "Take 2")])
def test_it_plays_a_game_that_has_no_strategy(stones, best):
    assert {str(decide(make_bot("search", seed), nim(stones))) for seed in range(5)} == {best}


def test_it_spends_about_its_iterations(monkeypatch):
    playouts, play_out = [], search.play_out
    monkeypatch.setattr(search, "play_out", lambda *args: playouts.append(1) or play_out(*args))
    scene = Scene()
    scene.red.gems = 2
    scene.play("stay")
    assert len(scene.game.moves()) == 4
    decide(lambda situation: search.search(situation, iterations=24), scene.game)
    assert 20 <= len(playouts) <= 24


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
