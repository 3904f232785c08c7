"""Reading and writing tables. Who may change what is decided in ``client`` and ``hosting``."""

import logging
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from lore_widgets.core import saves
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.games import game_from_trusted_bytes
from lore_widgets.store import changes, waits
from lore_widgets.store.changes import Steps
from lore_widgets.store.classes import Classes
from lore_widgets.store.damage import DamagedGame, read_document, read_row
from lore_widgets.store.database import DamagedStore, Database, StoreError
from lore_widgets.store.expiry import KEPT_DAYS, Sweeper, kept_until
from lore_widgets.store.records import GameSettings, TableRecord, code_in, new_code
from lore_widgets.store.sqlite import Sqlite
from lore_widgets.store.waits import Wait

MOST_TABLES = 200
"""For one visitor, not counting those that are kept for ever."""
ROW = "id, code, owner, record, checksum"

log = logging.getLogger("lore_widgets")


class NoSuchTable(LoreError):
    def __init__(self) -> None:
        super().__init__(
            "There is no such game here. It may have been deleted, or begun in another browser; "
            f"a shared server also clears tables left for over {KEPT_DAYS} days without a move."
        )


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def file_of(location: str) -> Path | None:
    """The file that a ``sqlite:///`` URL or a path names. A ``postgresql://`` URL has none."""
    if is_postgres(location):
        return None
    path = location.removeprefix("sqlite:///")
    if "://" in path or path.startswith(("postgresql:", "postgres:")):
        raise StoreError("A store is a postgresql://… URL, a sqlite:///… URL or a file's path.")
    return Path(path).expanduser()


def connect(location: str) -> Database:
    if path := file_of(location):
        return Sqlite(path)
    try:
        from lore_widgets.store.postgres import Postgres
    except ImportError as error:
        advice = "pip install 'lore-widgets[postgres]'"
        raise StoreError(f"PostgreSQL needs its driver: {advice}") from error
    return Postgres(location)


def summarise(table: TableRecord, game: Game, save: bytes, steps: Steps | None = None) -> None:
    """Bring a record into line with a new save of its game, which the steps led to if given."""
    table.changes = changes.latest_after(table, game, steps)
    table.save_checksum = zlib.crc32(save)
    table.saves += 1
    table.moves = game.move_count
    table.waiting = game.waiting
    table.outcome = game.result.reason if game.result else None


class Store:
    """Whatever reads a game checks it, and raises ``DamagedGame`` for that game alone."""

    def __init__(self, location: str) -> None:
        self.db = connect(location)
        self.classes = Classes(self.db)
        self._sweeper = Sweeper(self.db)
        self._logged_as_damaged: set[str] = set()
        try:
            if self.db.migrate():
                self._rewrite_records()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.db.close()

    def secret(self) -> str:
        """Random text that every server of this store shares, for signing cookies."""
        return str(self.db.run("SELECT secret FROM site")[0][0])

    def add(self, table: TableRecord, contents: Game | GameSettings) -> None:
        """Store a pass-and-play game, or a hosted table that waits for its players."""
        with self.db.transaction():
            self.db.lock(f"owner {table.owner}")
            query = "SELECT count(*) FROM tables WHERE owner = ? AND kept_until IS NOT NULL"
            if not table.lasting and self.db.run(query, table.owner)[0][0] >= MOST_TABLES:
                raise LoreError(f"You have {MOST_TABLES} games here. Delete one to start another.")
            if isinstance(contents, GameSettings):
                table.code = self.unused_code()
            table.touched = time.time()
            self.write(table)
            if isinstance(contents, GameSettings):
                self.put_settings(table, contents)
            else:
                self.put_game(table, contents)
                self.write(table)

    def table(self, table_id: str, *, lock: bool = False) -> TableRecord:
        if not (rows := self._row(table_id, lock=lock)):
            raise NoSuchTable
        return self._unless_placeholder(read_row(*rows[0]))

    def version(self, table_id: str, *, lock: bool = False) -> int | None:
        query = f"SELECT version FROM tables WHERE id = ? {self.db.LOCK_ROW if lock else ''}"
        rows = self.db.run(query, table_id)
        return rows[0][0] if rows else None

    def is_latest(self, table: TableRecord) -> bool:
        """The version alone cannot tell, since a restore may wind it back to be counted again."""
        rows = self.db.run("SELECT version, touched FROM tables WHERE id = ?", table.id)
        return rows == [(table.version, table.touched)]

    def id_of(self, code: str) -> str | None:
        """The table with a code, however it was typed."""
        rows = self.db.run("SELECT id FROM tables WHERE code = ?", code_in(code))
        return rows[0][0] if rows else None

    def unused_code(self) -> str:
        self.db.lock("codes")
        return next(code for code in iter(new_code, None) if self.id_of(code) is None)

    def tables_of(self, visitor: str, most: int, *, every_local: bool = False) -> list[TableRecord]:
        """Those that a visitor began or sits at, newest first, or all pass-and-play games too.

        One whose record is damaged is there as its placeholder, with no game and no seats.
        """
        theirs = "SELECT table_id FROM members WHERE visitor = ?"
        try:
            rows = self.db.run(
                f"SELECT {ROW} FROM tables WHERE id IN ({theirs})"
                f" {'OR code IS NULL' if every_local else ''} ORDER BY touched DESC LIMIT ?",
                *(visitor, most),
            )
        except DamagedStore:  # One at a time, then, so that a bad page hides only its own games.
            own = {table_id for (table_id,) in self.db.run(theirs, visitor)}
            rows = [row for each in (self.ids() if every_local else own) for row in self._row(each)]
            tables = [read_row(*row) for row in rows]
            listed = [table for table in tables if table.id in own or not table.hosted]
            return sorted(listed, key=lambda table: -table.touched)[:most]
        return [read_row(*row) for row in rows]

    def is_sound(self, table: TableRecord) -> bool:
        """Whether all of a listed table can be read."""
        with suppress(DamagedGame, NoSuchTable):
            return bool(self.documents(self._unless_placeholder(table)))
        return False

    def ids(self) -> list[str]:
        return [str(table_id) for (table_id,) in self.db.run("SELECT id FROM tables ORDER BY id")]

    @contextmanager
    def changing(self, table_id: str) -> Iterator[TableRecord]:
        """The latest table, which nobody else can change until what is done to it is stored."""
        with self.db.transaction():
            table = self.table(table_id, lock=True)
            yield table
            table.version += 1
            table.touched = time.time()
            self.write(table)
            self.db.announce(table_id)

    def write(self, table: TableRecord) -> None:
        record = msgspec.json.encode(table)
        self.db.put(
            "tables",
            {"id": table.id},
            code=table.code,
            owner=table.owner,
            version=table.version,
            touched=table.touched,
            kept_until=kept_until(table),
            overdue_at=None,
            record=record.decode(),
            checksum=zlib.crc32(record),
        )
        members = table.members
        if members != self.members(table.id):
            self.db.run("DELETE FROM members WHERE table_id = ?", table.id)
            for visitor in members:
                self.db.run("INSERT INTO members VALUES (?, ?)", table.id, visitor)
        waits.note(self.db, table)

    def members(self, table_id: str) -> set[str]:
        """The visitors who list a table among their games."""
        query = "SELECT visitor FROM members WHERE table_id = ?"
        return {visitor for (visitor,) in self.db.run(query, table_id)}

    def waits(self, before: float) -> list[Wait]:
        """The unannounced waits for a person that began before a time, longest first."""
        found = []
        for table_id, saves_then, since in waits.unannounced(self.db, before):
            if (table := self._sound_table(table_id)) and table.saves == saves_then:
                found.append(Wait(table, since))
        return found

    def claim_wait(self, wait: Wait) -> bool:
        """Mark a wait as announced. True for one caller only, and for none once it has ended."""
        return waits.claim(self.db, wait)

    def game(self, table: TableRecord) -> Game:
        return game_from_trusted_bytes(self.document(table, "save"))

    def winners(self, table: TableRecord) -> list[str]:
        result = saves.result_in(self.document(table, "save"))
        return result.winners if result else []

    def put_game(self, table: TableRecord, game: Game, steps: Steps | None = None) -> None:
        """Call it inside ``changing``."""
        data = game.to_bytes()
        if len(data) > saves.LARGEST_SAVE:
            raise LoreError(f"This game has outgrown a save's {saves.LARGEST_SAVE >> 20} MB.")
        self.put_document(table, "save", data)
        summarise(table, game, data, steps)

    def settings(self, table: TableRecord) -> GameSettings:
        return msgspec.json.decode(self.document(table, "recipe"), type=GameSettings)

    def put_settings(self, table: TableRecord, settings: GameSettings) -> None:
        self.put_document(table, "recipe", msgspec.json.encode(settings))

    def delete(self, table_id: str) -> None:
        with self.db.transaction():
            self.db.run("DELETE FROM tables WHERE id = ?", table_id)
            self.db.announce(table_id)

    def sweep(self, now: float) -> int:
        """Clear away whatever has expired. Gives the number of tables. Call it every hour or so."""
        return self._sweeper.sweep(now, self._sound_table)

    def documents(self, table: TableRecord) -> dict[str, bytes]:
        """All that is stored of a table besides its record, by kind."""
        kinds = {"recipe": table.hosted, "save": table.saves}
        return {kind: self.document(table, kind) for kind, has in kinds.items() if has}

    def document(self, table: TableRecord, kind: str) -> bytes:
        query = "SELECT body, checksum FROM documents WHERE table_id = ? AND kind = ?"
        with suppress(DamagedStore):
            rows = self.db.run(query, table.id, kind)
            if rows and (contents := read_document(*rows[0])):
                return contents
            if self.version(table.id) is None:
                raise NoSuchTable
        raise self._damaged(table, kind)

    def put_document(self, table: TableRecord, kind: str, contents: bytes) -> None:
        body, key = zlib.compress(contents, 1), {"table_id": table.id, "kind": kind}
        self.db.put("documents", key, body=body, checksum=zlib.crc32(body))

    def _row(self, table_id: str, *, lock: bool = False) -> list[tuple[Any, ...]]:
        query = f"SELECT {ROW} FROM tables WHERE id = ? {self.db.LOCK_ROW if lock else ''}"
        try:
            return self.db.run(query, table_id) if table_id.isalnum() else []
        except DamagedStore:
            return [(table_id,)]

    def _unless_placeholder(self, table: TableRecord) -> TableRecord:
        if not table.game:
            raise self._damaged(table, "record")
        return table

    def _sound_table(self, table_id: str, *, lock: bool = False) -> TableRecord | None:
        with suppress(NoSuchTable, DamagedGame):
            return self.table(table_id, lock=lock)
        return None

    def _damaged(self, table: TableRecord, part: str) -> DamagedGame:
        if table.id not in self._logged_as_damaged:
            self._logged_as_damaged.add(table.id)
            log.error("Game %.8s has a damaged %s. Restore it from a backup.", table.id, part)
        return DamagedGame(table)

    def _rewrite_records(self) -> None:
        """After an upgrade, so that old tables gain whatever the new schema keeps beside them."""
        try:
            with self.db.transaction():
                for table_id in self.ids():
                    if table := self._sound_table(table_id, lock=True):
                        self.write(table)
        except DamagedStore as error:
            log.error("%s", error)
