"""The type of every path that a command takes."""

import os
from pathlib import Path
from typing import Any

import click


class UserPath(click.Path):
    """A shell leaves ``~`` alone inside quotes, so it is expanded here, before any check."""

    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # Path.expanduser would raise at a name such as ~old.db.
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111
