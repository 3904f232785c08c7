"""Bringing the saves of earlier releases up to date."""

from typing import Any

from lore_widgets.core.rules import Tables
from lore_widgets.games.lorcana.pack import READING


def from_version_1(pack: Tables, states: list[dict[str, Any]]) -> None:
    """Its cards go on being read as they were, so a card that was played by hand still is."""
    pack[READING] = [{"revision": "1"}]
