"""Reading a store of an earlier release without upgrading it, as its servers may be running."""

from contextlib import closing
from pathlib import Path

from lore_widgets.store.database import Database
from lore_widgets.store.sqlite import Sqlite


def copy(db: Database, path: Path) -> None:
    """Write every row, as it stands at one moment, to a new SQLite store of the same version."""
    with closing(Sqlite(path)) as file, db.transaction(reading=True):
        file.migrate(db.schema_version())
        file.run("PRAGMA foreign_keys = OFF")  # A stray row must not stop the rest.
        with file.transaction():
            file.run("DELETE FROM site")
            for (name,) in file.run("SELECT name FROM sqlite_master WHERE type = 'table'"):
                for row in db.run(f"SELECT * FROM {name}"):
                    file.run(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
