"""Excel workbooks. Only the values that were saved are read: no formula is worked out."""

import datetime
import io
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl

from lore_widgets.packs.grids import MOST_SHEETS, Grid, Line, SpreadsheetError, make_grid

_LAST_ROW = 1_048_576
_MOST_CELLS = 1_000_000

Cells = dict[int, dict[int, Any]]
"""The cells that the file mentions, by row number and place."""


def read_xlsx(data: bytes) -> list[Grid]:
    written = _sheets(data, values=False)
    cells = (cell for sheet in written.values() for row in sheet.values() for cell in row.values())
    has_formulas = any(cell.data_type == "f" for cell in cells)
    saved = _sheets(data, values=True) if has_formulas else written
    return [make_grid(name, _lines(written[name], saved[name])) for name in written]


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
                if number > _LAST_ROW or seen > _MOST_CELLS:
                    raise SpreadsheetError(f"The workbook has over {_MOST_CELLS:,} cells.")
                if row:
                    rows[number] = {
                        at: cell
                        for at, cell in enumerate(row)
                        if cell.value is not None or cell.data_type == "str"
                    }
        return sheets


def _lines(written: Cells, saved: Cells) -> Iterator[Line]:
    width = max((max(row) + 1 for row in written.values() if row), default=0)
    for number, row in written.items():
        if not row:
            continue
        line = Line(number, [""] * width, {})
        for at, cell in row.items():
            line.cells[at], fault = _read(saved[number].get(at, cell))
            if fault:
                line.faults[at] = fault
        yield line


def _read(cell: Any) -> tuple[str, str]:
    """A cell's text, and what is wrong with it."""
    value = cell.value
    if cell.data_type == "f":
        return str(getattr(value, "text", value)), (
            "This formula was saved without its result. "
            "Type the value, or open the file in a spreadsheet and save it again."
        )
    if cell.data_type == "e":
        return str(value), f"The cell shows the error {value}."
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00"), (
            "The spreadsheet has turned this into a date. Format it as text and type it again."
        )
    if isinstance(value, bool):
        return ("yes" if value else "no"), ""
    if isinstance(value, float):
        return f"{value:.12g}", ""
    return ("" if value is None else str(value)), ""
