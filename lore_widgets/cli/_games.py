"""What the commands that play many games share: their options, and the files that they write."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.core.errors import LoreError
from lore_widgets.core.figures import Row
from lore_widgets.core.game import Game
from lore_widgets.packs import delimited

F = TypeVar("F", bound=Callable[..., None])

FIRST_HEADINGS = "game,seed,"


def shared_options(command: F) -> F:
    """Adds ``seed``, ``pack``, ``workers``, ``as_json``, ``csv_file`` and ``saves``."""
    options = [
        click.option(
            "--seed",
            metavar="S",
            callback=lambda _context, _option, seed: seed and _as_typed(seed),
            help="The same seed gives the same result.",
        ),
        click.option("--pack", type=UserPath(), help="Cards to use for the stand-ins."),
        click.option(
            "--workers", type=click.IntRange(1, 1024), help="Processes.  [default: every core]"
        ),
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option(
            "--csv",
            "csv_file",
            type=UserPath(dir_okay=False, writable=True),
            callback=_check_csv,
            help="Write a row for each game to this file.",
        ),
        click.option(
            "--saves",
            type=UserPath(file_okay=False, writable=True),
            callback=_check_saves,
            help="Save each game in this folder, under its number.",
        ),
    ]
    for option in reversed(options):
        option(command)
    return command


def write_csv(path: Path, rows: Sequence[Row]) -> None:
    """A name that a spreadsheet would run as a formula gets an apostrophe."""
    with _writing(path):
        path.write_bytes(delimited.write_csv([rows[0], *(row.values() for row in rows)]))


def write_saves(folder: Path, games: int, replay: Callable[[int], Game]) -> None:
    with _writing(folder):
        folder.mkdir(exist_ok=True)
    for number in range(games):
        replay(number).save(folder / f"{number}.json")


def _as_typed(seed: str) -> int | str:
    """A plain number goes back into the JSON as a number."""
    return int(seed) if seed.isascii() and seed.isdigit() and len(seed) < 16 else seed


def _check_csv(_context: click.Context, _option: object, path: Path | None) -> Path | None:
    """It may replace the rows of another run, but not a pack or a bot."""
    if path and path.is_file():
        with _writing(path), path.open(encoding="utf-8-sig", errors="replace") as file:
            if not FIRST_HEADINGS.startswith(file.read(len(FIRST_HEADINGS))):
                raise LoreError(f"{path} holds something else. Give --csv another name.")
    return _creatable(path)


def _check_saves(_context: click.Context, _option: object, path: Path | None) -> Path | None:
    if path and any(each.stem.isdigit() for each in path.glob("*.json")):
        raise LoreError(f"{path} holds the games of another run. Give --saves another folder.")
    return _creatable(path)


def _creatable(path: Path | None) -> Path | None:
    """Checked before the games are played, so that a slip in a path does not waste them."""
    if path and not path.exists():
        with _writing(path):
            tempfile.TemporaryFile(dir=path.parent).close()
    return path


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LoreError(f"Cannot write {path}: {error.strerror}.") from error
