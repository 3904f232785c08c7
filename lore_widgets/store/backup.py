"""Backups. One is a SQLite store, whatever it was taken from, so it also moves a site."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from lore_widgets.store import older, salvage
from lore_widgets.store.class_backup import copy_classes, damage_in
from lore_widgets.store.damage import DamagedGame, label
from lore_widgets.store.database import MIGRATIONS, StoreError
from lore_widgets.store.mending import IntactGame, mended, without_record
from lore_widgets.store.store import NoSuchTable, Store, connect, file_of


@dataclass
class Report:
    games: int = 0
    """How many were copied or mended."""
    classes: int = 0
    repairs: list[str] = field(default_factory=list)
    damage: list[str] = field(default_factory=list)
    """What was found and not repaired."""


def back_up(location: str, path: Path) -> Report:
    """Copy every game and class that can be read to a new file, while servers go on running."""
    if path.exists():
        raise StoreError(f"{path} already exists. Give the backup a new name.")
    _check_there_is_a_store(location)
    report = Report()
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, "backup")
            with _readable(location, folder, report) as store, closing(Store(str(draft))) as backup:
                with backup.db.transaction():
                    for game in _games_to_save(store, report):
                        _put(backup, game)
                        report.games += 1
                    report.classes = copy_classes(store, backup)
                report.damage += damage_in(store)
                backup.db.run("PRAGMA journal_mode = DELETE")  # One file, readable anywhere.
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from error
    return report


def restore(location: str, path: Path) -> Report:
    """Bring back each game or class that the store lacks, has in an older state, or has damaged."""
    report = Report()
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)  # Opening it would change its journal mode.
        try:
            shutil.copyfile(path, copy)
            with suppress(FileNotFoundError):  # A server that crashed has its last moves there.
                shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        except OSError as error:
            raise StoreError(f"Cannot open {path}: {error.strerror}.") from error
        if not salvage.has_schema(copy):
            raise StoreError(f"{path.name} is damaged, or is not a Lore Widgets backup.")
        with _readable(str(copy), folder, report) as backup:
            if (file := file_of(location)) and salvage.is_damaged(file):
                kept = salvage.rebuild(file)
                report.repairs.append(f"Rebuilt {file.name}. The damaged file is now {kept}")
            with closing(Store(location)) as store:
                for game in _games(backup):
                    if isinstance(game, IntactGame):
                        report.games += _bring_back(store, game, report)
                    else:
                        report.damage.append(f"Game {label(game.table)} is damaged in the backup.")
                report.damage += [
                    f"Game {label(game.table)} is still damaged: the backup has no good copy."
                    for game in _games(store)
                    if isinstance(game, DamagedGame)
                ]
                report.classes = copy_classes(backup, store)
                report.damage += damage_in(store)
    return report


def _check_there_is_a_store(location: str) -> None:
    """Opening a mistyped one would create it, and its empty backups would look sound."""
    if not (file := file_of(location)):
        with closing(connect(location)) as db:
            if not db.schema_version():
                raise StoreError("No games are kept in that database. Check its name in --store.")
    elif not file.exists():
        raise StoreError(f"No games are kept at {file}. Name their folder with --data.")
    elif not salvage.has_schema(file):
        raise StoreError(
            f"Nothing can be read of {file}: it is damaged, or is not a Lore Widgets database. "
            "“lore-widgets restore” can rebuild it from an earlier backup."
        )


@contextmanager
def _readable(location: str, folder: str, report: Report) -> Iterator[Store]:
    """A store, or a copy in ``folder`` if its file is damaged or opening it would upgrade it."""
    if (file := file_of(location)) and salvage.has_schema(file) and salvage.is_damaged(file):
        location = str(Path(folder, f"salvaged-{file.name}"))
        salvage.copy(file, location)
        report.damage.append(f"The file {file.name} is damaged. What could be read of it was used.")
    else:
        with closing(connect(location)) as db:
            if db.schema_version() < len(MIGRATIONS):
                location = str(Path(folder, f"older-{file.name if file else 'store'}"))
                older.copy(db, Path(location))
    with closing(Store(location)) as store:
        yield store


def _games(store: Store) -> Iterator[IntactGame | DamagedGame]:
    for table_id in store.ids():
        with suppress(NoSuchTable):
            yield _game(store, table_id)


def _game(store: Store, table_id: str) -> IntactGame | DamagedGame:
    """As it stands at one moment."""
    try:
        with store.db.transaction():
            table = store.table(table_id, lock=True)
            return IntactGame(table, store.documents(table))
    except DamagedGame as damaged:
        return damaged


def _games_to_save(store: Store, report: Report) -> Iterator[IntactGame]:
    for game in _games(store):
        if isinstance(game, IntactGame):
            yield game
        elif salvaged := without_record(store, game.table):
            lost = "Its moves were saved, but not who held its seats."
            report.damage.append(f"Game {label(salvaged.table)} is damaged. {lost}")
            yield salvaged
        else:
            report.damage.append(f"Game {label(game.table)} is damaged, and was left out.")


def _bring_back(store: Store, backup: IntactGame, report: Report) -> bool:
    """Says whether the store had need of it."""
    table_id, intact, present = backup.table.id, backup, None
    version = store.version(table_id)
    with suppress(NoSuchTable):
        present = _game(store, table_id)
    if isinstance(present, IntactGame):
        if present.table.version >= backup.table.version:
            return False
        intact.table.code = present.table.code
    elif present:
        intact = mended(store, present.table, backup)
    with store.db.transaction():
        if store.version(table_id, lock=True) != version:
            return False  # A move has just been made in it.
        _put(store, intact)
    if isinstance(present, DamagedGame):
        was, now = present.table.moves + 1, intact.table.moves + 1
        cost = f", which went back from move {was} to move {now}" if now < was else ""
        report.repairs.append(f"Mended game {label(intact.table)}{cost}.")
    return True


def _put(store: Store, game: IntactGame) -> None:
    table = game.table
    if table.code and store.id_of(table.code) not in (None, table.id):
        table.code = store.unused_code()
    store.write(table)
    store.db.run("DELETE FROM documents WHERE table_id = ?", table.id)
    for kind, contents in game.documents.items():
        store.put_document(table, kind, contents)
    store.db.announce(table.id)
