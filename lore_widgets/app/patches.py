"""Sending a page only what has changed in a snapshot. ``js/src/app/patches.ts`` applies it."""

from typing import Any

import msgspec

Patch = dict[str, Any]
"""One of three things:

- ``{"to": value}`` replaces the value.
- ``{"at": {key: patch}}`` changes some items of a dict or a list.
- ``{"drop": count, "add": items}`` takes from the front of a list and adds to its end, as in a log.
"""


class PatchStream:
    """Numbered messages, so that a page can tell if it missed one. Number 0 has the whole value."""

    def __init__(self) -> None:
        self._number = -1
        self._sent: object = None

    def message_for(self, value: object) -> dict[str, Any]:
        # A copy, since a list in the value may later be changed in place.
        before, self._sent = self._sent, msgspec.to_builtins(value, str_keys=True)
        self._number += 1
        return {"number": self._number, "patch": difference(before, self._sent)}


def difference(old: object, new: object) -> Patch:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {"at": {key: difference(old[key], new[key]) for key in new if old[key] != new[key]}}
    if isinstance(old, list) and isinstance(new, list):
        return _list_difference(old, new)
    return {"to": new}


def _list_difference(old: list[Any], new: list[Any]) -> Patch:
    if new and new[0] in old:
        drop = old.index(new[0])
        kept = len(old) - drop
        if old[drop:] == new[:kept]:
            return {"drop": drop, "add": new[kept:]}
    if len(old) != len(new):
        return {"to": new}
    changed = (index for index in range(len(new)) if old[index] != new[index])
    return {"at": {str(index): difference(old[index], new[index]) for index in changed}}
