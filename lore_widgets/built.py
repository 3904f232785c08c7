"""The files that are built from ``js``: bundles, and the pictures of emblems."""

import functools
import json
from collections.abc import Iterable
from pathlib import Path

from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game

FOLDER = Path(__file__).parent / "static"


def path_of(name: str) -> Path:
    if not (FOLDER / name).is_file():
        raise LoreError(f"{name} is not built. Run `npm ci && npm run build` in js/.")
    return FOLDER / name


@functools.cache
def static(name: str) -> str:
    return path_of(name).read_text(encoding="utf-8")


def emblems(names: Iterable[str] | None = None) -> dict[str, str]:
    """The pictures of the named emblems, or of all those bundled."""
    bundled: dict[str, str] = json.loads(static("emblems.json"))
    return bundled if names is None else {name: bundled[name] for name in names if name in bundled}


def emblems_of(game: Game) -> dict[str, str]:
    cards = (row.get("emblem", "") for rows in game.pack.tables.values() for row in rows)
    return emblems([*cards, *game.view()["tokens"]])
