"""Getting every game and class that can still be read out of a damaged SQLite file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lore_widgets.store.damage import read_record
from lore_widgets.store.database import DamagedStore, StoreError
from lore_widgets.store.leaves import Leaves
from lore_widgets.store.records import new_code
from lore_widgets.store.sqlite import ERRORS, open_file, store_error
from lore_widgets.store.store import Store

Row = tuple[Any, ...]

OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_CANTOPEN")
"""The errors that say nothing about what is in a file."""
WIDTHS = {
    "tables": (7, 9),
    "documents": (3, 4),
    "members": (2,),
    "classes": (4,),
    "teachers": (2,),
    "students": (5,),
}
"""How many columns a row has, in each version of the schema.

Tables that begin with the same id must differ in this, or their leaves cannot be told apart.
"""
PARENTS = {
    "documents": ("tables", "table_id"),
    "members": ("tables", "table_id"),
    "teachers": ("classes", "class_id"),
    "students": ("classes", "class_id"),
}
"""What each row belongs to, and the first column, which says to which."""


def has_schema(path: Path) -> bool:
    """Whether a file is a store whose list of tables and columns can be read."""
    if not path.is_file():
        return False
    try:
        with closing(open_file(path)) as file:
            file.execute("SELECT secret, record, body FROM site, tables, documents LIMIT 0")
    except ERRORS as error:
        if getattr(error, "sqlite_errorname", "").startswith(OUT_OF_REACH):
            raise store_error(path, error) from error
        return False
    return True


def is_damaged(path: Path) -> bool:
    """Whether a file's pages and indexes do not fit together. Its games have their own checks."""
    if not path.is_file():
        return False
    try:
        with closing(open_file(path)) as file:
            no_version = "SELECT 1 FROM site WHERE typeof(version) != 'integer' OR version < 1"
            verdict = file.execute("PRAGMA integrity_check(1)").fetchone()
            return verdict != ("ok",) or any(_until_damage(file, no_version))
    except ERRORS as error:
        if not isinstance(explained := store_error(path, error), DamagedStore):
            raise explained from error
    return True


def copy(path: Path, location: str) -> None:
    """Make a new store of what can be read of a damaged file, which servers may be using."""
    with closing(open_file(path)) as file, closing(Store(location)) as store:
        file.execute("BEGIN")
        _fill(store, file)


def rebuild(path: Path) -> Path:
    """Replace a damaged file with what can be read of it. Gives the damaged one's new path."""
    path = path.resolve()
    kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, path.name)
            with closing(open_file(path)) as file, closing(Store(str(draft))) as store:
                _keep_others_out(file, path)
                _fill(store, file)
            for suffix in ("", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"Cannot rebuild {path}: {error.strerror}.") from error
    return kept


def _keep_others_out(file: sqlite3.Connection, path: Path) -> None:
    """A server that had the file open would go on storing moves in the old one."""
    try:
        file.execute("PRAGMA busy_timeout = 0")
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        file.execute("BEGIN EXCLUSIVE")
    except ERRORS as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise StoreError(
                f"{path.name} is damaged, and must be rebuilt. Stop the server, then restore again."
            ) from error


def _fill(store: Store, file: sqlite3.Connection) -> None:
    """A game whose record is lost gets an empty one, which keeps its save and marks it damaged."""
    db = store.db
    with db.transaction():
        for (secret,) in _until_damage(file, "SELECT secret FROM site WHERE secret > ''"):
            db.run("UPDATE site SET secret = ?", str(secret))
        ids, codes = _index(file, "tables", "id"), _index(file, "tables", "code")
        for rowid, row in _rows(file, "tables", ids).items():
            table_id, owner = ids.get(rowid, _column(row, 0)), _column(row, 2) or ""
            if table := read_record(record=_column(row, 6), checksum=_column(row, 8)):
                store.write(table)
            elif isinstance(table_id, str) and table_id.isalnum():
                db.run(
                    "INSERT OR IGNORE INTO tables (id, code, owner, version, touched, record)"
                    " VALUES (?, ?, ?, 0, 0, '')",
                    *(table_id, codes.get(rowid), owner),
                )
        _fill_classes(store, file)
        for name, (parent, key) in PARENTS.items():
            width = WIDTHS[name][-1]
            for row in _rows(file, name, _index(file, name, key)).values():
                db.run(
                    f"INSERT OR IGNORE INTO {name} SELECT {', '.join('?' * width)}"
                    f" WHERE ? IN (SELECT id FROM {parent})",
                    *(_column(row, number) for number in (*range(width), 0)),
                )


def _fill_classes(store: Store, file: sqlite3.Connection) -> None:
    """One whose row is lost is made again from the indexes, so that its students are kept."""
    ids, codes = _index(file, "classes", "id"), _index(file, "classes", "code")
    for rowid, row in _rows(file, "classes", ids).items():
        known = (ids.get(rowid), codes.get(rowid) or new_code(), "A recovered class", 0.0)
        sound = tuple(map(type, row)) == (str, str, str, float)
        if sound or isinstance(known[0], str):
            query = "INSERT OR IGNORE INTO classes VALUES (?, ?, ?, ?)"
            store.db.run(query, *(row if sound else known))


def _rows(file: sqlite3.Connection, name: str, indexed: dict[int, Any]) -> dict[int, Row]:
    """Each row of a table by its rowid. One that is known only from an index is empty.

    Rows that SQL does not reach are looked for on every leaf, by their first column in ``indexed``.
    """
    rows = {row[0]: row[1:] for row in _until_damage(file, f"SELECT rowid, * FROM {name}")}
    if missing := {rowid: key for rowid, key in indexed.items() if rowid not in rows}:
        rows |= dict.fromkeys(missing, ())
        with suppress(*ERRORS):
            for rowid, row in Leaves(file.serialize()).rows():
                if len(row) in WIDTHS[name] and (rowid, row[0]) in missing.items():
                    rows[rowid] = row
    return rows


def _index(file: sqlite3.Connection, name: str, column: str) -> dict[int, Any]:
    """A column by rowid, from its index alone, which is on other pages than its table."""
    return {
        rowid: value
        for direction in ("ASC", "DESC")
        for rowid, value in _until_damage(
            file, f"SELECT rowid, {column} FROM {name} ORDER BY {column} {direction}"
        )
        if isinstance(rowid, int)
    }


def _until_damage(file: sqlite3.Connection, query: str) -> Iterator[Row]:
    with suppress(*ERRORS):
        yield from file.execute(query)


def _column(row: Row, number: int) -> Any:
    """Each version of the schema adds its columns at the end, so an older row is shorter."""
    return row[number] if number < len(row) else None
