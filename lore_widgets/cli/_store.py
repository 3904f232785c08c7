"""The options that say where games are kept."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def store_options(command: F) -> F:
    data = click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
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

    return store or store_in(data)
