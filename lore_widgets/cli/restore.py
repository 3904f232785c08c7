"""``lore-widgets restore``."""

from pathlib import Path

import click

from lore_widgets.cli._store import locate, run_and_report, store_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def command(file: Path, data: Path | None, store: str | None) -> None:
    """Bring back the games and classes in a backup FILE, and mend those that are damaged.

    A game that has moved on since is left alone. If any damage remains, the exit status is 3.
    """
    from lore_widgets.store.backup import restore

    run_and_report(lambda: restore(locate(data, store), file), f"restored from {file}")
