"""Score sheets in files, with the players down the side or across the top."""

import os
import re
import string
from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.players import check_names
from lore_widgets.games.lore.scoring import LARGEST_NUMBER, Tally
from lore_widgets.packs.grids import Grid, Line, Merge, SpreadsheetError, key, nearest, whole_number
from lore_widgets.packs.spreadsheets import open_grids

COLUMNS = [field.name for field in fields(Tally)]
CARD_LISTS = {field.name for field in fields(Tally) if field.default == ()}
_ALIASES = {
    "player": "name",
    "players": "name",
    "player name": "name",
    "lore alone": "lore_solo",
    "solo lore": "lore_solo",
    "shared lore": "lore_shared",
    "unfinished quest steps": "quest_steps",
    "other cards": "other",
}
_HEADINGS = {key(name): name for name in COLUMNS} | {key(a): name for a, name in _ALIASES.items()}
_SUMMARY = re.compile(r"(grand|sub|final)?totals?(points|scores?)?|sum|average")
_CORNERS = ("", "category", "score", "scores", "points", "playedby")
_REMARKS = ("remark", "remarks", "note", "notes", "comment", "comments")
_FIGURES = re.compile(r"[=\[]?[-−+]?\d+(?:\.\d+)?(?:[\s+;,][\d\s+;,]*)?\]?")
_PLAIN_SUM = re.compile(r"=\+?(\d+(?: ?\+ ?\d+)*)")
# Not a bare comma: 8,5 is two cards to some and eight and a half to others.
_BETWEEN_TERMS = re.compile(r"(?<=\d)\s*(?:[+;]|,\s)\s*")


class _Cell(NamedTuple):
    row: int
    place: int
    text: str
    fault: str | None
    worked_out: bool = False
    """The text is the result of a formula."""
    merge: Merge | None = None
    covered_by: "_Cell | None" = None
    """The merged cell to its left that shows in its place."""

    def error(self, message: str, heading: str = "") -> SpreadsheetError:
        column = _letters(self.place) + (f" ({heading})" if heading else "")
        return SpreadsheetError(f"row {self.row}, column {column}: {message}")


_Strip = list[_Cell]
"""A row of cells, or a column of them where the players go across."""


def read_tallies(grid: Grid) -> tuple[list[Tally], list[str]]:
    """The players on a score sheet, and a note for each column of words that was skipped."""
    try:
        headings, players, skipped = _without_remarks(*_layout(grid))
        return _tallies(headings, players), list(map(skipping, skipped))
    except SpreadsheetError as error:
        raise SpreadsheetError(f"{grid.name}, {error}") from None


def is_remark(heading: str, entries: Collection[str], unused: Collection[str]) -> bool:
    """Whether a column can be skipped: it holds no figures, and misspells no ``unused`` heading."""
    return not nearest(heading, unused) and not any(map(_FIGURES.fullmatch, entries))


def skipping(heading: str) -> str:
    return f"{heading!r:.40} is not a heading that scores, and was skipped."


def open_sheet(path: str | os.PathLike[str], sheet: str | None = None) -> Grid:
    """A file's one score sheet, or the sheet of that name."""
    grids, file = open_grids(path), os.fspath(path)
    if sheet is not None:
        names = [grid.name for grid in grids]
        if not (grids := [grid for grid in grids if grid.name.casefold() == sheet.casefold()]):
            raise SpreadsheetError(f"{file} has no sheet called {sheet}. {suggest(sheet, names)}")
    fits = {grid.name: max(map(_known, _strips(grid)), default=0) for grid in grids}
    # One familiar word does not make a page of notes a score sheet.
    enough = 2 if max(fits.values(), default=0) > 1 else 1
    found = [grid for grid in grids if fits[grid.name] >= enough]
    if not found:
        raise SpreadsheetError(
            f"{file} has none of a score sheet's headings: {', '.join(COLUMNS)}."
        )
    if len(found) > 1:
        listed = ", ".join(grid.name for grid in found)
        raise SpreadsheetError(f"{file} has several score sheets: {listed}. Pick one with --sheet.")
    return found[0]


def _rows(grid: Grid) -> list[_Strip]:
    places = range(max((len(line.cells) for line in grid.lines), default=0))
    return [[_cell(line, at) for at in places] for line in grid.lines]


def _cell(line: Line, at: int) -> _Cell:
    """The formula =8+5 is read as it was typed: as 13, two cards would count as one."""
    merge = line.merges.get(at)
    if (source := line.source(at)) != at:
        return _Cell(line.number, at, "", None, merge=merge, covered_by=_cell(line, source))
    if terms := _PLAIN_SUM.fullmatch(line.formulas.get(at, "")):
        return _Cell(line.number, at, terms[1], None, merge=merge)
    text = line.cells[at] if at < len(line.cells) else ""
    return _Cell(line.number, at, text, line.faults.get(at), at in line.formulas, merge)


def _turned(strips: list[_Strip]) -> list[_Strip]:
    return [list(cells) for cells in zip(*strips, strict=True)]


def _strips(grid: Grid) -> Iterator[_Strip]:
    yield from (rows := _rows(grid))
    yield from _turned(rows)


def _column_of(cell: _Cell) -> str | None:
    return _HEADINGS.get(key(cell.text))


def _known(strip: _Strip) -> int:
    return len({_column_of(cell) for cell in strip} - {None})


def _layout(grid: Grid) -> tuple[_Strip, list[_Strip]]:
    """The headings, and a strip for each player. The headings are where most of them are."""
    rows = _rows(grid)
    top, side = max(rows, key=_known), max(_turned(rows), key=_known)
    if _known(top) >= _known(side):
        return top, rows[rows.index(top) + 1 :]

    # The names are in a row above the entries, unless a heading says where they are.
    place = side[0].place
    first = next(at for at, cell in enumerate(side) if _column_of(cell))
    if not any(_column_of(cell) == "name" for cell in side) and first:
        first = max(range(first), key=lambda at: _likeness_to_names(rows[at], place))
        rows[first][place] = side[first]._replace(text="name")
    columns = _turned(rows[first:])
    return columns.pop(place), columns


def _likeness_to_names(row: _Strip, corner: int) -> tuple[int, bool]:
    """The fullest row is the likeliest, and then one with no title in its corner."""
    filled = sum(bool(cell.text) for cell in row if cell.place != corner)
    return filled, key(row[corner].text) in _CORNERS


def _without_remarks(
    headings: _Strip, strips: list[_Strip]
) -> tuple[_Strip, list[_Strip], list[str]]:
    """The headings and the players that are left, and the headings of what was taken out."""
    words = [cell.text for cell in headings]
    strips = [strip for strip in strips if [cell.text for cell in strip] != words]
    columns = list(map(_column_of, headings))
    unused = [heading for heading, column in _HEADINGS.items() if column not in columns]
    kept = [
        at
        for at, word in enumerate(words)
        if columns[at] or not word or not is_remark(word, [s[at].text for s in strips], unused)
    ]
    skipped = [word for at, word in enumerate(words) if at not in kept]
    players = []
    for strip in ([strip[at] for at in kept] for strip in strips):
        # Where the players go across, a column of remarks stands among them.
        title, *entries = [cell.text for cell in strip if cell.text] or [""]
        if key(title) in _REMARKS and is_remark(title, entries, ()):
            skipped.append(title)
        elif _says_anything(strip):
            players.append(strip)
    return [headings[at] for at in kept], players, skipped


def _tallies(headings: _Strip, players: list[_Strip]) -> list[Tally]:
    if not players:
        raise headings[0].error("There are headings, but no players.")
    places = _places(headings, players)
    tallies: list[Tally] = []
    for strip in players:
        cells = _own_cells(strip, headings, places)
        for column, cell in cells.items():
            if cell.fault:
                raise cell.error(cell.fault, column)
        name = _name(cells.pop("name"), [tally.name for tally in tallies])
        entries = {column: _entry(cell, column) for column, cell in cells.items() if cell.text}
        tallies.append(Tally(name, **entries))
    return tallies


def _own_cells(strip: _Strip, headings: _Strip, places: dict[str, int]) -> dict[str, _Cell]:
    """A player's cells, by column. An entry that is merged across players counts for each."""
    name = strip[places["name"]]
    cells = {"name": name}
    merged: dict[Merge, str] = {}
    for column, at in places.items():
        cell = strip[at]
        if cell.merge is None:
            cells[column] = cell
        elif cell.merge not in (name.merge, headings[at].merge):
            if (first := merged.setdefault(cell.merge, column)) != column:
                raise cell.error(f"This cell is merged with {first}. Give each its own.", column)
            cells[column] = cell.covered_by or cell
    return cells


def _says_anything(strip: _Strip) -> bool:
    """A ruled line of dashes or the like does not."""
    return any(cell.text.strip(string.punctuation) for cell in strip)


def _places(headings: _Strip, players: list[_Strip]) -> dict[str, int]:
    """Where each column is. No entry is passed over because its heading is strange or missing."""
    places: dict[str, int] = {}
    named = any(_column_of(heading) == "name" for heading in headings)
    for at, heading in enumerate(headings):
        filled = [strip[at] for strip in players if strip[at].text]
        column = _column_of(heading)
        if not heading.text:
            if not filled or (not places and _is_numbering(filled)):
                continue
            if places or named:
                raise filled[0].error(f"{filled[0].text!r:.40} has no heading.")
            column = "name"
        if column is None:
            advice = suggest(heading.text, COLUMNS)
            raise heading.error(f"{heading.text!r:.40} is not a heading that scores. {advice}")
        if column in places:
            raise heading.error(f"This is the second heading for {column}. Keep one.")
        places[column] = at
    if "name" not in places:
        raise headings[0].error("The players have no names. Add them, under the heading name.")
    return places


def _is_numbering(cells: list[_Cell]) -> bool:
    """A data frame saves its index as a first column with no heading."""
    numbers = [whole_number(cell.text) for cell in cells]
    return any(numbers == list(range(start, start + len(cells))) for start in (0, 1))


def _name(cell: _Cell, earlier: list[str]) -> str:
    if _SUMMARY.fullmatch(key(cell.text)):
        raise cell.error(f"{cell.text} is not a player. Leave it out.", "name")
    try:
        return check_names([*earlier, cell.text])[-1]
    except SetupError as error:
        raise cell.error(str(error), "name") from error


def _entry(cell: _Cell, column: str) -> Any:
    listed = column in CARD_LISTS
    terms = cell.text.removeprefix("=")
    if listed and re.fullmatch(r"\[.*\]", terms):  # As Python prints a list.
        terms = terms[1:-1].replace(",", "+").strip() or "0"
    numbers = []
    for term in _BETWEEN_TERMS.split(terms) if listed else re.split(r"(?<=\d) ?\+ ?", terms):
        number = whole_number(term)
        if number is None:
            wanted = "the points on each card, as in 8+5" if listed else "a whole number"
            raise cell.error(f"{cell.text!r:.40} should be {wanted}, or blank for none.", column)
        if number < 0 and column != "other":
            raise cell.error(f"{cell.text!r:.40} cannot be negative.", column)
        numbers.append(number)
    if sum(map(abs, numbers)) > LARGEST_NUMBER:
        raise cell.error(f"{cell.text!r:.40} is too large.", column)
    if not listed:
        return sum(numbers)
    if cell.worked_out and len(numbers) == 1 and numbers[0]:
        raise cell.error("A formula hides how many cards there are. List them, as in 8+5.", column)
    return [] if numbers == [0] else numbers  # A lone 0 means no cards, not one worth nothing.


def _letters(place: int) -> str:
    """A column as a spreadsheet names it: A to Z, then AA."""
    before, last = divmod(place, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
