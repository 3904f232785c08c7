import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lore_widgets import LoreError
from lore_widgets.store import database
from lore_widgets.store import store as store_module
from lore_widgets.store.backup import Report, back_up, restore
from lore_widgets.store.database import StoreError
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.records import fingerprint
from lore_widgets.store.store import NoSuchTable, Store
from tests.store.party import lobby, pass_and_play, play, started, stored_game

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.sqlite"


def test_a_game_is_there_for_the_next_connection(store, location):
    client = pass_and_play(store)
    play(client, client.game.moves()[0])
    with closing(Store(location)) as later:
        assert (
            HostedTableClient(later, client.table.id, "ada").game.to_bytes()
            == client.game.to_bytes()
        )
        assert later.secret() == store.secret()


def test_a_visitor_lists_what_they_began_or_sit_at_newest_first(store):
    own, others = pass_and_play(store, "bo").table.id, pass_and_play(store, "cy").table.id
    hosted = lobby(store, "ada", "bo")[0].table.id
    assert [table.id for table in store.tables_of("bo", 9)] == [hosted, own]
    assert [table.id for table in store.tables_of("di", 9, every_local=True)] == [others, own]
    assert store.tables_of("di", 9) == []


def test_a_code_is_found_however_it_is_typed(store):
    table = lobby(store, "ada")[0].table
    assert store.id_of(f" {table.code[:3].lower()}-{table.code[3:]} ") == table.id


@pytest.mark.parametrize("text", ["", "' OR 1=1 --", "%", "\0", "\ud800", "?"])
def test_odd_text_finds_nothing(store, text):
    lobby(store, "ada")
    assert store.id_of(text) is None
    with pytest.raises(NoSuchTable):
        store.table(text)


def test_a_visitor_may_have_only_so_many_tables(store, monkeypatch):
    monkeypatch.setattr(store_module, "MOST_TABLES", 2)
    first, _ = pass_and_play(store), lobby(store, "ada")
    with pytest.raises(LoreError, match="You have 2 games here"):
        pass_and_play(store)
    pass_and_play(store, "bo")
    store.delete(first.table.id)
    pass_and_play(store)


def test_a_full_disk_refuses_a_move_and_leaves_the_game_whole(tmp_path):
    store = Store(str(tmp_path / "store.sqlite"))
    client = pass_and_play(store)
    store.db.run("PRAGMA max_page_count = 1")  # As low as it will go: the size that it has now.
    with pytest.raises(StoreError, match="disk is full"):  # noqa: PT012
        while True:
            before, move = client.game.to_bytes(), client.game.moves()[-1]
            play(client, move)
    assert client.game.to_bytes() == stored_game(client).to_bytes() == before
    store.db.run("PRAGMA max_page_count = 100000")
    play(client, move)
    assert stored_game(client).history[-1] == move


def test_postgres_wakes_a_waiting_page_without_polling(postgres, monkeypatch):
    monkeypatch.setattr("lore_widgets.store.postgres.RECHECK_SECONDS", 3600)
    url = postgres.new_database()
    with closing(Store(url)) as here, closing(Store(url)) as there:
        ada = started(here, "ada", "bo")[0]
        bo = HostedTableClient(there, ada.table.id, "bo")

        async def wait_for_a_move():
            await there.db.news(ada.table.id)
            waiting = asyncio.ensure_future(there.db.news(ada.table.id))
            assert not (await asyncio.wait([waiting], timeout=0.1))[0]
            play(ada, ada.game.moves(0)[0])
            await asyncio.wait_for(waiting, 30)

        asyncio.run(wait_for_a_move())
        assert bo.refresh()


def test_a_page_outlives_a_crash_of_postgres(postgres):
    with closing(Store(postgres.new_database())) as store:
        ada, bo = started(store, "ada", "bo")
        play(ada, ada.game.moves(0)[0])
        postgres.stop()
        try:
            with pytest.raises(StoreError, match="The database cannot be"):
                play(bo, bo.game.moves(1)[0])
        finally:
            postgres.start()
        play(bo, bo.game.moves(1)[0])
        assert [move.seat for move in stored_game(bo).history] == [0, 1]


def test_a_version_1_database_still_opens(tmp_path):
    with closing(Store(str(shutil.copy(VERSION_1, tmp_path)))) as store:
        waiting, hosted, own = store.tables_of(fingerprint("ada"), 9)
        assert [seat.name for seat in own.seats] == ["Red", "Blue"]
        assert [seat.name for seat in hosted.seats] == ["Ada", "Bo"]
        bo = HostedTableClient(store, store.id_of(hosted.code), fingerprint("bo"))
        play(bo, bo.game.moves(1)[0])
        assert [move.seat for move in stored_game(bo).history] == [0, 1]
        ada = HostedTableClient(store, waiting.id, fingerprint("ada"))
        ada.start(fill_with="random")
        assert ada.game.players == ("Ada", "Bot 1", "Bot 2", "Bot 3")


def test_an_older_schema_is_brought_up_to_date_and_a_newer_is_refused(store, location, monkeypatch):
    table = pass_and_play(store).table
    with monkeypatch.context() as newer:
        newer.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "CREATE TABLE more (x TEXT)"])
        with closing(Store(location)) as upgraded:
            assert upgraded.db.run("SELECT x FROM more") == []
            assert upgraded.table(table.id) == table
    with pytest.raises(StoreError, match="newer Lore Widgets"):
        Store(location)


def test_a_backup_restores_what_was_lost_and_undoes_no_move(store, location, tmp_path):
    lost, (ada, bo) = pass_and_play(store), started(store, "ada", "bo")
    assert back_up(location, tmp_path / "backup") == Report(games=2)
    store.delete(lost.table.id)
    play(ada, ada.game.moves(0)[0])
    assert restore(location, tmp_path / "backup") == Report(games=1)
    assert stored_game(lost).to_bytes() == lost.game.to_bytes()
    assert len(stored_game(bo).history) == 1


def test_a_backup_moves_a_site_to_another_store(store, location):
    assert restore(location, VERSION_1) == Report(games=3)
    _, hosted, _ = store.tables_of(fingerprint("ada"), 9)
    assert HostedTableClient(store, store.id_of(hosted.code), fingerprint("bo")).seat == 1


def test_a_backup_replaces_no_file(location, tmp_path):
    (tmp_path / "precious").write_text("precious")
    with pytest.raises(StoreError, match="already exists"):
        back_up(location, tmp_path / "precious")


@pytest.mark.parametrize("size", [0, 9, 30_000])
def test_what_is_not_a_whole_backup_is_refused(tmp_path, size):
    (tmp_path / "backup").write_bytes(VERSION_1.read_bytes()[:size])
    with pytest.raises(StoreError, match="backup is damaged, or is not a Lore Widgets backup"):
        restore(str(tmp_path / "store.sqlite"), tmp_path / "backup")


def test_what_is_not_a_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("notes " * 99)
    with pytest.raises(StoreError, match="not a Lore Widgets database"):
        Store(str(tmp_path / "notes"))
    assert (tmp_path / "notes").read_text() == "notes " * 99


def test_no_step_of_a_move_scans_a_table(tmp_path):
    """So a move costs the same however many games are stored."""
    path = tmp_path / "store.sqlite"
    ada, _ = started(store := Store(str(path)), "ada", "bo")
    queries = []
    run = store.db.run
    store.db.run = lambda *query: queries.append(query) or run(*query)
    play(ada, ada.game.moves(0)[0])
    ada.refresh(), ada.presence.renew(), ada.presence.attendance(), stored_game(ada)
    with closing(sqlite3.connect(path)) as file:
        plans = [file.execute(f"EXPLAIN QUERY PLAN {q}", v).fetchall() for q, *v in queries]
    assert "SEARCH tables" in str(plans)
    assert "SCAN" not in str(plans)
