"""A database that several servers can share. It tells them of each move with NOTIFY."""

import asyncio
from contextlib import suppress
from typing import Any

import psycopg

from lore_widgets.store.database import DISK_FULL, Database, StoreError

RECHECK_SECONDS = 1
"""How long a page can miss a move for, if its connection dies without a word."""
CONNECTION = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "application_name": "lore-widgets",
}
# A kernel that vanishes in mid-move must not hold its table's lock for long.
SESSION = "SET idle_in_transaction_session_timeout = '10s'"


class Postgres(Database):
    BEGIN = "BEGIN"
    LOCK_ROW = "FOR UPDATE"

    _listening: str | None
    _socket: int

    def __init__(self, url: str) -> None:
        self._url = url
        self._stirred = asyncio.Event()
        self._connect()

    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        if self._connection.broken and not self._in_transaction:
            self._connect()
        try:
            cursor = self._connection.execute(query.replace("?", "%s").encode(), values or None)
            return cursor.fetchall() if cursor.description else []
        except psycopg.errors.DiskFull as error:
            raise StoreError(DISK_FULL) from error
        except psycopg.Error as error:
            raise StoreError(f"The database cannot be used just now: {_cause(error)}.") from error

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
        loop.add_reader(socket, self._stirred.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    await self._stirred.wait()
        finally:
            loop.remove_reader(socket)
            self._stirred.clear()

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> None:
        self._listening = None
        try:
            self._connection = psycopg.connect(self._url, autocommit=True, **CONNECTION)  # type: ignore[arg-type]
            self._connection.execute(SESSION)
        except psycopg.ProgrammingError:  # Its message would quote the password.
            raise StoreError("That is not a PostgreSQL URL that can be read.") from None
        except psycopg.Error as error:
            raise StoreError(f"The database cannot be reached: {_cause(error)}.") from error
        self._socket = self._connection.fileno()
        # A notice that arrives during a query is read with it, and leaves the socket quiet.
        self._connection.add_notify_handler(lambda _: self._stirred.set())


def _channel(table_id: str) -> str:
    return f"lore_{int(table_id, 16):x}"


def _cause(error: psycopg.Error) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
