"""One bad game harms no other, is named, and is mended by a restore."""

import copy
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from lore_widgets.cli import main
from lore_widgets.store.backup import Report, back_up, restore
from lore_widgets.store.damage import DamagedGame
from lore_widgets.store.database import StoreError
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.leaves import Leaves
from lore_widgets.store.store import Store
from tests.store.party import lobby, pass_and_play, play, started, stored_game
from tests.store.test_migration import FIXTURES

PAGE = 4096
PARTS = ["record", "recipe", "save"]


def spoil(store, table_id, part, at=None):
    """Flip one bit. In a record it is by default in a name, which leaves the JSON valid."""
    if part == "record":
        name, column, where = "tables", "record", "id = ?"
    else:
        name, column, where = "documents", "body", f"table_id = ? AND kind = '{part}'"
    [(stored,)] = store.db.run(f"SELECT {column} FROM {name} WHERE {where}", table_id)
    data = bytearray(stored.encode() if part == "record" else stored)
    usual = data.find(b'"name":"') + 9 if part == "record" else len(data) // 2
    data[usual if at is None else at % len(data)] ^= 1
    spoilt = data.decode() if part == "record" else bytes(data)
    store.db.run(f"UPDATE {name} SET {column} = ? WHERE {where}", spoilt, table_id)


def games_in(location):
    with closing(Store(str(location))) as store:
        tables = [store.table(table_id) for table_id in store.ids()]
        return {table.id: (table.code, table.seats, store.documents(table)) for table in tables}


def make_moves(visits, moves):
    for _ in range(moves):
        visits[0].refresh()
        game = visits[0].game
        play(visits[game.to_act], game.moves()[-1])


@pytest.mark.parametrize("part", PARTS)
def test_a_flipped_bit_is_noticed_wherever_it_is(store, part):
    table = started(store, "ada", "bo")[0].table
    with store.db.transaction():
        for at in [0, -1, *random.Random(0).sample(range(10**6), 60)]:
            spoil(store, table.id, part, at)
            with pytest.raises(DamagedGame, match=f"Game {table.id[:8]} is damaged"):
                store.documents(store.table(table.id))
            spoil(store, table.id, part, at)
    assert store.is_sound(store.table(table.id))


@pytest.mark.parametrize("part", PARTS)
def test_a_damaged_game_is_listed_beside_the_sound_and_logged_once(store, part, caplog):
    sound, bad = pass_and_play(store).table, started(store, "ada", "bo")[0].table
    spoil(store, bad.id, part)
    for _ in range(2):
        listed = [(each.id, each.code, store.is_sound(each)) for each in store.tables_of("ada", 9)]
        assert listed == [(bad.id, bad.code, False), (sound.id, None, True)]
    assert caplog.messages == [f"Game {bad.id[:8]} has a damaged {part}. Restore it from a backup."]


@pytest.mark.parametrize("part", PARTS)
def test_the_commands_name_a_damaged_game_and_mend_it(store, location, part, tmp_path, capsys):
    def run(command, name):
        try:
            main([command, str(tmp_path / name), "--store", location])
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()

    sound, bad = pass_and_play(store).table, started(store, "ada", "bo")[0].table
    before, named = games_in(location), f"{bad.id[:8]} (lore; table {bad.code}; Ada, Bo)"
    assert run("backup", "good") == (0, f"Games backed up to {tmp_path / 'good'}: 2\n", "")
    spoil(store, bad.id, part)

    status, _, errors = run("backup", "later")
    assert (status, errors.count("\n")) == (3, 1)
    assert f"Game {named} is damaged" in errors
    assert games_in(tmp_path / "later")[sound.id] == before[sound.id]
    if part != "record":
        assert bad.id not in games_in(tmp_path / "later")
        status, _, errors = run("restore", "later")
        assert (status, f"Game {named} is still damaged" in errors) == (3, True)

    restored = f"Mended game {named}.\nGames restored from {tmp_path / 'good'}: 1\n"
    assert run("restore", "good") == (0, restored, "")
    assert games_in(location) == before


@pytest.mark.parametrize("part", ["record", "recipe"])
@pytest.mark.parametrize("backed_up", ["in the lobby", "in play"])
def test_mending_undoes_no_move_while_the_save_is_sound(store, location, tmp_path, part, backed_up):
    ada, bo = visits = lobby(store, "ada", "bo")
    back_up(location, tmp_path / "in the lobby")
    ada.start()
    back_up(location, tmp_path / "in play")
    make_moves(visits, 5)
    behind = copy.copy(ada)
    behind.table, behind.game = copy.copy(ada.table), ada.game.at(0)
    behind.table.version, behind.table.saves, behind.table.moves = 0, 1, 0
    before = games_in(location)
    spoil(store, ada.table.id, part)
    assert restore(location, tmp_path / backed_up).games == 1
    assert restore(location, tmp_path / "in play") == Report()
    assert games_in(location) == before
    assert behind.refresh()
    assert len(behind.game.history) == 5
    make_moves(visits, 1)
    assert store.table(ada.table.id).moves == len(stored_game(bo).history) == 6


def test_a_damaged_save_goes_back_to_its_backup_and_open_pages_follow(store, location, tmp_path):
    ada, _ = visits = started(store, "ada", "bo")
    for name in ("early", "late"):
        back_up(location, tmp_path / name)
        make_moves(visits, 3)
    ada.refresh()
    spoil(store, ada.table.id, "save")
    [repair] = restore(location, tmp_path / "early").repairs
    assert repair.endswith("which went back from move 7 to move 1.")
    assert (ada.refresh(), len(ada.game.history)) == (True, 0)
    assert restore(location, tmp_path / "late") == Report(games=1)
    assert (ada.refresh(), len(ada.game.history)) == (True, 3)


def test_a_page_that_slept_through_a_restore_sees_the_other_move(store, location, tmp_path):
    ada, bo = started(store, "ada", "bo")
    back_up(location, tmp_path / "backup")
    first, other, *_ = ada.game.moves(0)
    play(ada, first)
    bo.refresh()
    spoil(store, ada.table.id, "save")
    restore(location, tmp_path / "backup")
    play(ada, other)
    assert ada.table.version == bo.table.version
    assert (bo.refresh(), bo.game.history, bo.refresh()) == (True, [other], False)


def test_a_game_with_no_record_and_no_backup_keeps_its_moves(store, location, tmp_path):
    client = pass_and_play(store)
    play(client, client.game.moves()[0])
    spoil(store, client.table.id, "record")
    [damage] = back_up(location, tmp_path / "backup").damage
    assert "Its moves were saved, but not who held its seats" in damage
    assert restore(location, tmp_path / "backup").damage == []
    [table] = store.tables_of("ada", 9)
    assert HostedTableClient(store, table.id, "ada").save() == client.game.to_bytes()


def test_a_damaged_game_in_a_backup_is_named_and_never_restored(store, location, tmp_path):
    backup = shutil.copy(FIXTURES / "site-1.backup", tmp_path)
    with closing(Store(backup)) as file:
        bad = next(table for table in file.tables_of("ada", 9) if table.saves)
        spoil(file, bad.id, "save")
    report = restore(location, tmp_path / "site-1.backup")
    assert (report.games, store.version(bad.id)) == (5, None)
    assert [bad.id[:8] in line for line in report.damage] == [True]


def pages_of(path):
    """One page of each kind in each of the file's tables and indexes."""
    with closing(sqlite3.connect(path)) as file:
        return file.execute(
            "SELECT name, pagetype, max(pageno) FROM dbstat GROUP BY name, pagetype"
        ).fetchall()


def wreck(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(random.Random(page).randbytes(PAGE))


@pytest.mark.parametrize("version", [1, 2])
def test_whichever_page_is_damaged_a_backup_saves_the_rest_and_a_restore_mends(tmp_path, version):
    fixture, good = FIXTURES / f"site-{version}.sqlite", FIXTURES / f"site-{version}.backup"
    sound = shutil.copy(fixture, tmp_path / "sound")
    pages, before = pages_of(sound), games_in(sound)
    for name, kind, page in pages:
        wreck(path := shutil.copy(fixture, tmp_path / f"store-{page}"), page)
        if name in ("sqlite_schema", "sqlite_master"):
            with pytest.raises(StoreError, match="is damaged"):
                back_up(str(path), tmp_path / "none")
        else:
            report = back_up(str(path), backup := tmp_path / f"backup-{page}")
            saved = games_in(backup)
            harmed = [each for each in before if saved.get(each) != before[each]]
            assert report.damage
            assert all(each[:8] in str(report.damage) for each in harmed)
            if (name, kind) == ("tables", "leaf"):
                assert report.games == 4  # Every game that has begun.
            elif name == "documents":
                assert len(harmed) in {"overflow": [1], "leaf": [1, 2, 3], "internal": [0]}[kind]
            else:
                assert harmed == []
        assert restore(str(path), good).damage == []
        assert games_in(path) == before
        assert len(list(tmp_path.glob(f"store-{page}.damaged-*[0-9]"))) == 1


def test_a_damaged_page_hides_only_its_own_games_and_no_file_in_use_is_rebuilt(tmp_path):
    path = tmp_path / "store.sqlite"
    with closing(Store(str(path))) as store:
        with store.db.transaction():
            ids = [pass_and_play(store).table.id for _ in range(60)]
        secret = store.secret()
    back_up(str(path), tmp_path / "good")
    wreck(path, next(page for *which, page in pages_of(path) if which == ["tables", "leaf"]))
    with closing(Store(str(path))) as server:
        for every_local in (False, True):
            listed = server.tables_of("ada", 99, every_local=every_local)
            assert {table.id for table in listed} == set(ids)
            assert 45 <= sum(map(server.is_sound, listed)) < 60
        client = HostedTableClient(server, ids[0], "ada")
        play(client, client.game.moves()[0])
        assert back_up(str(path), tmp_path / "later").games == 60
        with pytest.raises(StoreError, match="Stop the server, then restore again"):
            restore(str(path), tmp_path / "good")
    assert restore(str(path), tmp_path / "good").damage == []
    with closing(Store(str(path))) as store:
        assert sum(map(store.is_sound, store.tables_of("ada", 99))) == 60
        assert (store.table(client.table.id).moves, store.secret()) == (1, secret)


def test_a_damaged_schema_version_is_refused_and_then_mended(tmp_path):
    path = shutil.copy(FIXTURES / "site-2.sqlite", tmp_path)
    before = games_in(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE site SET version = NULL")
    with pytest.raises(StoreError, match="schema version is damaged"):
        Store(path)
    assert restore(path, FIXTURES / "site-2.backup").damage == []
    assert games_in(path) == before


def test_the_leaves_hold_just_the_rows_that_sql_gives():
    chance = random.Random(0)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
        file.execute("PRAGMA secure_delete = OFF")
        file.execute("CREATE TABLE things (name, number, fraction, data, absent)")
        for size in [*range(3990, 4110), *chance.sample(range(20_000), 200)]:
            number = chance.choice([0, 1, -1]) * chance.getrandbits(chance.randrange(63))
            values = ("李" * (size % 9), number, chance.random(), chance.randbytes(size))
            file.execute("INSERT INTO things VALUES (?, ?, ?, ?, NULL)", values)
        file.execute("DELETE FROM things WHERE rowid BETWEEN 150 AND 250")
        rows = [(row[0], row[1:]) for row in file.execute("SELECT rowid, * FROM things")]
        assert sorted(Leaves(file.serialize()).rows()) == rows
