"""The files that are built from ``js``: bundles, and the pictures of emblems."""

import functools
import json
from collections.abc import Iterable
from importlib.resources import files

from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game


@functools.cache
def static(name: str) -> str:
    try:
        return (files("lore_widgets") / "static" / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        raise LoreError(f"{name} is not built. Run `npm ci && npm run build` in js/.") from None


def emblems(names: Iterable[str] | None = None) -> dict[str, str]:
    """The pictures of the named emblems, or of all those bundled."""
    bundled: dict[str, str] = json.loads(static("emblems.json"))
    return bundled if names is None else {name: bundled[name] for name in names if name in bundled}


def emblems_of(game: Game) -> dict[str, str]:
    cards = (row.get("emblem", "") for rows in game.pack.tables.values() for row in rows)
    return emblems([*cards, *game.view()["tokens"]])
