"""The option that adds a teacher's notebooks to Learn."""

from collections.abc import Sequence
from pathlib import Path

import click

lesson_option = click.option(
    "--lesson",
    "notebooks",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Run this notebook, and add it to Learn. Repeat it for more.",
)


def lessons_from(notebooks: Sequence[Path]) -> bytes | None:
    if not notebooks:
        return None
    from lore_widgets.authoring.building import build_lessons

    click.echo(f"Running {', '.join(path.name for path in notebooks)}", err=True)
    return build_lessons([path.expanduser() for path in notebooks])
