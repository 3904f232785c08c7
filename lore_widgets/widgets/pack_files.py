"""Packs on their way to and from a browser, as files."""

from pathlib import PurePosixPath
from typing import Annotated, Any, cast

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Rules, Tables
from lore_widgets.games import rules_of
from lore_widgets.packs.drafts import SheetPack
from lore_widgets.packs.grids import LARGEST_FILE, MOST_SHEETS, tidy
from lore_widgets.packs.sheets import PackError
from lore_widgets.packs.sources import Opened, from_grids, open_pack, sheets_of
from lore_widgets.packs.spreadsheets import read_grids
from lore_widgets.widgets.service import Service, request


class File(msgspec.Struct):
    name: str
    data: bytes


Upload = Annotated[list[File], msgspec.Meta(min_length=1, max_length=MOST_SHEETS)]


def open_upload(rules: Rules[Any], files: list[File]) -> Opened:
    if sum(len(file.data) for file in files) > LARGEST_FILE:
        raise LoreError(f"That is too large for a pack: over {LARGEST_FILE >> 20} MB.")
    return from_grids(rules, [grid for file in files for grid in read_grids(file.data, file.name)])


def name_of(files: list[File]) -> str:
    return tidy(PurePosixPath(files[0].name).stem)[:60] if len(files) == 1 else ""


class PackFiles(Service):
    """For a game with no card editor: its tables go out as a workbook, and come back corrected."""

    @request
    def download(self, game: str, pack: Tables | None = None) -> File:
        from lore_widgets.packs.export import workbook

        built_in = sheets_of(rules := rules_of(game))
        chosen = cast(SheetPack, open_pack(rules, pack or built_in))
        return File(f"{game}.xlsx", workbook(chosen, built_in.emblems()))

    @request
    def upload(self, game: str, files: Upload) -> dict[str, Any]:
        try:
            pack, notes = open_upload(rules_of(game), files)
        except PackError as error:
            return {"problems": [problem._asdict() for problem in error.problems], "notes": []}
        kept = {"name": name_of(files) or "My tables", "tables": pack.tables}
        return {"problems": [], "notes": list(map(str, notes)), "kept": kept}
