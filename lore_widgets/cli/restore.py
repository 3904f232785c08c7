"""``lore-widgets restore``."""

from contextlib import closing
from pathlib import Path

import click

from lore_widgets.cli._store import locate, store_options


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def command(file: Path, data: Path | None, store: str | None) -> None:
    """Bring back the games in a backup FILE. A game that has moved on since is left alone."""
    from lore_widgets.store.backup import restore
    from lore_widgets.store.store import Store

    with closing(Store(locate(data, store))) as target:
        click.echo(f"Games restored from {file}: {restore(target, file)}")
