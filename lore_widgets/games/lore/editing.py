"""Changing a pack one row at a time, and describing its sheets to whoever does."""

from typing import TypedDict

from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Tables
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.pack import SHEETS, Pack
from lore_widgets.games.lore.view_types import Face
from lore_widgets.packs.columns import Column, unknown
from lore_widgets.packs.faces import face
from lore_widgets.packs.grids import straighten, tidy
from lore_widgets.packs.sheets import STAND_IN, Card, Row

Cells = dict[str, str]


class SheetColumn(TypedDict):
    heading: str
    required: bool
    hint: str
    number: bool
    many: bool
    choices: list[str]
    part: str | None
    """The part of speech, if it holds a phrase."""


class SheetRow(TypedDict):
    cells: Cells
    face: Face | None
    by_hand: bool


class Sheet(TypedDict):
    name: str
    cards: bool
    """Whether its rows are cards, and not dice, slots or limits."""
    room: bool
    """Whether it can take another row."""
    columns: list[SheetColumn]
    blank: Cells
    rows: list[SheetRow]


def kind_of(sheet: str) -> type[Row]:
    kinds = {kind.sheet: kind for kind in SHEETS}
    if sheet not in kinds:
        raise LoreError(f"There is no sheet {unknown(sheet[:40], kinds)}")
    return kinds[sheet]


def with_row(pack: Pack, sheet: str, index: int, cells: Cells | None) -> Tables:
    """The pack's tables with a row replaced, added after the last or, given None, removed."""
    rows = pack.tables[kind_of(sheet).sheet]
    if index not in range(len(rows) + (cells is not None)):
        raise LoreError("That card is no longer in the pack.")
    if cells is not None and not any(tidy(cells[heading]) for heading in cells.keys() - {STAND_IN}):
        raise LoreError("Fill in the row, or remove it.")
    changed = [*rows[:index], *([] if cells is None else [cells]), *rows[index + 1 :]]
    tables = pack.tables | {sheet: changed}
    if sheet == cards.Ability.sheet and index < len(rows):
        old, new = rows[index]["name"], tidy(straighten((cells or {}).get("name", "")))
        if all(other.get("name") != old for other in changed):
            tables["fields"] = _relisted(pack, {old: new})
    return tables


def without_stand_ins(pack: Pack, sheet: str) -> Tables:
    rows = pack.tables[kind_of(sheet).sheet]
    kept = [cells for cells in rows if STAND_IN not in cells]
    tables = pack.tables | {sheet: kept}
    if sheet == cards.Ability.sheet:
        gone = {cells["name"] for cells in rows} - {cells["name"] for cells in kept}
        tables["fields"] = _relisted(pack, dict.fromkeys(gone, ""))
    return tables


def _relisted(pack: Pack, renamed: dict[str, str]) -> list[Cells]:
    """The fields, following Abilities to their new names. One without a name is gone."""
    return [
        field.cells()
        | {"abilities": ", ".join(filter(None, (renamed.get(n, n) for n in field.abilities)))}
        for field in pack.fields
    ]


def describe_sheet(pack: Pack, kind: type[Row]) -> Sheet:
    columns = {heading: each for heading, each in kind.columns().items() if heading != STAND_IN}
    return {
        "name": kind.sheet,
        "cards": issubclass(kind, Card),
        "room": len(pack.tables[kind.sheet]) + 1 in SHEETS[kind],
        "columns": [_describe_column(pack, *each) for each in columns.items()],
        "blank": {heading: _blank(each) for heading, each in columns.items() if each.required},
        "rows": [
            {
                "cells": row.cells(),
                "face": face(row) if isinstance(row, Card) else None,
                "by_hand": row.is_by_hand(),
            }
            for row in pack.rows_of(kind)
        ],
    }


def _describe_column(pack: Pack, heading: str, column: Column) -> SheetColumn:
    choices = list(column.choices)
    if column.name == "abilities":
        choices = sorted({ability.name for ability in pack.abilities})
    return {
        "heading": heading,
        "required": column.required,
        "hint": column.hint,
        "number": column.kind is int,
        "many": column.many,
        "choices": choices,
        "part": column.kind.__name__.lower() if column.holds_phrase else None,
    }


def _blank(column: Column) -> str:
    """What a new row starts with, so that there is a card to look at from the first."""
    if column.choices:
        return column.choices[0]
    if column.kind is int:
        return str(column.numbers[0])
    return "do nothing" if column.holds_phrase else {"name": "New card"}.get(column.name, "a")
