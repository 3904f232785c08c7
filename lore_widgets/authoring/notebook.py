"""Reading a notebook's file."""

import json
from pathlib import Path
from typing import Any, Literal

import msgspec

from lore_widgets.core.errors import LoreError

LONGEST_FILE_NAME = 100


class CellError(LoreError):
    """Why a cell cannot be in a lesson. Whoever catches it says which cell."""


class _Metadata(msgspec.Struct):
    tags: list[str] = []


class Cell(msgspec.Struct):
    cell_type: Literal["markdown", "code", "raw"]
    source: str | list[str]
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)
    attachments: dict[str, dict[str, str | list[str]]] | None = None

    @property
    def text(self) -> str:
        return "".join(self.source)


def read_cells(path: Path) -> list[Cell]:
    if len(path.name) > LONGEST_FILE_NAME:
        raise LoreError(f"{path.name}: give it a name of up to {LONGEST_FILE_NAME} characters.")
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise LoreError(f"Cannot open {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise LoreError(f"{path.name} is not a Jupyter notebook, or is damaged: {error}.") from None
    cells: Any = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(cells, list):
        raise LoreError(f"{path.name} is not a Jupyter notebook: it has no list of cells.")
    return [_cell(path, number, cell) for number, cell in enumerate(cells, 1)]


def name_cell(path: Path, number: int, cell: Cell) -> str:
    """Its place among all the cells, and how it begins: Jupyter shows no such number."""
    first_line = cell.text.strip().partition("\n")[0]
    return f"{path.name}, cell {number} (“{first_line:.50}”)"


def _cell(path: Path, number: int, cell: object) -> Cell:
    try:
        return msgspec.convert(cell, Cell)
    except msgspec.ValidationError as error:
        raise LoreError(f"{path.name}, cell {number} is damaged: {error}.") from None
