"""A pack as its author wrote it: which sheet is which, and where each row came from."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

import msgspec

from lore_widgets.core.rules import Pack, Tables
from lore_widgets.packs.grids import (
    MOST_COLUMNS,
    TEXT_SUFFIXES,
    Grid,
    Line,
    Record,
    SpreadsheetError,
    find_table,
    key,
    make_grid,
    nearest,
)
from lore_widgets.packs.sheets import FIRST_ROW, STAND_IN, Card, PackError, Problem, Row

VERSION = 1
VERSION_LINE = "Lore Widgets pack, format {}"
"""The last line of the "read me" sheet. A pack without one is of version 1."""
MOST_CARDS = 1000
HELP_SHEETS = ("read me", "phrases", "emblems")
"""An exported pack has these too. They are for its reader, and are not read back."""


class Draft:
    def __init__(self, kinds: Sequence[type[Row]], grids: Iterable[Grid]) -> None:
        self.kinds = kinds
        self.sheets: dict[str, list[Record]] = {}
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []
        """What does not stop play, but the author would want to know."""
        self.replaced: dict[str, list[Record]] = {}
        """The sheets of an earlier draft that this one takes the place of."""
        self._sources: dict[str, str] = {}
        for grid in grids:
            if key(_title(grid)).endswith(tuple(map(key, HELP_SHEETS))):
                _check_version(grid)
            elif grid.lines:
                self._add(grid)
        if sum(map(len, self.sheets.values())) > MOST_CARDS:
            raise SpreadsheetError(f"The pack has over {MOST_CARDS} rows.")

    @classmethod
    def of_tables(cls, kinds: Sequence[type[Row]], tables: object) -> Self:
        """Tables may come from a browser, so they are read as warily as a file."""
        try:
            checked = msgspec.convert(tables, dict[str, list[dict[str, str | int]]])
        except (msgspec.ValidationError, UnicodeError) as error:
            raise SpreadsheetError(f"These are not the tables of a pack: {error}.") from error
        if len(checked) + sum(map(len, checked.values())) > MOST_CARDS + len(kinds):
            raise SpreadsheetError(f"The pack has over {MOST_CARDS} rows.")
        required = {kind.sheet: _required(kind) for kind in kinds}
        return cls(
            kinds, (_grid(name, required.get(name, []), rows) for name, rows in checked.items())
        )

    def lay_over(self, earlier: Self) -> None:
        """Take from an earlier draft each sheet for which this one has no rows."""
        for sheet, records in earlier.sheets.items():
            (self.replaced if self.sheets.get(sheet) else self.sheets)[sheet] = records

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """With the author's row numbers, and without what follows from a problem already known."""
        located = []
        for problem in problems:
            records = self.sheets.get(problem.sheet, [])
            index = problem.row - FIRST_ROW if problem.row else len(records)
            record = records[index] if index < len(records) else None
            if not record or problem.column not in record.faults:
                located.append(problem._replace(row=record.number if record else None))
        return located

    def refuse(self, problems: Iterable[Problem]) -> None:
        """Raise all that is wrong, if anything is, in the order of the sheets and their rows."""
        order = {kind.sheet: place for place, kind in enumerate(self.kinds)}
        if found := self.problems + self.locate(problems):
            raise PackError(sorted(found, key=lambda p: (order.get(p.sheet, -1), p.row or 0)))

    def _add(self, grid: Grid) -> None:
        kind = _kind_named(grid, self.kinds) or self._by_headings(grid)
        if kind is None:
            self._ignore(grid)
        elif other := self._sources.get(kind.sheet):
            message = f"Both {other} and {grid.name} hold this sheet. Keep one of them."
            self.problems.append(Problem(kind.sheet, None, None, message))
        else:
            self._sources[kind.sheet] = grid.name
            if key(kind.sheet[:-1]) not in key(grid.name):
                message = f"Read as the {kind.sheet} sheet, going by its headings."
                self.notes.append(Problem(grid.name, None, None, message))
            try:
                self._read(kind, grid)
            except SpreadsheetError as error:
                self.problems.append(Problem(kind.sheet, None, None, str(error)))

    def _by_headings(self, grid: Grid) -> type[Row] | None:
        """The sheet that has every column it needs here, and most of the headings."""
        lines = _possible_headings(grid)
        fits = {
            kind: len(shared)
            for kind in self.kinds
            for headings in lines
            if headings.issuperset(map(key, _required(kind)))
            and len(shared := headings.intersection(map(key, kind.columns())))
            > max(1, len(headings) / 2)
        }
        best = [kind for kind in fits if fits[kind] == max(fits.values())]
        return best[0] if len(best) == 1 else None

    def _ignore(self, grid: Grid) -> None:
        if meant := nearest(_title(grid), [kind.sheet for kind in self.kinds]):
            self.problems.append(Problem(grid.name, None, None, f"Did you mean {meant}?"))
        else:
            self.notes.append(Problem(grid.name, None, None, "Not a sheet of a pack: ignored."))

    def _read(self, kind: type[Row], grid: Grid) -> None:
        sheet, columns = kind.sheet, kind.columns()
        table = find_table(grid, columns)
        if table is None:
            message = f"No row holds the headings: {', '.join(columns)}."
            self.problems.append(Problem(sheet, None, None, message))
            return
        absent = [heading for heading in columns if heading not in table.columns]
        faults = {}
        for heading in table.others:
            if meant := nearest(heading, absent):
                faults[meant] = f"{heading}: did you mean {meant}?"
            else:
                self.notes.append(Problem(sheet, table.number, heading, "Not a column: ignored."))
        records = [record for record in table.records if record.cells.keys() - {STAND_IN}]
        if records and not kind.settings:
            missing = (heading for heading in _required(kind) if heading in absent)
            faults = dict.fromkeys(missing, "This column is missing.") | faults
        self.problems += [Problem(sheet, table.number, *fault) for fault in faults.items()]
        for record in records:
            self.problems += [Problem(sheet, record.number, *f) for f in record.faults.items()]
        self.sheets[sheet] = [each._replace(faults=each.faults | faults) for each in records]


class SheetPack(Pack):
    """A pack whose owner can put cards of their own in place of its cards."""

    kinds: ClassVar[tuple[type[Row], ...]]
    rows: dict[str, Row]
    """By id."""
    advice: ClassVar[tuple[str, ...]] = ()
    """What an exported pack tells its owner about this game's sheets."""

    def rows_of(self, kind: type[Row]) -> list[Row]:
        return [row for row in self.rows.values() if type(row) is kind]

    def emblems(self) -> list[str]:
        """Of a built-in pack, the pictures that there are: no others are bundled."""
        return sorted({row.emblem for row in self.rows.values() if isinstance(row, Card)})

    def glossary(self) -> list[list[str]]:
        """For an exported pack: the words that its cells take, other than phrases."""
        return []

    def overlaid(self, draft: Draft) -> Tables:
        """A sheet with rows replaces that whole sheet, but settings are replaced one by one."""
        tables = self.tables.copy()
        for kind in self.kinds:
            if records := draft.sheets.get(kind.sheet):
                usual = self.tables[kind.sheet][0] if kind.settings else {}
                tables[kind.sheet] = [self._marked(kind, usual | each.cells) for each in records]
        return tables

    def _marked(self, kind: type[Row], cells: dict[str, str]) -> dict[str, str]:
        """A row is a stand-in only while it is unchanged."""
        row, _ = kind.read(cells)
        changed = row and row.cells() not in self.tables[kind.sheet]
        return cells | {STAND_IN: ""} if changed else cells


def _check_version(grid: Grid) -> None:
    for line in grid.lines:
        stated = re.fullmatch(VERSION_LINE.format(r"(\d{1,9})"), line.cells[0])
        if stated and int(stated[1]) > VERSION:
            raise SpreadsheetError(
                f"This pack is from a newer Lore Widgets (format {stated[1]}; "
                f"this one reads up to {VERSION}). Upgrade to open it."
            )


def _kind_named(grid: Grid, kinds: Iterable[type[Row]]) -> type[Row] | None:
    """A download from Google Sheets is named as in "My pack - monsters.csv"."""
    name = key(_title(grid).rpartition(" - ")[2])
    return next((k for k in kinds if name in (key(k.sheet), key(k.sheet[:-1]))), None)


def is_sheet_of(grid: Grid, kinds: Iterable[type[Row]]) -> bool:
    """Whether it has the name of one of them, and most of that one's columns."""
    kind = _kind_named(grid, kinds)
    columns = set(map(key, kind.columns())) if kind else set()
    return any(2 * len(columns & line) > len(columns) for line in _possible_headings(grid))


def _possible_headings(grid: Grid) -> list[set[str]]:
    return [{key(cell) for cell in line.cells if cell} for line in grid.lines[:20]]


def _title(grid: Grid) -> str:
    stem, dot, ending = grid.name.rpartition(".")
    return stem if dot + ending.lower() in TEXT_SUFFIXES else grid.name


def _required(kind: type[Row]) -> list[str]:
    return [heading for heading, column in kind.columns().items() if column.required]


def _grid(name: str, required: list[str], rows: list[dict[str, str | int]]) -> Grid:
    headings = list(dict.fromkeys([*required, *(heading for row in rows for heading in row)]))
    if len(headings) > MOST_COLUMNS:
        raise SpreadsheetError(f"{name:.40} has over {MOST_COLUMNS} columns.")
    cells = [headings, *([str(row.get(heading, "")) for heading in headings] for row in rows)]
    return make_grid(name, (Line(number, line, {}) for number, line in enumerate(cells, 1)))
