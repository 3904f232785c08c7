"""The card editor: browse a pack's decks, change a card, and take the pack away as a file."""

import io
import zipfile
from collections import deque
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, TypedDict, cast

from msgspec import UNSET, UnsetType

from lore_widgets.bots.random_play import play_at_random
from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games.lore.editing import (
    Cells,
    Sheet,
    describe_sheet,
    kind_of,
    with_row,
    without_stand_ins,
)
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.readings import Reading, reading_of
from lore_widgets.games.lore.rules import RULES, pack_from
from lore_widgets.games.lore.view_types import Face
from lore_widgets.packs.faces import face
from lore_widgets.packs.grids import tidy
from lore_widgets.packs.guide import Guide, Usage
from lore_widgets.packs.sheets import FIRST_ROW, Card, PackError, Problem
from lore_widgets.packs.sources import Opened, PackSource, from_tables
from lore_widgets.services.pack_files import NamedFile, NamedPack, Upload, name_of, open_upload
from lore_widgets.services.service import Input, Output, Service, request

TRIAL_GAMES = 12
MOST_UNDOS = 20
UNNAMED = "My cards"


class EditorSnapshot(TypedDict):
    name: str
    """Blank for the built-in pack."""
    sheets: list[Sheet]
    notes: list[str]
    can_undo: bool
    emblems: list[str]
    phrases: dict[str, list[Annotated[Json, Usage]]]


class PackReward(TypedDict):
    name: str
    points: int
    most: str
    stand_in: bool


class KeptPack(NamedPack):
    rewards: list[PackReward]
    """For the score pad, which cannot read tables."""


class EditOutcome(TypedDict):
    problems: list[Annotated[Json, Problem]]
    """What stopped the change."""
    kept: NotRequired[KeptPack | None]
    """If nothing did, the pack from now on. None is the built-in one."""


class Preview(TypedDict):
    face: Face | None
    faults: Cells
    """By column."""
    elsewhere: list[str]
    """What the change would break in other rows."""
    readings: dict[str, Reading]
    """For each column of phrases that is filled in."""


class _Edition(NamedTuple):
    name: str
    """Blank for the built-in pack."""
    pack: Pack
    notes: list[Problem]


class PackEditor(Service):
    """Holds a pack that is always playable: a change that would spoil it is refused."""

    name = "packs"

    snapshot = Output[EditorSnapshot]()
    pack = Input[Pack]("Replaced at every change that is kept.")

    def __init__(self, pack: PackSource | None = None) -> None:
        super().__init__()
        self._built_in = _Edition("", pack_from(None), [])
        self._past: deque[_Edition] = deque(maxlen=MOST_UNDOS)
        self._become(self._built_in if pack is None else _Edition(UNNAMED, pack_from(pack), []))

    def refresh(self) -> None:
        name, pack, notes = self._now
        guide = Guide(self._built_in.pack)
        snapshot = EditorSnapshot(
            name=name,
            sheets=[describe_sheet(pack, kind) for kind in pack.kinds],
            notes=[str(note) for note in notes],
            can_undo=bool(self._past),
            emblems=self._built_in.pack.emblems(),
            phrases={
                part.__name__.lower(): [usage._asdict() for usage in guide.usages(part)]
                for part in guide.columns
            },
        )
        self.publish(snapshot=snapshot, pack=pack)

    @request
    def resume(self, name: str, tables: Tables | None) -> EditOutcome:
        """Take up the pack that the browser remembers, or the built-in one."""
        if tables == (self.pack.tables if self._now.name else None):
            return self._kept()
        self._past.clear()
        if tables is not None:
            outcome = self._edit(tables, name, undoable=False)
            if outcome["problems"]:
                self._become(self._built_in)
            return outcome
        return self._become(self._built_in)

    @request
    def upload(self, files: Upload) -> EditOutcome:
        """Each sheet of the files replaces that deck, and the other decks stay as they are."""

        def read() -> Opened:
            opened = open_upload(RULES, files, self.pack.tables)
            play_at_random(RULES, opened.pack, TRIAL_GAMES)
            return opened

        return self._adopt(read, name_of(files, self._now.name))

    @request
    def preview(self, sheet: str, index: int, cells: Cells) -> Preview:
        """The card as it would be, if it can be drawn, and all that is wrong with the change."""
        kind = kind_of(sheet)
        row, _ = kind.read(cells, index)
        faults, elsewhere = {}, []
        try:
            opened = from_tables(RULES, with_row(self.pack, sheet, index, cells))
            row = opened.pack.rows_of(kind)[index]
        except PackError as error:
            for problem in error.problems:
                if (problem.sheet, problem.row) == (sheet, index + FIRST_ROW):
                    faults[problem.column or ""] = problem.message
                else:
                    elsewhere.append(str(problem))
        except LoreError as error:
            elsewhere.append(str(error))
        shown = face(row) if isinstance(row, Card) else None
        readings = {
            heading: reading_of(kind, cells, heading)
            for heading, column in kind.columns().items()
            if column.english and tidy(cells.get(heading, ""))
        }
        return {"face": shown, "faults": faults, "elsewhere": elsewhere, "readings": readings}

    @request
    def put(
        self, sheet: str, index: int, cells: Cells | None, found: Cells | UnsetType | None = UNSET
    ) -> EditOutcome:
        """Replace a row, add one after the last or, without cells, remove one.

        ``found`` is the row that the page saw there. If it is there no longer, nothing changes.
        """
        rows = dict(enumerate(self.pack.tables[kind_of(sheet).sheet]))
        if found is not UNSET and found != rows.get(index):
            raise LoreError("This deck has just changed in another tab. Please try again.")
        return self._edit(with_row(self.pack, sheet, index, cells), self._now.name)

    @request
    def drop_stand_ins(self, sheet: str) -> EditOutcome:
        return self._edit(without_stand_ins(self.pack, sheet), self._now.name)

    @request
    def reset(self) -> EditOutcome:
        self._past.append(self._now)
        return self._become(self._built_in)

    @request
    def undo(self) -> EditOutcome:
        return self._become(self._past.pop() if self._past else self._now)

    @request
    def download(self, form: Literal["xlsx", "zip"]) -> NamedFile:
        """A workbook, or a zip of CSV files."""
        from lore_widgets.packs.export import csv_files, workbook

        name = f"{self._now.name or 'lore-cards'}.{form}"
        if form == "xlsx":
            return NamedFile(name, workbook(self.pack, self._built_in.pack.emblems()))
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for file, contents in csv_files(self.pack).items():
                archive.writestr(file, contents)
        return NamedFile(name, data.getvalue())

    def _configure(self, inputs: dict[str, Any]) -> None:
        pack = pack_from(inputs["pack"])
        self._past.append(self._now)
        self._become(self._built_in if pack is self._built_in.pack else _Edition(UNNAMED, pack, []))

    def _edit(self, tables: Tables, name: str, *, undoable: bool = True) -> EditOutcome:
        return self._adopt(lambda: from_tables(RULES, tables), name, undoable=undoable)

    def _adopt(
        self, read: Callable[[], Opened], name: str, *, undoable: bool = True
    ) -> EditOutcome:
        try:
            pack, notes = read()
        except PackError as error:
            return {"problems": [problem._asdict() for problem in error.problems]}
        if undoable:
            self._past.append(self._now)
        return self._become(_Edition(tidy(name)[:60] or UNNAMED, cast(Pack, pack), notes))

    def _become(self, edition: _Edition) -> EditOutcome:
        self._now = edition
        self.refresh()
        return self._kept()

    def _kept(self) -> EditOutcome:
        rewards: list[PackReward] = [
            {"name": card.name, "points": card.points, "most": card.most, "stand_in": card.stand_in}
            for card in self.pack.rewards
        ]
        kept: KeptPack = {"name": self._now.name, "tables": self.pack.tables, "rewards": rewards}
        return {"problems": [], "kept": kept if self._now.name else None}
