"""``lore-widgets tournament``: a round robin between the bots in some files."""

import json
from pathlib import Path

import click

from lore_widgets.bots import tournament
from lore_widgets.bots.tournaments.display import printable
from lore_widgets.bots.tournaments.entrants import find_bots, passed_over
from lore_widgets.bots.tournaments.round_robin import MOVE_SECONDS
from lore_widgets.cli._games import shared_options, write_csv, write_saves
from lore_widgets.games import DEFAULT_GAME


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--game", default=DEFAULT_GAME, show_default=True, metavar="G")
@click.option(
    "--games", type=click.IntRange(min=1), default=100, show_default=True, help="For each pairing."
)
@click.option(
    "--move-seconds",
    type=click.FloatRange(min=0, min_open=True),
    default=MOVE_SECONDS,
    show_default=True,
    metavar="T",
    help="A bot that takes longer over a move forfeits the game.",
)
@shared_options
def command(
    paths: tuple[str, ...],
    game: str,
    games: int,
    move_seconds: float,
    seed: int | str | None,
    pack: Path | None,
    workers: int | None,
    as_json: bool,
    csv_file: Path | None,
    saves: Path | None,
) -> None:
    """Play a round robin between bots, and rank them.

    A PATH is a .py file that defines a function called bot, a folder of such files, or the name of
    a built-in bot. This is no sandbox: the files can do whatever you can, so read them first.
    """
    bots = find_bots(paths)
    for path in paths:
        if others := ", ".join(passed_over(Path(path).expanduser())):
            click.echo(
                printable(f"Left out of {path}, since only .py files play: {others}"), err=True
            )
    result = tournament(
        bots,
        games,
        game=game,
        seed=seed,
        move_seconds=move_seconds,
        pack=pack,
        workers=workers,
    )
    click.echo(json.dumps(result.to_dict(), indent=2) if as_json else result)
    if as_json:
        for bot in result.left_out:
            click.echo(printable(f"{bot['name']} was left out. {bot['reason']}"), err=True)
    if csv_file:
        write_csv(csv_file, result.games)
    if saves:
        write_saves(saves, len(result.games), result.replay)
