"""The history that the pad exports: JSON, or CSV with a row for each player of each play."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any, Literal

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.games.lore.pad.plays import Play
from lore_widgets.games.lore.pad.score_sheets import CARD_LISTS, COLUMNS, is_remark, skipping
from lore_widgets.games.lore.scoring import HouseRules
from lore_widgets.packs.grids import Grid, Record, find_table, key, whole_number

VERSION = 1
_OPTIONS = HouseRules.__struct_fields__
_ABOUT = ("play", "date", "colour", "character", "place", "total", "version")
_REWARD_COLUMN = re.compile(r"reward(\d{1,3})(?:name|points|most|leads|standin)")
_REWARD_PARTS = ("name", "points", "most", "leads", "stand_in")


class DatedPlay(Play, frozen=True):
    date: str

    def __str__(self) -> str:
        return f"{self.date[:10]} ({', '.join(player.tally.name for player in self.players)})"


class _Header(msgspec.Struct):
    format: Literal["lore-widgets score pad"]
    version: int


class _Archive(msgspec.Struct):
    plays: list[DatedPlay]


def read_json(file: str) -> list[DatedPlay]:
    try:
        data = Path(file).expanduser().read_bytes().removeprefix(b"\xef\xbb\xbf")
        _check_version(msgspec.json.decode(data, type=_Header).version, file)
        return msgspec.json.decode(data, type=_Archive).plays
    except OSError as error:
        raise LoreError(f"Cannot open {file}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise LoreError(f"{file} is not a sound score pad history: {error}") from error


def is_history(grid: Grid) -> bool:
    return any({"play", "name", "version"} <= set(map(key, line.cells)) for line in grid.lines)


def read_rows(grid: Grid) -> tuple[list[DatedPlay], list[str]]:
    """The plays on a sheet that ``is_history``, and a note for each column that was skipped."""
    known = [*_ABOUT, *COLUMNS, *_OPTIONS]
    table = find_table(grid, known)
    assert table
    matches = [_REWARD_COLUMN.fullmatch(key(heading)) for heading in table.others]
    slots = sorted({int(match[1]) for match in matches if match})
    others = [heading for heading, match in zip(table.others, matches, strict=True) if not match]
    known += [f"reward_{slot}_{part}" for slot in slots for part in _REWARD_PARTS]
    table = find_table(grid, known + others)
    assert table

    plays = defaultdict(list)
    for record in table.records:
        _check_version(whole_number(record.cells.get("version", "")) or VERSION, grid.name)
        plays[record.cells.get("play", "")].append(record)
    unused = set(known) - set(table.columns)
    for heading in others:
        if not is_remark(heading, [row.cells.get(heading, "") for row in table.records], unused):
            raise LoreError(f"{grid.name}: a history has no column called {heading!r:.40}.")
    try:
        return [_play(rows, slots) for rows in plays.values()], list(map(skipping, others))
    except LoreError as error:
        raise LoreError(f"{grid.name}, {error}") from None


def _check_version(version: int, file: str) -> None:
    if version > VERSION:
        raise LoreError(f"{file} is from a newer score pad. Upgrade to read it.")


def _play(rows: list[Record], slots: list[int]) -> DatedPlay:
    """What holds for the whole play is read from its first row."""
    first = rows[0]
    filled = [n for n in slots if any(column.startswith(f"reward_{n}_") for column in first.cells)]
    play = {
        "id": first.cells.get("play", ""),
        "date": first.cells.get("date", ""),
        "players": list(map(_player, rows)),
        "rewards": [_reward(rows, slot) for slot in filled],
        "options": {name: _entry(first, name) for name in _OPTIONS if name in first.cells},
    }
    try:
        read = msgspec.convert(play, DatedPlay)
        for card in read.rewards:
            card.reward()  # It checks itself.
    except (msgspec.ValidationError, LoreError) as error:
        raise LoreError(f"the play that starts at row {first.number}: {error}") from error
    return read


def _player(row: Record) -> dict[str, Any]:
    if "version" not in row.cells:
        raise LoreError(f"row {row.number}: it is cut short, and has no version.")
    entries = {column: _entry(row, column) for column in COLUMNS[1:] if column in row.cells}
    return {
        "tally": {"name": row.cells.get("name", ""), **entries},
        "colour": row.cells.get("colour", "").lower(),
        "character": row.cells.get("character", ""),
    }


def _reward(rows: list[Record], slot: int) -> dict[str, Any]:
    def cell(row: Record, part: str) -> str:
        return row.cells.get(f"reward_{slot}_{part}", "")

    first = rows[0]
    return {
        "name": cell(first, "name"),
        "points": _entry(first, f"reward_{slot}_points"),
        "most": cell(first, "most").lower() or None,
        "leaders": [row.cells.get("name") for row in rows if key(cell(row, "leads")) == "yes"],
        "stand_in": key(cell(first, "stand_in")) == "yes",
    }


def _entry(row: Record, column: str) -> Any:
    """Unlike on a score sheet, a lone 0 in a list of cards is one card that is worth nothing."""
    text = row.cells.get(column, "")
    if column == "split_rewards":
        return text.lower()
    terms = text.split("+") if column in CARD_LISTS else [text]
    numbers = [whole_number(term.strip()) for term in terms]
    if column in row.faults or None in numbers:
        fault = row.faults.get(column) or f"{text!r:.40} is not in whole numbers."
        raise LoreError(f"row {row.number}, column {column}: {fault}")
    return numbers if column in CARD_LISTS else numbers[0]
