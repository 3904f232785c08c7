"""The card editor: browse a pack's decks, change a card, and take the pack away as a file."""

import io
import zipfile
from collections import deque
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, cast

import traitlets
from msgspec import UNSET, UnsetType

from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Tables
from lore_widgets.games.lore.editing import (
    Cells,
    describe_sheet,
    kind_of,
    with_row,
    without_stand_ins,
)
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.trials import play_at_random
from lore_widgets.packs.faces import face
from lore_widgets.packs.grids import tidy
from lore_widgets.packs.guide import Guide
from lore_widgets.packs.sheets import FIRST_ROW, Card, PackError, Problem
from lore_widgets.packs.sources import Opened, PackSource, from_tables, open_pack
from lore_widgets.widgets.component import Component, emblems, synced
from lore_widgets.widgets.pack_files import File, Upload, name_of, open_upload
from lore_widgets.widgets.service import Service, request

TRIAL_GAMES = 12
MOST_UNDOS = 20
UNNAMED = "My cards"

Outcome = dict[str, Any]
"""The ``problems`` that stopped a change. If there are none, the pack ``kept`` from now on."""


class _Edition(NamedTuple):
    name: str
    """Blank for the built-in pack."""
    pack: Pack
    notes: list[Problem]


class PackDesk(Service):
    """Holds a pack that is always playable: a change that would spoil it is refused."""

    def __init__(self, host: Component, pack: PackSource | None = None) -> None:
        self._built_in = _Edition("", RULES.built_in_pack(), [])
        self._now = self._built_in
        self._past: deque[_Edition] = deque(maxlen=MOST_UNDOS)
        if pack is not None:
            self._now = _Edition(UNNAMED, cast(Pack, open_pack(RULES, pack)), [])

    @property
    def pack(self) -> Pack:
        return self._now.pack

    def snapshot(self) -> dict[str, Any]:
        guide = Guide(self._built_in.pack)
        return {
            "name": self._now.name,
            "sheets": [describe_sheet(self.pack, kind) for kind in self.pack.kinds],
            "notes": [str(note) for note in self._now.notes],
            "can_undo": bool(self._past),
            "emblems": self._built_in.pack.emblems(),
            "phrases": {
                part.__name__.lower(): [usage._asdict() for usage in guide.usages(part)]
                for part in guide.columns
            },
        }

    @request
    def resume(self, name: str, tables: Tables | None) -> Outcome:
        """Take up the pack that the browser remembers, or the built-in one."""
        if tables == (self.pack.tables if self._now.name else None):
            return self._kept()
        self._now = self._built_in
        self._past.clear()
        outcome = self._kept() if tables is None else self._edit(tables, name, undoable=False)
        self.changed()
        return outcome

    @request
    def upload(self, files: Upload) -> Outcome:
        """Each sheet of the files replaces that deck, and the other decks stay as they are."""

        def read() -> Opened:
            opened = open_upload(RULES, files, self.pack.tables)
            play_at_random(RULES, opened.pack, TRIAL_GAMES)
            return opened

        return self._adopt(read, name_of(files, self._now.name))

    @request
    def preview(self, sheet: str, index: int, cells: Cells) -> dict[str, Any]:
        """The card as it would be, if it can be drawn, and all that is wrong with the change."""
        kind = kind_of(sheet)
        row, _ = kind.read(cells, index)
        faults, elsewhere = {}, []
        try:
            opened = from_tables(RULES, with_row(self.pack, sheet, index, cells))
            row = cast(Pack, opened.pack).rows_of(kind)[index]
        except PackError as error:
            for problem in error.problems:
                if (problem.sheet, problem.row) == (sheet, index + FIRST_ROW):
                    faults[problem.column] = problem.message
                else:
                    elsewhere.append(str(problem))
        except LoreError as error:
            elsewhere.append(str(error))
        shown = face(row) if isinstance(row, Card) else None
        return {"face": shown, "faults": faults, "elsewhere": elsewhere}

    @request
    def put(
        self, sheet: str, index: int, cells: Cells | None, found: Cells | UnsetType | None = UNSET
    ) -> Outcome:
        """Replace a row, add one after the last or, without cells, remove one.

        ``found`` is the row that the page saw there. If it is there no longer, nothing changes.
        """
        rows = dict(enumerate(self.pack.tables[kind_of(sheet).sheet]))
        if found is not UNSET and found != rows.get(index):
            raise LoreError("This deck has just changed in another tab. Please try again.")
        return self._edit(with_row(self.pack, sheet, index, cells), self._now.name)

    @request
    def drop_stand_ins(self, sheet: str) -> Outcome:
        return self._edit(without_stand_ins(self.pack, sheet), self._now.name)

    @request
    def reset(self) -> Outcome:
        self._past.append(self._now)
        return self._become(self._built_in)

    @request
    def undo(self) -> Outcome:
        return self._become(self._past.pop() if self._past else self._now)

    @request
    def download(self, form: Literal["xlsx", "zip"]) -> File:
        """A workbook, or a zip of CSV files."""
        from lore_widgets.packs.export import csv_files, workbook

        name = f"{self._now.name or 'lore-cards'}.{form}"
        if form == "xlsx":
            return File(name, workbook(self.pack, self._built_in.pack.emblems()))
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for file, contents in csv_files(self.pack).items():
                archive.writestr(file, contents)
        return File(name, data.getvalue())

    def _edit(self, tables: Tables, name: str, *, undoable: bool = True) -> Outcome:
        return self._adopt(lambda: from_tables(RULES, tables), name, undoable=undoable)

    def _adopt(self, read: Callable[[], Opened], name: str, *, undoable: bool = True) -> Outcome:
        try:
            pack, notes = read()
        except PackError as error:
            return {"problems": [problem._asdict() for problem in error.problems]}
        if undoable:
            self._past.append(self._now)
        return self._become(_Edition(tidy(name)[:60] or UNNAMED, cast(Pack, pack), notes))

    def _become(self, edition: _Edition) -> Outcome:
        self._now = edition
        self.changed()
        return self._kept()

    def _kept(self) -> Outcome:
        rewards = [
            {"name": card.name, "points": card.points, "most": card.most, "stand_in": card.stand_in}
            for card in self.pack.rewards
        ]
        kept = {"name": self._now.name, "tables": self.pack.tables, "rewards": rewards}
        return {"problems": [], "kept": kept if self._now.name else None}


class CardEditor(Component):
    """Browse and edit Lore's cards, starting from the built-in ones or from ``pack``.

    ``new_game("lore", players, pack=editor.pack)`` plays with them as they stand.
    """

    bundle = "card-editor"

    pack = traitlets.Instance(Pack, read_only=True, help="Replaced at every change that is kept.")
    _emblems = synced(traitlets.Dict())

    def __init__(self, pack: PackSource | None = None) -> None:
        self._desk = PackDesk(self, pack)
        super().__init__()
        self.set_trait("_emblems", emblems())
        self._serve("packs", self._desk)

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        super()._show(name, snapshot)
        self.set_trait("pack", self._desk.pack)
