"""``lore-widgets export-pad``: the score pad for a table with no laptop."""

from pathlib import Path

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.games.lore.pad.export import export_pad


@click.command()
@click.argument("folder", metavar="DIR", type=UserPath())
def command(folder: Path) -> None:
    """Write the score pad to DIR as a static site, which needs no server."""
    export_pad(folder)
    click.echo(f"Wrote the score pad. Open {folder / 'index.html'} in a browser.")
    click.echo("To install it on a phone, put the whole folder on any HTTPS static host.")
