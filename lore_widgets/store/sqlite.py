"""The default database: one file, shared by the kernels of one machine."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from lore_widgets.store.database import DISK_FULL, DamagedStore, Database, StoreError

OLDEST_VERSION = (3, 35)
"""The first with RETURNING."""
POLL_SECONDS = 0.04
BUSY_SECONDS = 10
WAL_BYTES = 4 * 2**20
"""How far the write-ahead log grows between checkpoints."""
SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {WAL_BYTES}",
)
ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""The second is raised when one of SQLite's messages quotes damaged bytes."""

log = logging.getLogger("lore_widgets")


def open_file(path: Path) -> sqlite3.Connection:
    """A connection that has not yet read the file, and that can read damaged text."""
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None)
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync may not reach the disk.
    return connection


def store_error(path: Path, error: Exception) -> StoreError:
    """One of ``ERRORS``, in words for the user."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL":
        return StoreError(DISK_FULL)
    if name in ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE"):
        return StoreError(DISK_FULL.replace("is full", "is full or failing"))
    unreadable = name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_IOERR_READ"))
    if unreadable or isinstance(error, UnicodeDecodeError):
        return DamagedStore(
            f"{path.name} is damaged, or is not a Lore Widgets database. "
            "“lore-widgets backup” saves what can be read, and “lore-widgets restore” mends it."
        )
    return StoreError(f"The store cannot be used just now: {error}.")


class Sqlite(Database):
    BEGIN = "BEGIN IMMEDIATE"
    BEGIN_READING = "BEGIN"
    FIND_SITE = "SELECT 1 FROM sqlite_master WHERE name = 'site'"
    LOCK_ROW = ""

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise StoreError(
                f"Lore Widgets needs SQLite {'.'.join(map(str, OLDEST_VERSION))} or later, and this"
                f" Python has {sqlite3.sqlite_version}. Use a newer Python, or PostgreSQL."
            )
        self._path = path
        self._wal = Path(f"{path.resolve()}-wal")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds every deck's order.
            self._connection = open_file(path)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise StoreError(f"Cannot keep games in {path}: {cause}.") from error
        self._changes = 0
        try:
            for setting in SETTINGS:
                self.run(f"PRAGMA {setting}")
        except StoreError:
            self.close()
            raise

    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        connection = self._connection
        try:
            rows = connection.execute(query, values).fetchall()
        except ERRORS as error:
            raise store_error(self._path, error) from error
        if not connection.in_transaction and connection.total_changes != self._changes:
            self._changes = connection.total_changes
            self._checkpoint_if_due()
        return rows

    def lock(self, name: str) -> None:
        """A transaction has the whole file to itself."""

    def announce(self, table_id: str) -> None:
        """Nobody can be woken, so ``news`` polls."""

    async def news(self, table_id: str) -> None:
        await asyncio.sleep(POLL_SECONDS)

    def close(self) -> None:
        self._connection.close()

    def _checkpoint_if_due(self) -> None:
        """Copy a long write-ahead log into the file, while no other connection can commit.

        SQLite's own checkpoints run beside other writers, which before 3.51.3 can corrupt the
        file (the WAL-reset bug). A connection cannot checkpoint during its own transaction, so
        this one holds the write lock and a second does the work.
        """
        try:
            if self._wal.stat().st_size > WAL_BYTES:
                with self._connection, closing(open_file(self._path)) as second:
                    self._connection.execute(self.BEGIN)
                    second.execute("PRAGMA wal_checkpoint(PASSIVE)")
        except (OSError, sqlite3.Error) as error:  # The write before it is safe in the log.
            log.warning("A checkpoint of the store was put off: %s", error)
