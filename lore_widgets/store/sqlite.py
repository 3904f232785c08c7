"""The default database: one file, shared by the kernels of one machine."""

import asyncio
import sqlite3
from pathlib import Path
from typing import Any

from lore_widgets.store.database import DISK_FULL, Database, StoreError

POLL_SECONDS = 0.04
BUSY_SECONDS = 10


class Sqlite(Database):
    BEGIN = "BEGIN IMMEDIATE"
    LOCK_ROW = ""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds every deck's order.
            self._connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise StoreError(f"Cannot keep games in {path}: {cause}.") from error
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.run(f"PRAGMA {setting}")

    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(self._explain(error)) from error

    def lock(self, name: str) -> None:
        """A transaction has the whole file to itself."""

    def announce(self, table_id: str) -> None:
        """Nobody can be woken, so ``news`` polls."""

    async def news(self, table_id: str) -> None:
        await asyncio.sleep(POLL_SECONDS)

    def close(self) -> None:
        self._connection.close()

    def _explain(self, error: sqlite3.Error) -> str:
        match getattr(error, "sqlite_errorname", ""):
            case "SQLITE_FULL":
                return DISK_FULL
            case "SQLITE_IOERR_WRITE" | "SQLITE_IOERR_FSYNC" | "SQLITE_IOERR_SHMSIZE":
                return DISK_FULL.replace("is full", "is full or failing")
            case "SQLITE_NOTADB" | "SQLITE_CORRUPT":
                return f"{self._path.name} is damaged, or is not a Lore Widgets database."
        return f"The store cannot be used just now: {error}."
