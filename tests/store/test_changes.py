import random

import pytest

from lore_widgets.core import passing
from lore_widgets.core.game import Game
from lore_widgets.store.changes import KEPT_CHANGES
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.store import Store
from tests.store.party import pass_and_play, play, play_until, started, stored_game


def saved(game):
    return game.to_bytes()


def forbid_reading_saves(monkeypatch):
    monkeypatch.setattr(Store, "game", lambda *_: pytest.fail("The whole save was read."))


def test_a_watcher_follows_moves_undos_and_passes_without_reading_the_save(store, monkeypatch):
    visits = started(store, "ada", "bo", "cy", game="missions-in-pavel")
    visits[1].set_passing(1, True)
    watcher = HostedTableClient(store, visits[0].table.id, "dee")
    forbid_reading_saves(monkeypatch)
    chance, undos = random.Random(1), 0
    while undos < 5:
        game = watcher.game
        if (seat := passing.undoer(game)) is not None and chance.random() < 0.3:
            mover, undos = visits[seat], undos + 1
            mover.commit(passing.undo)
        else:
            mover = visits[game.to_act]
            play(mover, chance.choice(game.moves()))
        for client in (*visits, watcher):
            client.refresh()
        assert saved(watcher.game) == saved(mover.game)


@pytest.mark.parametrize("behind", [KEPT_CHANGES, KEPT_CHANGES + 1])
def test_a_watcher_catches_up_from_any_distance(store, behind):
    player = pass_and_play(store)
    watcher = HostedTableClient(store, player.table.id, "ada")
    play_until([player, player], lambda game: game.move_count == behind)
    assert watcher.refresh()
    assert saved(watcher.game) == saved(player.game)


def test_a_move_made_between_reading_a_record_and_its_save_is_not_made_twice(store, monkeypatch):
    player, read = pass_and_play(store), Store.game

    def overtaken(self, table):
        monkeypatch.undo()
        play(player, player.game.moves()[0])
        return read(self, table)

    monkeypatch.setattr(Store, "game", overtaken)
    watcher = HostedTableClient(store, player.table.id, "ada")
    watcher.refresh()
    assert saved(watcher.game) == saved(player.game)


def test_others_can_write_while_an_undo_replays(store, location, monkeypatch):
    player = pass_and_play(store)
    play_until([player, player], lambda game: game.can_undo())
    moves, undo = player.game.move_count, Game.undo
    other = HostedTableClient(Store(location), player.table.id, "ada")

    def undo_while_a_seat_changes(game):
        monkeypatch.undo()
        other.set_passing(0, True)
        undo(game)

    monkeypatch.setattr(Game, "undo", undo_while_a_seat_changes)
    player.commit(passing.undo)
    other.store.close()
    assert stored_game(player).move_count == moves - 1
    assert store.table(player.table.id).seats[0].passes
