import random

import pytest

from lore_widgets import new_game
from lore_widgets.core import history
from lore_widgets.core.game import LOG_IN_VIEW
from lore_widgets.core.position import Position
from lore_widgets.games import GAMES, game_from_bytes


@pytest.mark.parametrize("name", GAMES)
def test_undo_from_a_snapshot_gives_what_a_whole_replay_gives(name, monkeypatch):
    for module in ("history", "game"):
        monkeypatch.setattr(f"lore_widgets.core.{module}.SNAPSHOT_EVERY", 3)
    game, chance, undos = new_game(name, ["Ada", "Bo"], seed=1), random.Random(1), 0
    while game.move_count < 70 and not game.result:
        game.play(chance.choice(game.moves()))
        quick, loaded = game.copy(), game_from_bytes(game.to_bytes())
        while quick.can_undo() and chance.random() < 0.7:
            quick.undo()
            loaded.undo()
            undos += 1
            assert quick.to_bytes() == loaded.to_bytes()
    assert undos > 10 or game.move_count < 10  # A game as small as Nim has too few moves.


def test_a_late_undo_replays_only_the_latest_moves(monkeypatch):
    game = new_game("missions-in-pavel", list("ABCDEF"), seed=1)
    choose, resolve, replayed = random.Random(1).choice, Position.resolve, []
    while game.move_count < 400 or not game.can_undo():
        game.play(choose(game.moves()))
    monkeypatch.setattr(Position, "resolve", lambda *args: replayed.append(1) or resolve(*args))
    game.undo()
    assert 0 < len(replayed) <= history.SNAPSHOT_EVERY


@pytest.mark.parametrize("name", GAMES)
def test_a_views_log_is_the_end_of_the_log_through_undos_and_copies(name):
    game, chance = new_game(name, ["Ada", "Bo"], seed=2), random.Random(2)
    for _ in range(80):
        twin = game.copy()
        twin.play(chance.choice(twin.moves()))
        if game.can_undo() and chance.random() < 0.3:
            game.undo()
        else:
            game.play(chance.choice(game.moves()))
        for each, seat in ((twin, 0), (game, 0), (game, None)):
            shown = each.view(seat)["log"]
            assert shown == each.log(seat, LOG_IN_VIEW)
            for entry in shown:
                entry.clear()
        if game.result:
            break
