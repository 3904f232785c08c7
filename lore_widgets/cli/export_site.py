"""``lore-widgets export-site``: the whole app, for people with no Python."""

import shlex
from pathlib import Path

import click

from lore_widgets.cli._lessons import lesson_option, lessons_from
from lore_widgets.cli._paths import UserPath


@click.command()
@click.argument("folder", metavar="DIR", type=UserPath())
@lesson_option
def command(folder: Path, notebooks: tuple[Path, ...]) -> None:
    """Write the whole app to DIR as a static site, which needs no server.

    It needs Node. The first run fetches Python for the browser, through npm and pip.
    """
    from lore_widgets.serverless.export import check_target, export_site

    check_target(folder)  # Running the notebooks may take minutes.
    export_site(folder, lessons_from(notebooks))
    click.echo(f"Wrote the site. Put {folder} on any HTTPS static host, or try it here:")
    click.echo(f"  python -m http.server --directory {shlex.quote(str(folder))}")
