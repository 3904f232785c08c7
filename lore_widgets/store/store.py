"""Reading and writing tables. Who may change what is decided in ``visit`` and ``hosting``."""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from lore_widgets.core import saves
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.games import rules_of
from lore_widgets.store import waits
from lore_widgets.store.database import Database, StoreError
from lore_widgets.store.records import Recipe, Table, new_code
from lore_widgets.store.sqlite import Sqlite
from lore_widgets.store.waits import Wait

KEPT_DAYS = 90
MOST_TABLES = 200
"""For one visitor, not counting those that are kept for ever."""

_read_table = msgspec.json.Decoder(Table).decode


class NoSuchTable(LoreError):
    def __init__(self) -> None:
        super().__init__(
            "There is no such game here. It may have been deleted, or begun in another browser; "
            f"a shared server also clears a table after {KEPT_DAYS} days without a move."
        )


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def connect(location: str) -> Database:
    """The database at a ``postgresql://`` URL, a ``sqlite:///`` URL or a path."""
    if is_postgres(location):
        try:
            from lore_widgets.store.postgres import Postgres
        except ImportError as error:
            advice = "pip install 'lore-widgets[postgres]'"
            raise StoreError(f"PostgreSQL needs its driver: {advice}") from error
        return Postgres(location)
    path = location.removeprefix("sqlite:///")
    if "://" in path:
        raise StoreError("A store is a postgresql://… URL, a sqlite:///… URL or a file's path.")
    return Sqlite(Path(path).expanduser())


class Store:
    def __init__(self, location: str) -> None:
        self.db = connect(location)
        self.db.migrate()

    def close(self) -> None:
        self.db.close()

    def secret(self) -> str:
        """Random text that every server of this store shares, for signing cookies."""
        return str(self.db.run("SELECT secret FROM site")[0][0])

    def add(self, table: Table, contents: Game | Recipe) -> None:
        """Store a pass-and-play game, or a hosted table that waits for its players."""
        with self.db.transaction():
            self.db.lock(f"owner {table.owner}")
            query = "SELECT count(*) FROM tables WHERE owner = ? AND kept_until IS NOT NULL"
            if not table.lasting and self.db.run(query, table.owner)[0][0] >= MOST_TABLES:
                raise LoreError(f"You have {MOST_TABLES} games here. Delete one to start another.")
            if isinstance(contents, Recipe):
                table.code = self.unused_code()
            table.touched = time.time()
            self.write(table)
            if isinstance(contents, Recipe):
                self._put(table, "recipe", msgspec.json.encode(contents))
            else:
                self.put_game(table, contents)
                self.write(table)

    def table(self, table_id: str, *, lock: bool = False) -> Table:
        query = f"SELECT record FROM tables WHERE id = ? {self.db.LOCK_ROW if lock else ''}"
        rows = self.db.run(query, table_id) if table_id.isalnum() else []
        if not rows:
            raise NoSuchTable
        return _read_table(rows[0][0])

    def version(self, table_id: str) -> int | None:
        rows = self.db.run("SELECT version FROM tables WHERE id = ?", table_id)
        return rows[0][0] if rows else None

    def id_of(self, code: str) -> str | None:
        """The table with a code, however it was typed."""
        letters = "".join(filter(str.isalnum, code)).upper()
        rows = self.db.run("SELECT id FROM tables WHERE code = ?", letters)
        return rows[0][0] if rows else None

    def unused_code(self) -> str:
        self.db.lock("codes")
        return next(code for code in iter(new_code, None) if self.id_of(code) is None)

    def tables_of(self, visitor: str, most: int, *, every_local: bool = False) -> list[Table]:
        """Those that a visitor began or sits at, newest first, or all pass-and-play games too."""
        rows = self.db.run(
            "SELECT record FROM tables WHERE id IN (SELECT table_id FROM members WHERE visitor = ?)"
            f" {'OR code IS NULL' if every_local else ''} ORDER BY touched DESC LIMIT ?",
            *(visitor, most),
        )
        return [_read_table(record) for (record,) in rows]

    @contextmanager
    def changing(self, table_id: str) -> Iterator[Table]:
        """The latest table, which nobody else can change until what is done to it is stored."""
        with self.db.transaction():
            table = self.table(table_id, lock=True)
            yield table
            table.version += 1
            table.touched = time.time()
            self.write(table)
            self.db.announce(table_id)

    def write(self, table: Table) -> None:
        kept_until = None if table.lasting else table.touched + KEPT_DAYS * 24 * 3600
        self.db.run(
            "INSERT INTO tables (id, code, owner, version, touched, kept_until, record)"
            " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
            " owner = excluded.owner, version = excluded.version, touched = excluded.touched,"
            " kept_until = excluded.kept_until, record = excluded.record",
            *(table.id, table.code, table.owner, table.version, table.touched, kept_until),
            msgspec.json.encode(table).decode(),
        )
        members = {table.owner, *(seat.holder for seat in table.seats if seat.holder)}
        query = "SELECT visitor FROM members WHERE table_id = ?"
        if members != {visitor for (visitor,) in self.db.run(query, table.id)}:
            self.db.run("DELETE FROM members WHERE table_id = ?", table.id)
            for visitor in members:
                self.db.run("INSERT INTO members VALUES (?, ?)", table.id, visitor)
        waits.note(self.db, table)

    def waits(self, before: float) -> list[Wait]:
        """The unannounced waits for a person that began before a time, longest first."""
        found = []
        for table_id, saves_then, since in waits.unannounced(self.db, before):
            with suppress(NoSuchTable):
                if (table := self.table(table_id)).saves == saves_then:
                    found.append(Wait(table, since))
        return found

    def claim_wait(self, wait: Wait) -> bool:
        """Mark a wait as announced. True for one caller only, and for none once it has ended."""
        return waits.claim(self.db, wait)

    def game(self, table: Table) -> Game:
        """It was checked on its way in, so it is opened without the audit that a file gets."""
        rules, save = saves.decode(self._get(table, "save"), rules_of)
        return Game(rules, save.state, save)

    def winners(self, table: Table) -> list[str]:
        result = saves.result_in(self._get(table, "save"))
        return result.winners if result else []

    def put_game(self, table: Table, game: Game) -> None:
        """Call it inside ``changing``."""
        data = game.to_bytes()
        if len(data) > saves.LARGEST_SAVE:
            raise LoreError(f"This game has outgrown a save's {saves.LARGEST_SAVE >> 20} MB.")
        self._put(table, "save", data)
        table.saves += 1
        table.moves = len(game.history)
        table.waiting = game.waiting
        table.outcome = game.result.reason if game.result else None

    def recipe(self, table: Table) -> Recipe:
        return msgspec.json.decode(self._get(table, "recipe"), type=Recipe)

    def delete(self, table_id: str) -> None:
        with self.db.transaction():
            self.db.run("DELETE FROM tables WHERE id = ?", table_id)
            self.db.announce(table_id)

    def sweep(self, now: float) -> int:
        """Clear away whatever has expired. Gives the number of tables."""
        self.db.run("DELETE FROM attempts WHERE until < ?", now)
        self.db.run("DELETE FROM presence WHERE until < ?", now)
        return len(self.db.run("DELETE FROM tables WHERE kept_until < ? RETURNING id", now))

    def _put(self, table: Table, kind: str, body: bytes) -> None:
        self.db.run(
            "INSERT INTO documents (table_id, kind, body) VALUES (?, ?, ?)"
            " ON CONFLICT (table_id, kind) DO UPDATE SET body = excluded.body",
            *(table.id, kind, zlib.compress(body, 1)),
        )

    def _get(self, table: Table, kind: str) -> bytes:
        query = "SELECT body FROM documents WHERE table_id = ? AND kind = ?"
        if not (rows := self.db.run(query, table.id, kind)):
            raise NoSuchTable
        return zlib.decompress(rows[0][0])
