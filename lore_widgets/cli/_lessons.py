"""The option that adds a teacher's notebooks to Learn."""

from collections.abc import Sequence
from pathlib import Path

import click

from lore_widgets.cli._paths import UserPath

lesson_option = click.option(
    "--lesson",
    "notebooks",
    multiple=True,
    type=UserPath(),
    metavar="FILE",
    help="Run this notebook, and add it to Learn. Repeat it for more.",
)


def lessons_from(notebooks: Sequence[Path]) -> bytes | None:
    if not notebooks:
        return None
    from lore_widgets.authoring.building import build_lessons

    click.echo(f"Running {', '.join(path.name for path in notebooks)}", err=True)
    return build_lessons(notebooks)
