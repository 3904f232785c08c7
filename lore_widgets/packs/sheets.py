"""Turning rows of text into cards. A card class's fields are its sheet's columns."""

import csv
import functools
import io
from importlib.resources.abc import Traversable
from types import NoneType, UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from lore_widgets.core.errors import LoreError, suggest
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.packs.parser import LARGEST_NUMBER, parse
from lore_widgets.packs.phrases import Phrase


class Row(Printed):
    """One row of a sheet. A field with a default may be left blank."""

    sheet: ClassVar[str]
    id: str
    stand_in: bool = False
    """Whether it is this project's invention and not what the published game prints."""

    @property
    def reference(self) -> str:
        return self.id

    @classmethod
    @functools.cache
    def columns(cls) -> dict[str, Any]:
        """The type of each column, by its heading."""
        return {
            name.replace("_", " "): kind
            for name, kind in get_type_hints(cls).items()
            if name != "id" and get_origin(kind) is not ClassVar
        }


class Card(Row):
    name: str
    emblem: str

    def __str__(self) -> str:
        return self.name


R = TypeVar("R", bound=Row)


class Problem(NamedTuple):
    sheet: str
    row: int | None
    """As a spreadsheet numbers it, with the headings in row 1."""
    column: str | None
    message: str

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        column = f", column {self.column}" if self.column else ""
        return f"{self.sheet}{row}{column}: {self.message}"


class PackError(LoreError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def built_in_tables(folder: Traversable) -> Tables:
    """A folder of this project's own CSV files, every row marked as a stand-in."""
    return {
        file.name.removesuffix(".csv").replace("-", " "): [
            {column: cell for column, cell in row.items() if cell} | {"stand in": "yes"}
            for row in csv.DictReader(io.StringIO(file.read_text(encoding="utf-8")))
        ]
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".csv")
    }


def read_sheet(kind: type[R], tables: Tables, problems: list[Problem]) -> tuple[R, ...]:
    """The sheet's sound rows. What is wrong with the others is added to ``problems``."""
    rows = []
    for index, cells in enumerate(tables.get(kind.sheet, [])):
        fields: dict[str, Any] = {"id": f"{kind.sheet}:{index}"}
        known = len(problems)
        for column, column_type in kind.columns().items():
            name, cell = column.replace(" ", "_"), cells.get(column, "").strip()
            try:
                if cell:
                    fields[name] = read_cell(column_type, cell)
                elif not hasattr(kind, name):
                    raise ValueError("This cell must not be empty.")
            except ValueError as error:
                problems.append(Problem(kind.sheet, index + 2, column, str(error)))
        if len(problems) == known:
            rows.append(kind(**fields))
    return tuple(rows)


def read_cell(kind: Any, cell: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return read_cell(next(each for each in arguments if each is not NoneType), cell)
    if origin is tuple:
        return tuple(read_cell(arguments[0], item.strip()) for item in cell.split(","))
    if origin is Literal:
        return _one_of(arguments, cell)
    if kind is bool:
        return _one_of(("yes", "no"), cell) == "yes"
    if kind is int:
        if not cell.isdecimal() or int(cell) > LARGEST_NUMBER:
            raise ValueError(f"{cell}: expected a whole number from 0 to {LARGEST_NUMBER}.")
        return int(cell)
    return parse(kind, cell) if issubclass(kind, Phrase) else cell


def _one_of(values: tuple[str, ...], cell: str) -> str:
    for value in values:
        if value.casefold() == cell.casefold():
            return value
    raise ValueError(f"{cell}: not known. {suggest(cell, values)}")
