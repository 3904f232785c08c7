"""Excel workbooks. Only the values that were saved are read: no formula is worked out."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import openpyxl
from openpyxl.utils import column_index_from_string

from lore_widgets.packs.grids import (
    A_DATE,
    MOST_COLUMNS,
    MOST_SHEETS,
    Cell,
    Grid,
    Line,
    Merge,
    SpreadsheetError,
    make_grid,
)

_LAST_ROW = 1_048_576
_MOST_CELLS = 1_000_000
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)"')
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_NO_RESULT = (
    "This formula was saved without its result. "
    "Type the value, or open the file in a spreadsheet and save it again."
)

Cells = dict[int, dict[int, Any]]
"""The cells that the file mentions, by row number and place."""


class _Sheet(NamedTuple):
    cells: Cells
    merges: list[Merge]


def read_xlsx(data: bytes) -> list[Grid]:
    data = _as_transitional(data)
    written = _sheets(data, values=False)
    rows = (row for sheet in written.values() for row in sheet.cells.values())
    has_formulas = any(cell.data_type == "f" for row in rows for cell in row.values())
    saved = _sheets(data, values=True) if has_formulas else written
    return [make_grid(name, _lines(written[name], saved[name].cells)).squared() for name in written]


def _as_transitional(data: bytes) -> bytes:
    """A Strict Open XML workbook has other namespaces, in which openpyxl finds no sheets."""
    with zipfile.ZipFile(io.BytesIO(data)) as strict:
        if not _STRICT.search(strict.read("xl/workbook.xml")):
            return data
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as usual:
            for part in set(strict.namelist()):
                usual.writestr(part, _STRICT.sub(_TRANSITIONAL, strict.read(part)))
    return copy.getvalue()


def _sheets(data: bytes, *, values: bool) -> dict[str, _Sheet]:
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it drops.
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=values, keep_links=False
        )
        if len(book.worksheets) > MOST_SHEETS:
            raise SpreadsheetError(f"The workbook has over {MOST_SHEETS} sheets.")
        sheets: dict[str, _Sheet] = {}
        seen = 0
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs misstate them.
            rows: Cells = {}
            for number, row in enumerate(sheet.iter_rows(), 1):
                seen += len(row)
                _check(number, seen)
                if row:
                    rows[number] = {
                        at: cell
                        for at, cell in enumerate(row)
                        if cell.value is not None or cell.data_type == "str"
                    }
            merges = list(_merges(sheet))
            seen += sum(len(merge.rows) * len(merge.places[:MOST_COLUMNS]) for merge in merges)
            _check(0, seen)
            sheets[sheet.title] = _Sheet(rows, merges)
        return sheets


def _check(row: int, cells: int) -> None:
    if row > _LAST_ROW or cells > _MOST_CELLS:
        raise SpreadsheetError(f"The workbook has over {_MOST_CELLS:,} cells.")


def _merges(sheet: Any) -> Iterator[Merge]:
    """openpyxl tells of these only if it builds every cell that they cover, however many."""
    with sheet._get_source() as source:
        for left, top, right, bottom in _MERGE.findall(source.read()):
            first, last = (column_index_from_string(side.decode()) for side in (left, right))
            merge = Merge(range(int(top), int(bottom) + 1), range(first - 1, last))
            if merge.rows and merge.places:
                yield merge


def _lines(written: _Sheet, saved: Cells) -> Iterator[Line]:
    rows = {
        number: {
            at: _read(saved[number].get(at, cell))._replace(formula=_formula(cell))
            for at, cell in row.items()
        }
        for number, row in written.cells.items()
        if row
    }
    for merge in written.merges:
        if top := rows.get(merge.rows[0], {}).get(merge.places[0]):
            for number in filter(rows.__contains__, merge.rows):
                rows[number][merge.places[0]] = top._replace(merge=merge)
    return (Line.of(number, cells) for number, cells in rows.items())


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
