"""Stores and backups of every version of the schema, as ``fixtures/write.py`` left them."""

import json
import shutil
import sqlite3
import time
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import psycopg
import pytest

from lore_widgets.store.backup import Report, back_up, restore
from lore_widgets.store.class_records import Result
from lore_widgets.store.database import MIGRATIONS, StoreError
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.store import Store, connect
from tests.store.party import TAUGHT, pass_and_play, play, results_in, stored_game, taught

FIXTURES = Path(__file__).parent / "fixtures"

every_version = pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))


def as_written(connection):
    """Each record and document, read with no code of ours."""
    records = connection.execute("SELECT id, record FROM tables").fetchall()
    documents = connection.execute("SELECT table_id, kind, body FROM documents").fetchall()
    return {
        table: (json.loads(record), {k: zlib.decompress(b) for t, k, b in documents if t == table})
        for table, record in records
    }


def load(version, location):
    """Put a fixture where a store will look for it. Gives its secret and its games."""
    if location.startswith("postgres"):
        connection = psycopg.connect(location, autocommit=True)
        connection.execute((FIXTURES / f"site-{version}.sql").read_text(encoding="utf-8"))
        connection.execute("RESET search_path")
    else:
        connection = sqlite3.connect(shutil.copy(FIXTURES / f"site-{version}.sqlite", location))
    with closing(connection):
        return connection.execute("SELECT secret FROM site").fetchone()[0], as_written(connection)


def check_nothing_is_lost(store, written):
    listed = store.tables_of("ada", 99)
    assert len(listed) == len(written) == 6
    for table in listed:
        record, documents = written[table.id]
        assert record.items() <= json.loads(msgspec.json.encode(table)).items()
        assert store.documents(table) == documents
        assert not table.hosted or store.id_of(table.code) == table.id
    [finished] = [table for table in store.tables_of("zoë", 99) if table.outcome]
    assert store.winners(finished) == store.game(finished).result.winners != []
    assert len(store.waits(before=time.time())) == 1

    under_way = [table for table in listed if table.saves and not table.outcome]
    assert len(under_way) == 3
    for table in under_way:
        check_play_goes_on(store, table)


def check_classes(store, version):
    """Classes came with version 3. A store from before then can have one once it is upgraded."""
    if version < 3:
        taught(store)
    [record] = store.classes.taught_by("teacher")
    assert (record.title, store.classes.with_code(record.code)) == ("Year 9", record)
    assert results_in(store, record) == TAUGHT
    store.classes.note("zoë", "6/Two dice", Result.with_solution)
    assert store.classes.student_at(record, "zoë").results["6/Two dice"].stars == 1


def check_play_goes_on(store, table):
    """An undo replays the whole history, so it shows that all of that is there too."""
    game = store.game(table)
    assert len(game.history) == table.moves == 30
    while not game.can_undo():
        game.play(game.moves()[0])
    moves = len(game.history)
    game.undo()
    assert len(game.history) == moves - 1
    seat = table.waiting[0]
    client = HostedTableClient(store, table.id, table.seats[seat].holder or table.owner)
    play(client, move := client.game.moves(seat)[0], for_bot=seat in table.bots)
    assert stored_game(client).history[30] == move


@every_version
def test_a_store_opens_with_nothing_lost(version, location):
    secret, written = load(version, location)
    with closing(Store(location)) as store:
        assert store.secret() == secret
        check_nothing_is_lost(store, written)
        check_classes(store, version)


@every_version
def test_a_backup_is_restored_with_nothing_lost_and_left_as_it_was(version, store, location):
    backup = FIXTURES / f"site-{version}.backup"
    before = backup.read_bytes()
    with closing(sqlite3.connect(backup)) as file:
        written = as_written(file)
    assert restore(location, backup) == Report(games=6, classes=int(version >= 3))
    check_nothing_is_lost(store, written)
    check_classes(store, version)
    assert backup.read_bytes() == before


@every_version
def test_a_store_is_backed_up_whole_and_left_as_its_own_servers_need_it(
    version, location, tmp_path
):
    _, written = load(version, location)
    assert back_up(location, tmp_path / "backup") == Report(games=6, classes=int(version >= 3))
    with closing(connect(location)) as db:
        assert db.run("SELECT version FROM site") == [(version,)]
    with closing(Store(str(tmp_path / "backup"))) as backup:
        check_nothing_is_lost(backup, written)
        check_classes(backup, version)


def test_a_backup_of_the_wrong_place_fails_and_makes_nothing(location, tmp_path):
    url = location if "://" in location else f"sqlite:///{location}"
    for _ in range(2):
        with pytest.raises(StoreError, match="No games are kept"):
            back_up(url, tmp_path / "backup")
    assert not any(tmp_path.iterdir())


def test_an_upgraded_record_gains_a_checksum(location):
    load(1, location)
    with closing(Store(location)) as store:
        store.db.run("UPDATE tables SET record = replace(record, 'Red', 'Rex')")
        assert sum(not store.is_sound(table) for table in store.tables_of("ada", 99)) == 2


def test_a_server_of_version_1_that_is_left_running_can_delete_no_game(store):
    with pytest.raises(StoreError, match="expires"):
        store.db.run("DELETE FROM tables WHERE expires < ? RETURNING id", time.time())


def test_a_store_that_was_never_closed_is_restored_with_its_latest_games(tmp_path):
    with closing(Store(str(tmp_path / "live.sqlite"))) as live:
        pass_and_play(live)
        (crashed := tmp_path / "crashed").mkdir()
        for file in tmp_path.glob("live.*"):
            shutil.copy(file, crashed)
    before = {file: file.read_bytes() for file in crashed.iterdir()}
    assert restore(str(tmp_path / "new.sqlite"), crashed / "live.sqlite").games == 1
    assert {file: file.read_bytes() for file in crashed.iterdir()} == before


def test_a_stray_row_in_an_older_store_stops_no_other_game(tmp_path):
    load(1, older := str(tmp_path / "older.sqlite"))
    with closing(sqlite3.connect(older, isolation_level=None)) as file:
        file.execute("DELETE FROM tables WHERE id = (SELECT min(table_id) FROM documents)")
    assert restore(str(tmp_path / "new.sqlite"), Path(older)).games == 5


def test_a_store_that_is_locked_is_not_called_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr("lore_widgets.store.sqlite.BUSY_SECONDS", 0)
    load(1, location := str(tmp_path / "store.sqlite"))
    with closing(sqlite3.connect(location)) as file:
        file.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked"):
            back_up(location, tmp_path / "backup")
