"""``lore-widgets pack``: write a game's cards out as a spreadsheet, and check your own."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.core import saves
from lore_widgets.core.errors import LoreError
from lore_widgets.games import DEFAULT_GAME, rules_of

if TYPE_CHECKING:
    from lore_widgets.packs.drafts import SheetPack

game_option = click.option(
    "--game",
    default=DEFAULT_GAME,
    show_default=True,
    help="Or arthurs-realm, or missions-in-pavel.",
)


@click.group()
def command() -> None:
    """Play with your own cards: export a pack to edit, then check it."""


@command.command()
@click.argument("path", type=UserPath())
@click.option("--pack", "source", metavar="PACK", help="Write this pack, not the built-in one.")
@click.option("--force", is_flag=True, help="Replace files that hold other cards.")
@game_option
def export(path: Path, source: str | None, force: bool, game: str) -> None:
    """Write the built-in pack to PATH: a workbook if it ends in .xlsx, else a folder of CSV."""
    from lore_widgets.packs.export import csv_files, workbook
    from lore_widgets.packs.sources import open_pack, sheets_of

    built_in = sheets_of(rules := rules_of(game))
    pack = cast("SheetPack", open_pack(rules, source or built_in))
    if path.suffix.lower() == ".xlsx":
        folder, files = path.parent, {path.name: workbook(pack, built_in.emblems())}
    else:
        folder, files = path, csv_files(pack)
    try:
        for name, data in files.items():
            if not force and _would_lose(folder / name, data):
                raise LoreError(f"{folder / name} exists. Give another path, or --force.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LoreError(f"Cannot write to {path}: {error.strerror}.") from error
    for name, data in files.items():
        saves.write(folder / name, data)
    which = "" if game == DEFAULT_GAME else f" --game {game}"
    written = f"{path}, a folder of CSV files" if folder == path else path
    click.echo(f"Wrote {written}. Edit it, then run: lore-widgets pack check {path}{which}")


@command.command()
@click.argument("path")
@click.option(
    "--games", default=60, show_default=True, type=click.IntRange(1), help="Random games to play."
)
@game_option
def check(path: str, games: int, game: str) -> None:
    """List all that is wrong with the pack at PATH, then play random games with it."""
    from lore_widgets.bots.random_play import play_at_random
    from lore_widgets.core.words import count
    from lore_widgets.packs.sheets import PackError
    from lore_widgets.packs.sources import from_grids
    from lore_widgets.packs.spreadsheets import open_grids

    rules = rules_of(game)
    try:
        opened = from_grids(rules, open_grids(path))
    except PackError as error:
        raise LoreError(f"{path} has {count(len(error.problems), 'problem')}.\n{error}") from error
    pack = opened.pack
    click.echo(f"{'sheet':<14}{'rows':>5}{'stand-ins':>11}{'by hand':>9}")
    for kind in pack.kinds:
        rows = pack.rows_of(kind)
        stand_ins, by_hand = sum(r.stand_in for r in rows), sum(r.is_by_hand() for r in rows)
        click.echo(f"{kind.sheet:<14}{len(rows):>5}{stand_ins:>11}{by_hand:>9}")
    for note in opened.notes:
        click.echo(f"Note: {note}")
    if by_hand := sum(row.is_by_hand() for row in pack.rows.values()):
        click.echo(
            f"{count(by_hand, 'card')} with free text to carry out by hand, which bots skip."
        )
    play_at_random(rules, pack, games)
    click.echo(f"No problems. {count(games, 'random game')} finished.")


def _would_lose(file: Path, data: bytes) -> bool:
    """Whether a file is there that says something else."""
    from lore_widgets.packs.spreadsheets import SpreadsheetError, open_grids, read_grids

    if not file.exists() or not file.stat().st_size:
        return False
    try:
        return open_grids(file) != read_grids(data, file.name)
    except SpreadsheetError:
        return True
