"""The story of a game, an entry for each thing that happened."""

import itertools
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, to_builtins

from lore_widgets.core.views import LogEntry

NOTE = "note"
"""The kind of an entry that only explains the others. An older save may lack it."""


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    kind: str
    seat: int | None
    text: str
    card: str = ""
    """The id of the card that the entry is about."""
    detail: Mapping[str, Any] | None = None
    """The figures behind the text: dice, and the terms of a sum."""
    only_for: tuple[int, ...] | None = None
    """The seats that may read it, if not everyone."""


def without_notes(log: list[Entry]) -> list[Entry]:
    """The entries that every release writes alike, by which a replay is checked."""
    return [entry for entry in log if entry.kind != NOTE]


def read(
    log: list[Entry], seat: int | None, last: int | None = None, first: int = 0
) -> list[LogEntry]:
    """The entries that a seat may read. They are numbered as it sees them, leaving no gaps."""
    visible = [entry for entry in log if entry.only_for is None or seat in entry.only_for]
    start = 0 if last is None else max(0, len(visible) - last)
    return [*map(_show, itertools.count(first + start), visible[start:])]


class _Bookmark(Struct, frozen=True):
    length: int
    """Of the log, when it was read."""
    last: Entry
    recent: list[LogEntry]


class RecentEntries:
    """The end of a log as each seat reads it, at a cost that does not grow with the log.

    Copies of a game share one. A log that does not go on from a bookmark is read from its start.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._bookmarks: dict[int | None, _Bookmark] = {}

    def read(self, log: list[Entry], seat: int | None) -> list[LogEntry]:
        length, recent, mark = 0, [], self._bookmarks.get(seat)
        if mark and mark.length <= len(log) and log[mark.length - 1] is mark.last:
            length, recent = mark.length, mark.recent
        if length < len(log):
            first = recent[-1]["number"] + 1 if recent else 0
            recent = (recent + read(log[length:], seat, self._count, first))[-self._count :]
            self._bookmarks[seat] = _Bookmark(len(log), log[-1], recent)
        return [to_builtins(each) if "detail" in each else each.copy() for each in recent]


def _show(number: int, entry: Entry) -> LogEntry:
    shown: LogEntry = {"number": number, "kind": entry.kind, "seat": entry.seat, "text": entry.text}
    if entry.card:
        shown["card"] = entry.card
    if entry.detail:
        shown["detail"] = to_builtins(entry.detail)
    return shown
