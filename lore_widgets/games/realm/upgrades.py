"""Bringing the saves of earlier releases up to date."""

from typing import Any

from lore_widgets.core.rules import Tables
from lore_widgets.games.realm.terms import NOBODY

FIXED_IN_VERSION_1 = {
    "first side": "loyal",
    "turn order": "teams alternate",
    "castles hold realms": "yes",
    "grail depth": "50",
    "chapters": "8",
    **dict.fromkeys(("moves", "actions", "mount steps", "muster", "boon", "bane"), "1"),
    **dict.fromkeys(("grazes", "hurts", "hurt penalty"), "1"),
    **dict.fromkeys(("forest cost", "mountain cost", "water cost", "dice"), "2"),
}
"""The limits that its packs lack, as its games were played."""


def from_version_1(pack: Tables, states: list[dict[str, Any]]) -> None:
    pack["limits"] = [FIXED_IN_VERSION_1 | cells for cells in pack["limits"]]
    for state in states:
        for allowance in ("move", "action", "gallop"):
            state["turn"][f"{allowance}s"] = int(state["turn"].pop(allowance))
        del state["turn"]["drew_near"]
        for figure in state["figures"]:
            if (terror := figure.pop("dreads", NOBODY)) != NOBODY:
                figure["dreads"] = [terror]
