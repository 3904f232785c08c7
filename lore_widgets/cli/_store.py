"""The options that say where games are kept, and the report of a backup or a restore."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from lore_widgets.cli._paths import UserPath

if TYPE_CHECKING:
    from lore_widgets.store.backup import Report

F = TypeVar("F", bound=Callable[..., Any])

DAMAGE_STATUS = 3
"""The exit status of a command that did all that it could, but met damage that is still there."""


def store_options(command: F) -> F:
    data = click.option(
        "--data",
        type=UserPath(file_okay=False),
        envvar="LORE_WIDGETS_DATA",
        metavar="DIR",
        help="The folder that games are kept in.  [default: your user data folder]",
    )
    store = click.option(
        "--store",
        envvar="LORE_WIDGETS_STORE",
        metavar="URL",
        help="Keep them at postgresql://... instead, which several servers can share.",
    )
    return data(store(command))


def locate(data: Path | None, store: str | None) -> str:
    from lore_widgets.app.site import store_in

    source = click.get_current_context().get_parameter_source("data")
    if store and source is ParameterSource.COMMANDLINE:
        click.echo("--data is ignored, since --store or LORE_WIDGETS_STORE is set.", err=True)
    return store or store_in(data)


def run_and_report(work: Callable[[], "Report"], done: str) -> None:
    """``done`` is what was done to the games and classes, such as "restored from FILE"."""
    # The report names each damaged game, so the store's log need not be printed as well.
    logging.getLogger("lore_widgets").addHandler(logging.NullHandler())
    report = work()
    classes = [f"Classes {done}: {report.classes}"] if report.classes else []
    for line in (*report.repairs, f"Games {done}: {report.games}", *classes):
        click.echo(line)
    for line in report.damage:
        click.echo(line, err=True)
    if report.damage:
        sys.exit(DAMAGE_STATUS)
