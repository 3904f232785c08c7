"""LibreOffice's own format, which it offers first whenever a workbook is saved."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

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
    tidy,
)

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def read_ods(content: bytes) -> list[Grid]:
    """From the ``content.xml`` of the file."""
    tables = fromstring(content).findall(f"*/{_OFFICE}spreadsheet/{_TABLE}table")
    if len(tables) > MOST_SHEETS:
        raise SpreadsheetError(f"The workbook has over {MOST_SHEETS} sheets.")
    grids = [make_grid(table.get(f"{_TABLE}name", ""), _lines(table)) for table in tables]
    return [grid.squared() for grid in grids]


def _lines(table: Element) -> Iterator[Line]:
    number = 1
    merged: dict[int, Cell] = {}
    for row in table.iter(f"{_TABLE}table-row"):
        cells: dict[int, Cell] = {}
        at = 0
        for cell in row:
            repeats = _count(cell, "columns-repeated")
            if (value := _read(cell)).text:
                value = value._replace(formula=cell.get(f"{_TABLE}formula", "").removeprefix("of:"))
                first = min(at, MOST_COLUMNS)
                rows = range(number, number + _count(cell, "rows-spanned"))
                places = range(first, first + _count(cell, "columns-spanned"))
                if rows[1:] or places[1:]:
                    merged[first] = value._replace(merge=Merge(rows, places))
                cells |= dict.fromkeys(range(first, min(first + repeats, MOST_COLUMNS + 1)), value)
            at += repeats
        repeats = _count(row, "rows-repeated")
        if cells:
            cells |= {
                at: top for at, top in merged.items() if top.merge and number in top.merge.rows
            }
            yield from (Line.of(each, cells) for each in range(number, number + repeats))
        number += repeats


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _read(cell: Element) -> Cell:
    text = tidy(" ".join(_text(paragraph) for paragraph in cell.findall(f"{_TEXT}p")))
    if cell.get(f"{_CALC}value-type") == "error":
        return Cell(text, f"The cell shows the error {text}.")
    match cell.get(f"{_OFFICE}value-type"):
        case "date" | "time":
            return Cell(text, A_DATE)
        case "float" | "currency" | "percentage":
            return Cell(f"{float(cell.attrib[f'{_OFFICE}value']):.12g}")
        case "boolean":
            return Cell("yes" if cell.get(f"{_OFFICE}boolean-value") == "true" else "no")
    return Cell(text)


def _text(element: Element) -> str:
    """Spaces, tabs and line breaks are elements of their own, and empty ones."""
    inner = "".join((_text(child) or " ") + (child.tail or "") for child in element)
    return (element.text or "") + inner
