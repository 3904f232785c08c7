"""What the store needs of a database, and the schema that both kinds share."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from lore_widgets.core.errors import LoreError

MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        owner TEXT NOT NULL,
        version BIGINT NOT NULL,
        touched DOUBLE PRECISION NOT NULL,
        expires DOUBLE PRECISION,
        record TEXT NOT NULL
    );
    CREATE INDEX tables_by_owner ON tables (owner);
    CREATE INDEX tables_by_expiry ON tables (expires);
    CREATE TABLE documents (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        kind TEXT NOT NULL,
        body BYTEA NOT NULL,
        PRIMARY KEY (table_id, kind)
    );
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        PRIMARY KEY (table_id, visitor)
    );
    CREATE INDEX members_by_visitor ON members (visitor);
    CREATE TABLE presence (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        page TEXT NOT NULL,
        visitor TEXT NOT NULL,
        until DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (table_id, page)
    );
    CREATE TABLE attempts (who TEXT NOT NULL, until DOUBLE PRECISION NOT NULL);
    CREATE INDEX attempts_by_who ON attempts (who, until)
    """,
    # Renaming a column stops a server of version 1, left running, from writing or deleting games.
    """
    ALTER TABLE tables RENAME COLUMN expires TO kept_until;
    ALTER TABLE tables ADD COLUMN overdue_at DOUBLE PRECISION;
    ALTER TABLE tables ADD COLUMN checksum BIGINT;
    ALTER TABLE documents ADD COLUMN checksum BIGINT;
    ALTER TABLE site ADD COLUMN uptime DOUBLE PRECISION DEFAULT 0;
    CREATE TABLE waits (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        saves BIGINT NOT NULL,
        since DOUBLE PRECISION NOT NULL,
        announced BOOLEAN NOT NULL
    )
    """,
    """
    CREATE TABLE classes (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        title TEXT NOT NULL,
        opened DOUBLE PRECISION NOT NULL
    );
    CREATE TABLE teachers (
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        PRIMARY KEY (class_id, visitor)
    );
    CREATE INDEX teachers_by_visitor ON teachers (visitor);
    CREATE TABLE students (
        class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        id TEXT NOT NULL,
        visitor TEXT,
        record TEXT NOT NULL,
        checksum BIGINT NOT NULL,
        PRIMARY KEY (class_id, id)
    );
    CREATE INDEX students_by_visitor ON students (visitor)
    """,
]
"""Each brings the schema up by one version. Never change one: add another.

None after the first may read the stored games, or one damaged page would stop the upgrade.
"""

CLOCK_SLACK_SECONDS = 3600
"""A moment just past that is dated further ahead than this was dated by a wrong clock."""

DISK_FULL = (
    "The server's disk is full, so that was not stored and has not happened. "
    "Everything before it is safe. Free some space, then try again."
)


class StoreError(LoreError):
    """The database cannot be read or written just now."""


class DamagedStore(StoreError):
    """The database has met bytes of its own that make no sense."""


class Database(ABC):
    """One connection, for one thread. Queries mark their values with ``?``."""

    BEGIN: ClassVar[str]
    BEGIN_READING: ClassVar[str]
    """Begins a transaction that sees one moment, and keeps no writer waiting."""
    FIND_SITE: ClassVar[str]
    """Gives a row if the schema has been created."""
    LOCK_ROW: ClassVar[str]
    """What a SELECT ends with to keep other writers off its rows until the commit."""

    _in_transaction = False

    @abstractmethod
    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        """Raises ``StoreError`` with the cause."""

    @abstractmethod
    def lock(self, name: str) -> None:
        """Until the commit, keep out other transactions that ask for the same name."""

    @abstractmethod
    def announce(self, table_id: str) -> None:
        """At the commit, wake those who wait for news of a table."""

    @abstractmethod
    async def news(self, table_id: str) -> None:
        """Wait until a table may have changed."""

    @abstractmethod
    def close(self) -> None: ...

    @contextmanager
    def transaction(self, *, reading: bool = False) -> Iterator[None]:
        """All of it is stored or none. One inside another is part of the outer one."""
        if self._in_transaction:
            yield
            return
        self.run(self.BEGIN_READING if reading else self.BEGIN)
        self._in_transaction = True
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            with suppress(StoreError):  # The database may have rolled back by itself.
                self.run("ROLLBACK")
            raise
        finally:
            self._in_transaction = False

    def put(self, name: str, key: dict[str, str], **columns: object) -> None:
        """Update the row with a key, or else insert it.

        SQLite's own upsert reads its table's last page, where damage would then stop every game.
        """
        changes = ", ".join(f"{column} = ?" for column in columns)
        found = " AND ".join(f"{column} = ?" for column in key)
        row = {**columns, **key}
        if not self.run(f"UPDATE {name} SET {changes} WHERE {found} RETURNING 1", *row.values()):
            marks = ", ".join("?" * len(row))
            self.run(f"INSERT INTO {name} ({', '.join(row)}) VALUES ({marks})", *row.values())

    def migrate(self, to: int | None = None) -> bool:
        """Bring the schema up to a version, or the latest. Says whether there was work to do."""
        to = to or len(MIGRATIONS)
        if self.schema_version() == to:
            return False  # With no write, so that a full disk can still be read.
        with self.transaction():
            self.lock("schema")
            self.run("CREATE TABLE IF NOT EXISTS site (version INTEGER, secret TEXT)")
            version = self.schema_version()
            if version > to:
                raise StoreError(
                    f"This store is from a newer Lore Widgets (schema version {version}; "
                    f"this one reads up to {to}). Upgrade to open it."
                )
            if version == 0:
                self.run("INSERT INTO site VALUES (0, ?)", secrets.token_hex(32))
            for migration in MIGRATIONS[version:to]:
                for statement in migration.split(";"):
                    self.run(statement)
            self.run("UPDATE site SET version = ?", to)
        return version < to

    def schema_version(self) -> int:
        """0 for a database that has never been a store."""
        match self.run(self.FIND_SITE) and self.run("SELECT version FROM site"):
            case []:
                return 0
            case [(int(version),)]:
                return version
        raise DamagedStore("This store's schema version is damaged. Restore it from a backup.")
