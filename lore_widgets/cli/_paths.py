"""The type of every path that a command takes."""

from pathlib import Path
from typing import Any

import click


class UserPath(click.Path):
    """A shell leaves ``~`` alone inside quotes, so it is expanded here, before any check."""

    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(Path(value).expanduser(), param, ctx)
