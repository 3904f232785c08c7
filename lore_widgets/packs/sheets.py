"""Turning rows of text into cards. A card class's fields are its sheet's columns."""

import csv
import functools
import io
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_origin, get_type_hints

from lore_widgets.core.errors import LoreError
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.packs.columns import Column
from lore_widgets.packs.phrases import Phrase

FIRST_ROW = 2
"""The number of a sheet's first card, under its headings."""
STAND_IN = "stand in"


class Row(Printed):
    """One row of a sheet. A field with a default may be left blank."""

    sheet: ClassVar[str]
    settings: ClassVar[bool] = False
    """Whether the sheet is one row of settings, each of which an author may leave out."""
    id: str
    stand_in: Annotated[
        bool, "Yes on a card invented for Lore Widgets. Changing the card takes the mark off."
    ] = False

    @property
    def reference(self) -> str:
        return self.id

    @property
    def index(self) -> int:
        """Its place on its sheet, from 0."""
        return int(self.id.rpartition(":")[2])

    @classmethod
    @functools.cache
    def columns(cls) -> dict[str, Column]:
        """By heading, from left to right."""
        columns = {
            name.replace("_", " "): Column.of(name, kind, required=not hasattr(cls, name))
            for name, kind in get_type_hints(cls, include_extras=True).items()
            if name != "id" and get_origin(kind) is not ClassVar
        }
        columns[STAND_IN] = columns.pop(STAND_IN)
        return columns

    @classmethod
    def read(cls, cells: Mapping[str, str], index: int = 0) -> tuple[Self | None, dict[str, str]]:
        """The row, or else None and what is wrong with each cell."""
        fields: dict[str, Any] = {"id": f"{cls.sheet}:{index}"}
        faults = {}
        for heading, column in cls.columns().items():
            try:
                if (value := column.read(cells.get(heading, ""))) is not None:
                    fields[column.name] = value
            except ValueError as error:
                faults[heading] = str(error)
        return None if faults else cls(**fields), faults

    def cells(self) -> dict[str, str]:
        """The row in its one regular spelling, without the blanks."""
        return {
            heading: cell
            for heading, column in self.columns().items()
            if (cell := column.write(getattr(self, column.name)))
        }

    def phrases(self) -> dict[str, Phrase]:
        """By heading."""
        values = {heading: getattr(self, each.name) for heading, each in self.columns().items()}
        return {heading: value for heading, value in values.items() if isinstance(value, Phrase)}

    def is_by_hand(self) -> bool:
        return any(part.by_hand for phrase in self.phrases().values() for part in phrase.parts())

    def problem(self, column: str, message: str) -> "Problem":
        return Problem(self.sheet, self.index + FIRST_ROW, column, message)


class Card(Row):
    name: str
    emblem: Annotated[str, "The picture. Leave it blank to have one chosen."] = ""

    def __str__(self) -> str:
        return self.name


R = TypeVar("R", bound=Row)


class Problem(NamedTuple):
    sheet: str
    row: int | None
    """As the spreadsheet numbers it."""
    column: str | None
    message: str

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        column = f", column {self.column}" if self.column else ""
        return f"{self.sheet}{row}{column}: {self.message}"


class PackError(LoreError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def built_in_tables(folder: Traversable) -> Tables:
    """A folder of this project's own CSV files, every row marked as a stand-in."""
    return {
        file.name.removesuffix(".csv").replace("-", " "): [
            {column: cell for column, cell in row.items() if cell} | {STAND_IN: "yes"}
            for row in csv.DictReader(io.StringIO(file.read_text(encoding="utf-8")))
        ]
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".csv")
    }


def read_sheet(kind: type[R], tables: Tables, problems: list[Problem]) -> tuple[R, ...]:
    """The sheet's sound rows. What is wrong with the others is added to ``problems``."""
    rows = []
    for index, cells in enumerate(tables.get(kind.sheet, [])):
        row, faults = kind.read(cells, index)
        problems += [Problem(kind.sheet, index + FIRST_ROW, *fault) for fault in faults.items()]
        if row:
            rows.append(row)
    return tuple(rows)
