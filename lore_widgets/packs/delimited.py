"""CSV and its relatives, in the encodings and dialects that spreadsheets save."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from lore_widgets.packs.grids import Grid, Line, SpreadsheetError, make_grid

_MOST_LINES = 20_000
_DELIMITERS = ",;\t|"
# Not cp1250 or Mac Roman: a few names are too little to tell them from cp1252, and Åsa becomes Ĺsa.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1251", "cp1252", "cp1253"),
)
_POLISH_LETTER = re.compile(rb"(?i)[a-z][\xa3\xaf\xb3\xb9\xbf]|[\xa3\xaf\xb3\xb9\xbf][a-z]")
"""Ł, ł, Ż, ż or ą in a word. With no such sign, chardet would take Åsa for Central European Ĺsa."""
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?(?:\r\n|\r|\n)', re.IGNORECASE)
_CURLY_QUOTED = re.compile(r"(?<![^,;\t])“([^“”]*)”(?![^,;\t\r\n])")
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def read_delimited(data: bytes, name: str) -> Grid:
    text = decode(data, name)
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise SpreadsheetError(f"{name} has over {_MOST_LINES:,} lines.")
    if declared := _DECLARED_DELIMITER.match(text):
        text = text[declared.end() :]
    lines = [_straighten(line) for line in io.StringIO(text, newline="")]
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _likeliest(lines)
    return make_grid(name, _lines(lines, delimiter, name))


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte-order mark that tells Excel it is UTF-8, and with text kept as text."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def escape(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run. Reading takes it off again."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def decode(data: bytes, name: str) -> str:
    """A file's text, in its likeliest encoding. Raises ``SpreadsheetError`` if it is not text."""
    import chardet

    likely = (*_ENCODINGS, "cp1250") if _POLISH_LETTER.search(data) else _ENCODINGS
    found = chardet.detect(data, include_encodings=likely, max_bytes=len(data) + 1)
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).rstrip("\0\x1a")
    raise SpreadsheetError(f"{name} is not a spreadsheet that can be read. Save it as xlsx or CSV.")


def _straighten(line: str) -> str:
    """Undo what a word processor does to the quotes around a cell."""
    return line if '"' in line else _CURLY_QUOTED.sub(r'"\1"', line)


def _likeliest(lines: list[str]) -> str:
    """The delimiter that splits the most lines, and splits them most evenly."""
    sample = [re.sub(r'"[^"]*"', "", line) for line in lines[:200]]

    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(line.count(delimiter) for line in sample if delimiter in line)
        return widths.total() + max(widths.values(), default=0), max(widths, default=0)

    return max(_DELIMITERS, key=fit)


def _lines(lines: list[str], delimiter: str, name: str) -> Iterator[Line]:
    # A quote that is left open swallows this last line too, which is how it shows.
    rows = csv.reader([*lines, "\0"], delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if cells and cells != ["\0"] and cells[-1].endswith("\0"):
                raise SpreadsheetError(f"{name}, row {number}: a double quote is never closed.")
            if any(cells):
                yield Line(number, [_unescape(cell) for cell in cells], {})
    except csv.Error as error:
        raise SpreadsheetError(f"{name}, row {number + 1}: {error}.") from error
