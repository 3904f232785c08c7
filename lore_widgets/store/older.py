"""Reading a store of an earlier release without upgrading it, as its servers may be running."""

from contextlib import closing
from pathlib import Path

from lore_widgets.store.database import Database
from lore_widgets.store.sqlite import Sqlite


def copy(db: Database, path: Path) -> None:
    """Write every row, as it stands at one moment, to a new SQLite store of the same version."""
    with closing(Sqlite(path)) as file, db.transaction(reading=True):
        file.migrate(db.schema_version())
        with file.transaction():
            file.run("DELETE FROM site")
            # In the order of their making, so that a row comes after the one that it belongs to.
            names = file.run("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
            for (name,) in names:
                for row in db.run(f"SELECT * FROM {name}"):
                    file.run(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
