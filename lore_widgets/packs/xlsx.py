"""Excel workbooks. Only the values that were saved are read: no formula is worked out."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from lore_widgets.packs.grids import (
    A_DATE,
    MOST_SHEETS,
    Cell,
    Grid,
    Line,
    SpreadsheetError,
    make_grid,
)

_LAST_ROW = 1_048_576
_MOST_CELLS = 1_000_000
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"')
_NO_RESULT = (
    "This formula was saved without its result. "
    "Type the value, or open the file in a spreadsheet and save it again."
)

Cells = dict[int, dict[int, Any]]
"""The cells that the file mentions, by row number and place."""


def read_xlsx(data: bytes) -> list[Grid]:
    written = _sheets(data, values=False)
    cells = (cell for sheet in written.values() for row in sheet.values() for cell in row.values())
    has_formulas = any(cell.data_type == "f" for cell in cells)
    saved = _sheets(data, values=True) if has_formulas else written
    return [make_grid(name, _lines(written[name], saved[name])).squared() for name in written]


def _sheets(data: bytes, *, values: bool) -> dict[str, Cells]:
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it drops.
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=values, keep_links=False
        )
        if len(book.worksheets) > MOST_SHEETS:
            raise SpreadsheetError(f"The workbook has over {MOST_SHEETS} sheets.")
        sheets: dict[str, Cells] = {}
        seen = 0
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs misstate them.
            rows = sheets[sheet.title] = {}
            for number, row in enumerate(sheet.iter_rows(), 1):
                seen += len(row)
                _check(number, seen)
                if row:
                    rows[number] = {
                        at: cell
                        for at, cell in enumerate(row)
                        if cell.value is not None or cell.data_type == "str"
                    }
            for at, first, last in _merges(sheet):
                seen += last - first
                _check(0, seen)
                if top := rows.get(first, {}).get(at):
                    for below in filter(None, map(rows.get, range(first, last + 1))):
                        below[at] = top
        return sheets


def _check(row: int, cells: int) -> None:
    if row > _LAST_ROW or cells > _MOST_CELLS:
        raise SpreadsheetError(f"The workbook has over {_MOST_CELLS:,} cells.")


def _merges(sheet: Any) -> Iterator[tuple[int, int, int]]:
    """The place and the first and last row of each merged cell, whose value holds for them all.

    openpyxl tells of these only if it builds every cell that they cover, however many.
    """
    with sheet._get_source() as source:
        for letters, first, last in _MERGE.findall(source.read()):
            yield (
                column_index_from_string(letters.decode()) - 1,
                int(first),
                max(int(first), int(last)),
            )


def _lines(written: Cells, saved: Cells) -> Iterator[Line]:
    for number, row in written.items():
        cells = {
            at: _read(saved[number].get(at, cell))._replace(formula=_formula(cell))
            for at, cell in row.items()
        }
        if cells:
            yield Line.of(number, cells)


def _formula(cell: Any) -> str:
    return str(getattr(cell.value, "text", cell.value)) if cell.data_type == "f" else ""


def _read(cell: Any) -> Cell:
    value = cell.value
    if formula := _formula(cell):
        return Cell(formula, _NO_RESULT)
    if cell.data_type == "e":
        return Cell(str(value), f"The cell shows the error {value}.")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), A_DATE)
    if isinstance(value, bool):
        return Cell("yes" if value else "no")
    if isinstance(value, float):
        return Cell(f"{value:.12g}")
    return Cell("" if value is None else str(value))
