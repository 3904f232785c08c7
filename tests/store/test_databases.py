"""What is peculiar to SQLite, and to PostgreSQL."""

import random
import sqlite3
import time
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest

from lore_widgets.store import sqlite
from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store
from tests.store.party import at_once, pass_and_play, play, started, stored_game


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        Store(str(tmp_path / "store.sqlite"))
    assert list(tmp_path.iterdir()) == []


def test_sqlite_asks_for_each_commit_to_reach_the_disk(tmp_path):
    with closing(Store(str(tmp_path / "store.sqlite"))) as store:
        assert store.db.run("PRAGMA fullfsync") == [(1,)]
        assert store.db.run("PRAGMA synchronous") == [(2,)]


def test_nobody_can_commit_during_a_checkpoint(tmp_path, monkeypatch):
    """That is the race behind SQLite's WAL-reset bug."""
    path, attempts, open_file = tmp_path / "store.sqlite", [], sqlite.open_file

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, timeout=0)) as other:
                try:
                    attempts.append(other.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError as error:
                    attempts.append(error.sqlite_errorname)

    def watched(path):
        connection = open_file(path)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite, "open_file", watched)
    with closing(Store(str(path))) as store:
        assert store.db.run("PRAGMA wal_autocheckpoint") == [(0,)]
        for _ in range(10):
            store.db.run("INSERT INTO attempts VALUES (?, 0)", "x" * 2**19)
    assert set(attempts) == {"SQLITE_BUSY"}


def test_the_write_ahead_log_stays_short_among_many_writers(tmp_path):
    path, sizes = tmp_path / "store.sqlite", []

    def write(client):
        for number in range(40):
            client.store.put_document(client.table, client.visitor, random_bytes(number))
            sizes.append((tmp_path / "store.sqlite-wal").stat().st_size)

    with closing(Store(str(path))) as store:
        table = pass_and_play(store).table
        assert at_once(str(path), table, [(name, write) for name in "abcd"]) == []
        assert store.db.run("PRAGMA integrity_check") == [("ok",)]
        assert {store.document(table, name) for name in "abcd"} == {random_bytes(39)}
    assert sqlite.WAL_BYTES / 2 < max(sizes) < sqlite.WAL_BYTES * 3


def random_bytes(seed):
    return random.Random(seed).randbytes(2**17)


def test_the_first_request_of_each_kind_after_a_restart_of_postgres_works(postgres):
    url = postgres.new_database()
    with ExitStack() as stack:
        mover, reader, writer, sweeper = (stack.enter_context(closing(Store(url))) for _ in "1234")
        ada, _ = started(mover, "ada", "bo")
        postgres.stop()
        postgres.start()
        play(ada, ada.game.moves(0)[0])
        assert reader.table(ada.table.id).moves == len(stored_game(ada).history) == 1
        writer.db.run("INSERT INTO attempts VALUES ('once', ?)", time.time() + 600)
        assert sweeper.sweep(time.time()) == 0
        assert reader.db.run("SELECT who FROM attempts") == [("once",)]


def test_a_write_whose_answer_is_lost_is_not_made_again(postgres, monkeypatch):
    execute = psycopg.Connection.execute

    def cut_off_after_committing(connection, query, *values):
        cursor = execute(connection, query, *values)
        if query == b"COMMIT":
            execute(connection, "SELECT pg_terminate_backend(pg_backend_pid())")
        return cursor

    with closing(Store(postgres.new_database())) as store:
        with monkeypatch.context() as faulty:
            faulty.setattr(psycopg.Connection, "execute", cut_off_after_committing)
            with pytest.raises(StoreError):
                store.db.run("INSERT INTO attempts VALUES ('once', 0)")
        assert store.db.run("SELECT who FROM attempts") == [("once",)]


def test_half_a_transaction_is_never_carried_on_to_a_new_connection(postgres):
    with closing(Store(postgres.new_database())) as store:
        with pytest.raises(StoreError), store.db.transaction():  # noqa: PT012
            store.db.run("INSERT INTO attempts VALUES ('first half', 0)")
            with suppress(StoreError):
                store.db.run("SELECT pg_terminate_backend(pg_backend_pid())")
            store.db.run("INSERT INTO attempts VALUES ('second half', 0)")
        assert store.db.run("SELECT who FROM attempts") == []


@pytest.mark.parametrize(("encoding", "client"), [("SQL_ASCII", ""), ("UTF8", "LATIN1")])
def test_any_name_can_join_whatever_the_clients_encoding(postgres, monkeypatch, encoding, client):
    monkeypatch.setenv("PGCLIENTENCODING", client)
    with closing(Store(postgres.new_database(encoding))) as store:
        code = started(store, "zoë", "李")[0].table.code
        assert store.game(store.table(store.id_of(code))).players == ("Zoë", "李")


def test_a_move_that_a_lock_holds_up_is_refused_and_can_be_made_later(postgres):
    with closing(Store(url := postgres.new_database())) as store:
        ada, _ = started(store, "ada", "bo")
        assert store.db.run("SELECT current_setting('lock_timeout')") == [("5s",)]
        store.db.run("SET lock_timeout = '10ms'")
        with psycopg.connect(url) as admin:
            admin.execute("UPDATE tables SET touched = touched")
            with pytest.raises(StoreError, match="another program has locked it"):
                play(ada, ada.game.moves(0)[0])
        play(ada, ada.game.moves(0)[0])
        assert len(stored_game(ada).history) == 1


def test_a_connection_does_not_stay_read_only_once_its_database_is_not(postgres):
    with closing(Store(postgres.new_database())) as store:
        ada, _ = started(store, "ada", "bo")
        store.db.run("SET default_transaction_read_only = on")
        with pytest.raises(StoreError, match="read-only just now"):
            play(ada, ada.game.moves(0)[0])
        play(ada, ada.game.moves(0)[0])
        assert len(stored_game(ada).history) == 1


def test_a_role_with_no_grants_is_told_which_table_it_cannot_read(postgres):
    with closing(Store(url := postgres.new_database())) as store:
        store.db.run("CREATE ROLE stranger LOGIN")
    with pytest.raises(StoreError, match="permission denied for table site"):
        Store(url.replace("lore@", "stranger@"))


def test_a_latin1_database_is_refused_untouched(postgres):
    url = postgres.new_database("LATIN1")
    with pytest.raises(StoreError, match="encoding is LATIN1, which cannot hold every"):
        Store(url)
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT to_regclass('site')").fetchall() == [(None,)]
