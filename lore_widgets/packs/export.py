"""Writing a pack out for its owner to edit: as a workbook, or as CSV files."""

import io
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from lore_widgets.packs.columns import Column
from lore_widgets.packs.delimited import escape, write_csv
from lore_widgets.packs.drafts import HELP_SHEETS, MOST_CARDS, VERSION, VERSION_LINE, SheetPack
from lore_widgets.packs.guide import Guide
from lore_widgets.packs.sheets import FIRST_ROW, Row

READ_ME, PHRASES, EMBLEMS = HELP_SHEETS
WIDEST_COLUMN = 60

Rows = Sequence[Sequence[str | int]]

_INSTRUCTIONS = (
    "How to play with your own cards",
    "Each sheet is a deck, and each row is a card. Type over a row, add one or delete one. "
    "For two copies of a card, write it twice.",
    'A row with "yes" under "stand in" was invented for Lore Widgets, and is not from the box. '
    "Change the row and the mark comes off by itself.",
    "A sheet that you delete or leave empty is filled with the built-in cards.",
    "You may add columns and sheets of your own for notes.",
    "Select a cell to see what it takes.",
)


def csv_files(pack: SheetPack) -> dict[str, bytes]:
    """The contents of each file of a folder, by name."""
    sheets = {kind.sheet: _rows(pack, kind) for kind in pack.kinds}
    sheets[READ_ME] = _read_me(pack)
    sheets[PHRASES] = pack.glossary() or _phrases(Guide(pack))
    return {f"{name.replace(' ', '-')}.csv": write_csv(rows) for name, rows in sheets.items()}


def workbook(pack: SheetPack, emblems: Sequence[str]) -> bytes:
    guide = Guide(pack)
    book = Workbook()
    book.remove(book.worksheets[0])
    _add_sheet(book, READ_ME, _read_me(pack), widest=2 * WIDEST_COLUMN)
    for kind in pack.kinds:
        sheet = _add_sheet(book, kind.sheet, _rows(pack, kind))
        sheet.freeze_panes = "B2"
        for number, column in enumerate(kind.columns().values(), 1):
            letter = get_column_letter(number)
            validation = _validation(column, guide.describe(column), len(emblems))
            validation.add(f"{letter}{FIRST_ROW}:{letter}{MOST_CARDS}")
            sheet.add_data_validation(validation)
    _add_sheet(book, PHRASES, pack.glossary() or _phrases(guide)).freeze_panes = "A2"
    _add_sheet(book, EMBLEMS, [["emblem"], *([name] for name in emblems)])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _read_me(pack: SheetPack) -> Rows:
    return [[line] for line in (*_INSTRUCTIONS, *pack.advice, VERSION_LINE.format(VERSION))]


def _rows(pack: SheetPack, kind: type[Row]) -> Rows:
    columns = kind.columns()

    def value(cells: dict[str, str], heading: str) -> str | int:
        cell = cells.get(heading, "")
        return int(cell) if cell and columns[heading].kind is int else cell

    body = ([value(cells, heading) for heading in columns] for cells in pack.tables[kind.sheet])
    return [list(columns), *body]


def _phrases(guide: Guide) -> Rows:
    rows = [["part", "phrase", "example", "words that fit"]]
    for part, columns in guide.columns.items():
        name = part.__name__.lower()
        rows.append([name, f"Goes in {'; '.join(columns) or 'other phrases'}", "", ""])
        rows += [["", *usage] for usage in guide.usages(part)]
    return rows


def _add_sheet(book: Workbook, name: str, rows: Rows, widest: int = WIDEST_COLUMN) -> Worksheet:
    sheet: Worksheet = book.create_sheet(name)
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(rows, 1):
        for place, value in enumerate(row, 1):
            cell: Any = sheet.cell(number, place, None if value == "" else value)
            cell.alignment = wrapped
            if value and isinstance(value, str):
                cell.data_type = "s"  # Never a formula, now or when the cell is next edited.
                cell.quotePrefix = escape(value) != value
            if number == 1:
                cell.font = Font(name="Calibri", size=11, bold=True, color="FFF8EA")
                cell.fill = PatternFill("solid", fgColor="7A2E1D")
    for place, column in enumerate(zip(*rows, strict=True), 1):
        longest = max(len(str(value)) for value in column)
        sheet.column_dimensions[get_column_letter(place)].width = min(longest + 4, widest)
    return sheet


def _validation(column: Column, hint: str, emblems: int) -> DataValidation:
    """A drop-down or a range of numbers, and the hint that shows when a cell is selected."""
    rule: dict[str, Any] = {}
    choices = ("yes", "no") if column.kind is bool else column.choices
    if column.name == "emblem":
        rule = {"type": "list", "formula1": f"{EMBLEMS}!$A$2:$A${emblems + 1}"}
    elif choices and not column.many:
        rule = {"type": "list", "formula1": f'"{",".join(choices)}"'}
        rule["error"] = f"Choose from: {', '.join(choices)}."
    elif column.kind is int:
        least, most = column.numbers[0], column.numbers[-1]
        rule = {"type": "whole", "operator": "between", "formula1": least, "formula2": most}
        rule["error"] = f"Type a whole number from {least} to {most}."
    return DataValidation(
        allow_blank=True,
        showErrorMessage="error" in rule,
        showInputMessage=True,
        prompt=hint or None,
        **rule,
    )
