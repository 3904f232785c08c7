import time
from contextlib import closing

from lore_widgets import LoreError
from lore_widgets.store.store import Store
from tests.store.party import at_once, lobby, pass_and_play, play, play_until, started


def due(store):
    return store.waits(before=time.time() + 1)


def test_only_a_hosted_game_under_way_waits_for_anyone(store):
    pass_and_play(store), lobby(store, "cy")
    began = time.time()
    ada, _ = visits = started(store, "ada", "bo")
    [wait] = due(store)
    assert (wait.table.id, wait.names) == (ada.table.id, ["Ada", "Bo"])
    assert store.waits(before=began) == []
    with store.db.transaction():
        play_until(visits, lambda game: game.result)
    assert due(store) == []


def test_nobody_waits_for_a_bot(store):
    ada, bo = started(store, "ada", "bo")
    bo.give_to_bot(1, "random")
    assert [wait.names for wait in due(store)] == [["Ada"]]
    play(ada, ada.game.moves(0)[0])
    assert due(store) == []
    bo.claim(1)
    assert [wait.names for wait in due(store)] == [["Bo"]]


def test_a_wait_is_claimed_once_and_a_move_begins_another(store, location):
    ada, _ = started(store, "ada", "bo")
    [wait] = due(store)
    assert store.claim_wait(wait)
    with store.changing(ada.table.id) as table:
        table.seats[0].character = "Changing a seat is no move"
    with closing(Store(location)) as restarted:
        assert due(restarted) == []
        assert not restarted.claim_wait(wait)
    play(ada, ada.game.moves(0)[0])
    assert not store.claim_wait(wait)
    assert [wait.names for wait in due(store)] == [["Bo"]]


def test_of_several_servers_one_claims_a_wait(store, location):
    ada, _ = started(store, "ada", "bo")
    [wait] = due(store)

    def claim(client):
        if not client.store.claim_wait(wait):
            raise LoreError("Another has it.")

    assert len(at_once(location, ada.table, [("ada", claim)] * 4)) == 3
