"""Backups. One is a SQLite store, whatever it was taken from, so it also moves a site."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lore_widgets.store.database import StoreError
from lore_widgets.store.records import Table
from lore_widgets.store.store import NoSuchTable, Store

Documents = list[tuple[Any, ...]]


def back_up(store: Store, path: Path) -> int:
    """Copy every table to a new file, while servers go on running. Gives their number."""
    if path.exists():
        raise StoreError(f"{path} already exists. Give the backup a new name.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, "backup")
            with closing(Store(str(draft))) as backup:
                with backup.db.transaction():
                    copied = sum(_put(backup, *each) for each in _tables(store))
                backup.db.run("PRAGMA journal_mode = DELETE")  # One file, readable anywhere.
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from error
    return copied


def restore(store: Store, path: Path) -> int:
    """Bring back each table that the store lacks or has in an older state. Gives their number."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)  # Opening it may upgrade its schema.
        try:
            shutil.copyfile(path, copy)
            _check(copy)
        except OSError as error:
            raise StoreError(f"Cannot open {path}: {error.strerror}.") from error
        restored = 0
        with closing(Store(str(copy))) as backup, store.db.transaction():
            for table, documents in _tables(backup):
                table.touched = time.time()  # Or an old backup's tables would expire at once.
                restored += _put(store, table, documents)
        return restored


def _check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as file, suppress(sqlite3.Error):
        file.execute("SELECT version, secret FROM site")
        if file.execute("PRAGMA quick_check").fetchone() == ("ok",):
            return
    raise StoreError(f"{path.name} is damaged, or is not a Lore Widgets backup.")


def _tables(store: Store) -> Iterator[tuple[Table, Documents]]:
    """Each table as it stood at one moment."""
    for (table_id,) in store.db.run("SELECT id FROM tables ORDER BY touched"):
        with suppress(NoSuchTable):
            with store.db.transaction():
                table = store.table(table_id, lock=True)
                query = "SELECT kind, body FROM documents WHERE table_id = ?"
                documents = store.db.run(query, table_id)
            yield table, documents


def _put(store: Store, table: Table, documents: Documents) -> bool:
    try:
        present = store.table(table.id, lock=True)
    except NoSuchTable:
        if table.code and store.id_of(table.code):
            table.code = store.unused_code()
    else:
        if present.version >= table.version:
            return False
        table.code = present.code
    store.write(table)
    store.db.run("DELETE FROM documents WHERE table_id = ?", table.id)
    for kind, body in documents:
        store.db.run("INSERT INTO documents VALUES (?, ?, ?, NULL)", table.id, kind, body)
    store.db.announce(table.id)
    return True
