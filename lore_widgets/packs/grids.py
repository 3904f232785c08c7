"""Sheets as plain text, whatever file they came from, and the table on each."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lore_widgets.core.errors import LoreError

LARGEST_FILE = 2 * 1024 * 1024
LARGEST_UNPACKED = 8 * 1024 * 1024
MOST_SHEETS = 40
MOST_ROWS = 2000
MOST_COLUMNS = 256
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")

A_DATE = "The spreadsheet has turned this into a date. Format it as text and type it again."

_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_", re.IGNORECASE)
"""How Excel stores a carriage return or the like. It survives into CSV made by other programs."""
_CURLY = str.maketrans("‘’\u201a\u02bc“”„", "''''" + '"""')
# "3.000" is left out: it is three to some and three thousand to others.
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,15})(?:[.,](?:0{0,2}|0{4,}))?")


class SpreadsheetError(LoreError):
    """A file cannot be read as a spreadsheet, or written as one."""


class Merge(NamedTuple):
    """The cells that a merged cell covers."""

    rows: range
    places: range


class Cell(NamedTuple):
    text: str
    fault: str = ""
    formula: str = ""
    merge: Merge | None = None


class Line(NamedTuple):
    number: int
    """As the spreadsheet numbers its rows, from 1."""
    cells: list[str]
    faults: dict[int, str]
    """Why a cell's text is not what its author meant, by its place in ``cells``."""
    formulas: Mapping[int, str] = {}
    """The formula behind a cell's text, such as ``=8+5``, by its place."""
    merges: Mapping[int, Merge] = {}
    """By each place covered. The text is in the first of those places, on each of the rows."""

    @classmethod
    def of(cls, number: int, cells: dict[int, Cell]) -> "Line":
        merges = [cell.merge for cell in cells.values() if cell.merge]
        return cls(
            number,
            [cells[at].text if at in cells else "" for at in range(max(cells) + 1)],
            {at: cell.fault for at, cell in cells.items() if cell.fault},
            {at: cell.formula for at, cell in cells.items() if cell.formula},
            {at: merge for merge in merges for at in merge.places[:MOST_COLUMNS]},
        )

    def source(self, at: int) -> int:
        """The place that holds the text which shows at this one."""
        return self.merges[at].places[0] if at in self.merges else at


class Grid(NamedTuple):
    name: str
    lines: list[Line]
    """The rows that are not blank."""

    def squared(self) -> "Grid":
        """With lines of one length. Only in a CSV file does a longer line mean a fault."""
        width = max((len(line.cells) for line in self.lines), default=0)
        padded = [
            line._replace(cells=line.cells + [""] * (width - len(line.cells)))
            for line in self.lines
        ]
        return Grid(self.name, padded)


class Record(NamedTuple):
    number: int
    cells: dict[str, str]
    """The cells that are not blank, by column."""
    faults: dict[str, str]
    """Why a cell cannot be trusted, by column. The reader of a record must report these."""


class HeadedRows(NamedTuple):
    number: int
    """The row of the headings."""
    columns: list[str]
    others: list[str]
    """The headings that were not asked for, as they were written."""
    records: list[Record]


def tidy(text: str) -> str:
    """The text as it looks: no invisible characters, single spaces, accents composed."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def straighten(text: str) -> str:
    """With typewriter quotes and apostrophes in place of curly ones."""
    return text.translate(_CURLY)


def key(name: str) -> str:
    """What is left of a name without its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that the word looks like a misspelling of, if any."""
    spellings = {key(name): name for name in known}
    close = difflib.get_close_matches(key(word[:100]), spellings, n=1, cutoff=0.75)
    return spellings[close[0]] if close else None


def whole_number(cell: str) -> int | None:
    """3 for ``3``, ``+3``, ``3.0`` or ``3,00``; None for what is not plainly a whole number."""
    match = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-"))
    return int(match[1]) if match else None


def make_grid(name: str, lines: Iterable[Line]) -> Grid:
    kept: list[Line] = []
    for line in lines:
        if any(line.cells[MOST_COLUMNS:]):
            raise SpreadsheetError(f"{name}, row {line.number}: over {MOST_COLUMNS} columns.")
        cells = [c and tidy(_ESCAPED_CONTROL.sub(" ", c)) for c in line.cells[:MOST_COLUMNS]]
        if any(cells):
            kept.append(line._replace(cells=cells))
        if len(kept) > MOST_ROWS:
            raise SpreadsheetError(f"{name} has over {MOST_ROWS} rows.")
    return Grid(tidy(name), kept)


def find_table(
    grid: Grid, columns: Iterable[str], aliases: Mapping[str, str] | None = None
) -> HeadedRows | None:
    """The rows under the line that names most of the columns, or None if no line names any.

    So titles above, blank rows, and the order and spelling of the headings do not matter.
    ``aliases`` gives other headings that a column may go by.
    """
    names = {column: column for column in columns} | dict(aliases or {})
    known = {key(heading): column for heading, column in names.items()}

    def named(line: Line) -> dict[int, str]:
        return {
            at: known[name] for at, cell in enumerate(line.cells) if (name := key(cell)) in known
        }

    head = max(grid.lines, key=lambda line: len(set(named(line).values())), default=None)
    if head is None or not (places := named(head)):
        return None
    found = list(places.values())
    if twice := next((column for column in found if found.count(column) > 1), None):
        raise SpreadsheetError(
            f"{grid.name}, row {head.number}: two columns are headed {twice}. Rename one."
        )
    others = [cell for at, cell in enumerate(head.cells) if cell and at not in places]
    below = (line for line in grid.lines if line.number > head.number and line.cells != head.cells)
    records = [_record(line, places, len(head.cells)) for line in below]
    return HeadedRows(head.number, found, others, [record for record in records if record.cells])


def _record(line: Line, places: dict[int, str], width: int) -> Record:
    cells = {places[at]: cell for at, cell in enumerate(line.cells) if cell and at in places}
    # A number merged across columns is meant for each. Text is merged only to give it room.
    for at in line.merges.keys() & places.keys():
        if whole_number(shown := line.cells[line.source(at)]) is not None:
            cells[places[at]] = shown
    faults = {places[at]: fault for at, fault in line.faults.items() if at in places}
    if any(line.cells[width:]):
        faults[places[max(places)]] = (
            "The row has more cells than there are headings. "
            "Put double quotes around text that holds a comma or a semicolon."
        )
    return Record(line.number, cells, faults)
