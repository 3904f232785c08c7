"""Packs on their way to and from a browser, as files."""

from pathlib import PurePosixPath
from typing import Annotated, NotRequired, TypedDict, cast

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Rules, Tables
from lore_widgets.core.views import Json
from lore_widgets.games import rules_of
from lore_widgets.packs.drafts import SheetPack
from lore_widgets.packs.grids import LARGEST_FILE, MOST_SHEETS, TEXT_SUFFIXES, tidy
from lore_widgets.packs.sheets import PackError, Problem
from lore_widgets.packs.sources import Opened, from_grids, open_pack, sheets_of
from lore_widgets.packs.spreadsheets import read_grids
from lore_widgets.services.service import Service, request


class NamedFile(msgspec.Struct):
    name: str
    data: bytes


Upload = Annotated[list[NamedFile], msgspec.Meta(min_length=1, max_length=MOST_SHEETS)]


def open_upload(rules: Rules, files: list[NamedFile], kept: Tables | None = None) -> Opened:
    """The pack that some files make, with the ``kept`` tables for the sheets that they lack."""
    if sum(len(file.data) for file in files) > LARGEST_FILE:
        raise LoreError(f"That is too large for a pack: over {LARGEST_FILE >> 20} MB.")
    grids = [grid for file in files for grid in read_grids(file.data, file.name)]
    return from_grids(rules, grids, kept)


def name_of(files: list[NamedFile], present: str = "") -> str:
    """A workbook names its pack. Loose sheets join the present pack, and leave it its name."""
    path = PurePosixPath(files[0].name)
    if len(files) > 1 or (present and path.suffix.lower() in TEXT_SUFFIXES):
        return present
    return tidy(path.stem)[:60]


class NamedPack(TypedDict):
    name: str
    tables: Tables


class CheckedUpload(TypedDict):
    problems: list[Annotated[Json, Problem]]
    notes: list[str]
    kept: NotRequired[NamedPack]
    """The pack to play with from now on, if there are no problems."""


class PackFiles(Service):
    """For a game with no card editor: its tables go out as a workbook, and come back corrected."""

    name = "pack_files"

    @request
    def download(self, game: str, pack: Tables | None = None) -> NamedFile:
        from lore_widgets.packs.export import workbook

        built_in = sheets_of(rules := rules_of(game))
        chosen = cast(SheetPack, open_pack(rules, pack or built_in))
        return NamedFile(f"{game}.xlsx", workbook(chosen, built_in.emblems()))

    @request
    def upload(
        self, game: str, files: Upload, pack: Tables | None = None, name: str = ""
    ) -> CheckedUpload:
        """Correct the pack of that name, or the built-in one."""
        try:
            opened, notes = open_upload(rules_of(game), files, pack)
        except PackError as error:
            return {"problems": [problem._asdict() for problem in error.problems], "notes": []}
        kept: NamedPack = {"name": name_of(files, name) or "My tables", "tables": opened.tables}
        return {"problems": [], "notes": list(map(str, notes)), "kept": kept}
