"""``lore-widgets restore``."""

from pathlib import Path

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.cli._store import locate, run_and_report, store_options


@click.command()
@click.argument("file", type=UserPath(dir_okay=False))
@store_options
def command(file: Path, data: Path | None, store: str | None) -> None:
    """Bring back the games and classes in a backup FILE, and mend those that are damaged.

    A game that has moved on since is left alone. If any damage remains, the exit status is 3.
    """
    from lore_widgets.store.backup import Report, restore
    from lore_widgets.store.store import file_of

    def work() -> Report:
        path = file_of(location := locate(data, store))
        is_new = path and not path.exists()
        report = restore(location, file)
        if is_new:
            click.echo(f"Made a new store at {path}")
        return report

    run_and_report(work, f"restored from {file}")
