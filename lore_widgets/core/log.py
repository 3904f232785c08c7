"""The story of a game, an entry for each thing that happened."""

import itertools
from collections.abc import Mapping
from typing import Any, cast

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


def outline(log: list[Entry]) -> list[tuple[str, int | None, str]]:
    """What every release logs alike, whatever its wording: who did what kind of thing with what."""
    return [(entry.kind, entry.seat, entry.card) for entry in log if entry.kind != NOTE]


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
    last: Entry | None
    recent: list[LogEntry]
    detailed: list[int]
    """The places among those of the few that have a detail, which takes longer to copy."""


_START = _Bookmark(0, None, [], [])


class RecentEntries:
    """The end of a log as each seat reads it, at a cost that does not grow with the log.

    Copies of a game share one. A log that does not go on from a bookmark is read from its start.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._bookmarks: dict[int | None, _Bookmark] = {}

    def read(self, log: list[Entry], seat: int | None) -> list[LogEntry]:
        mark = self._bookmarks.get(seat)
        if not (mark and mark.length <= len(log) and log[mark.length - 1] is mark.last):
            mark = _START
        if mark.length < len(log):
            mark = self._bookmarks[seat] = self._read_on(mark, log, seat)
        shown: list[Any] = [*map(dict.copy, cast(Any, mark.recent))]
        for place in mark.detailed:
            shown[place] = to_builtins(shown[place])
        return shown

    def _read_on(self, mark: _Bookmark, log: list[Entry], seat: int | None) -> _Bookmark:
        first = mark.recent[-1]["number"] + 1 if mark.recent else 0
        recent = mark.recent + read(log[mark.length :], seat, self._count, first)
        dropped = max(0, len(recent) - self._count)
        detailed = [place - dropped for place in mark.detailed if place >= dropped]
        for place in range(len(mark.recent), len(recent)):
            if "detail" in recent[place]:
                detailed.append(place - dropped)
        return _Bookmark(len(log), log[-1], recent[dropped:], detailed)


def _show(number: int, entry: Entry) -> LogEntry:
    shown: LogEntry = {"number": number, "kind": entry.kind, "seat": entry.seat, "text": entry.text}
    if entry.card:
        shown["card"] = entry.card
    if entry.detail:
        shown["detail"] = to_builtins(entry.detail)
    return shown
