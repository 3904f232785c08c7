"""``lore-widgets backup``."""

from pathlib import Path

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.cli._store import locate, run_and_report, store_options


@click.command()
@click.argument("file", type=UserPath(dir_okay=False))
@store_options
def command(file: Path, data: Path | None, store: str | None) -> None:
    """Copy every stored game and class to a new FILE. The server can go on running.

    A damaged game is named, and the exit status is then 3.
    """
    from lore_widgets.store.backup import back_up

    run_and_report(lambda: back_up(locate(data, store), file), f"backed up to {file}")
