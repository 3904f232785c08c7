"""A database that several servers can share. It tells them of each move with NOTIFY."""

import asyncio
from contextlib import suppress
from typing import Any

import psycopg

from lore_widgets.store.database import DISK_FULL, DamagedStore, Database, StoreError

RECHECK_SECONDS = 1
"""How long a page can miss a move for, if its connection dies without a word."""
CONNECTION = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "application_name": "lore-widgets",
    "client_encoding": "UTF8",
}
ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those that can hold any name. SQL_ASCII keeps whatever bytes it is given."""
DAMAGE = (
    psycopg.errors.DataCorrupted,
    psycopg.errors.IndexCorrupted,
    psycopg.errors.CharacterNotInRepertoire,
    UnicodeDecodeError,
)
# A kernel that vanishes in mid-move must not hold its table's lock for long.
SESSION = "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '5s'"
LOCKED = "The database is busy: another program has locked it. Try again in a moment."
READ_ONLY = "The database is read-only just now, so that was not stored and has not happened."


class Postgres(Database):
    BEGIN = "BEGIN"
    BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ"
    FIND_SITE = "SELECT 1 WHERE to_regclass('site') IS NOT NULL"
    LOCK_ROW = "FOR UPDATE"

    _listening: str | None
    _read_only: bool
    _socket: int

    def __init__(self, url: str) -> None:
        self._url = url
        self._wake = asyncio.Event()
        self._connect()

    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        """A connection that has died is replaced, but only by a query that is safe to repeat.

        A lone write gets a transaction, so that it is the BEGIN that finds the connection dead.
        """
        if self._in_transaction:
            return self._execute(query, values)
        if self._read_only:  # Its setting, or the server that it reaches, may since have changed.
            self.close()
            self._connect()
        if not query.startswith(("BEGIN", "SELECT")):
            with self.transaction():
                return self._execute(query, values)
        try:
            return self._execute(query, values)
        except StoreError:
            if not self._connection.broken:
                raise
        self._connect()
        return self._execute(query, values)

    def lock(self, name: str) -> None:
        self.run("SELECT pg_advisory_xact_lock(hashtext(?))", name)

    def announce(self, table_id: str) -> None:
        self.run("SELECT pg_notify(?, '')", _channel(table_id))

    async def news(self, table_id: str) -> None:
        if self._listening != table_id:
            self.run(f"UNLISTEN *; LISTEN {_channel(table_id)}")
            self._listening = table_id
            return  # It may have changed while nobody listened.
        loop, socket = asyncio.get_running_loop(), self._socket
        loop.add_reader(socket, self._wake.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await self._wake.wait()
        finally:
            loop.remove_reader(socket)
            self._wake.clear()

    def close(self) -> None:
        self._connection.close()

    def _execute(self, query: str, values: tuple[object, ...]) -> list[tuple[Any, ...]]:
        try:
            cursor = self._connection.execute(query.replace("?", "%s").encode(), values or None)
            return cursor.fetchall() if cursor.description else []
        except psycopg.errors.DiskFull as error:
            raise StoreError(DISK_FULL) from error
        except psycopg.errors.LockNotAvailable as error:
            raise StoreError(LOCKED) from error
        except psycopg.errors.ReadOnlySqlTransaction as error:
            self._read_only = True
            raise StoreError(READ_ONLY) from error
        except DAMAGE as error:
            raise DamagedStore(f"The database is damaged: {_cause(error)}.") from error
        except psycopg.Error as error:
            raise StoreError(f"The database cannot be used just now: {_cause(error)}.") from error

    def _connect(self) -> None:
        self._listening = None
        try:
            self._connection = psycopg.connect(self._url, autocommit=True, **CONNECTION)  # type: ignore[arg-type]
            self._connection.execute(SESSION)
        except psycopg.ProgrammingError:  # Its message would quote the password.
            raise StoreError("That is not a PostgreSQL URL that can be read.") from None
        except psycopg.Error as error:
            raise StoreError(f"The database cannot be reached: {_cause(error)}.") from error
        encoding = self._connection.info.parameter_status("server_encoding")
        if encoding not in ENCODINGS:
            self.close()
            raise StoreError(
                f"This database's encoding is {encoding}, which cannot hold every player's name. "
                "Use one made with `createdb --encoding=UTF8 --template=template0`; "
                "pg_dump can move any games to it."
            )
        self._socket, self._read_only = self._connection.fileno(), False
        # A notice that arrives during a query is read with it, and leaves the socket quiet.
        self._connection.add_notify_handler(lambda _: self._wake.set())


def _channel(table_id: str) -> str:
    return f"lore_{int(table_id, 16):x}"


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
