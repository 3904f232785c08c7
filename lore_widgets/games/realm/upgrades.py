"""Bringing the saves of earlier releases up to date."""

import re
from typing import Any

from lore_widgets.core.rules import Tables
from lore_widgets.games.realm.terms import NOBODY, NOWHERE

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
        turn = state["turn"]
        for allowance in ("move", "action", "gallop"):
            turn[f"{allowance}s"] = int(turn.pop(allowance))
        if not turn.pop("drew_near") and _longs(pack, turn["character"]):
            turn["set_out"] = state["figures"][turn["character"]].get("space", NOWHERE)
        for figure in state["figures"]:
            if (terror := figure.pop("dreads", NOBODY)) != NOBODY:
                figure["dreads"] = [terror]


def _longs(pack: Tables, character: int) -> bool:
    powers = "" if character == NOBODY else pack["characters"][character].get("powers", "")
    return bool(re.search(r"\b(pines|loves)\s*:", powers, re.IGNORECASE))
