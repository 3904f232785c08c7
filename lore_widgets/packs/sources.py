"""Where a pack can come from."""

import os
from abc import abstractmethod
from typing import Any, NamedTuple

from lore_widgets.core.errors import SetupError
from lore_widgets.core.rules import Pack, Rules, Tables
from lore_widgets.core.state import S
from lore_widgets.packs.drafts import Draft, SheetPack, is_sheet_of
from lore_widgets.packs.grids import Grid, SpreadsheetError
from lore_widgets.packs.sheets import Problem
from lore_widgets.packs.spreadsheets import open_grids

PackSource = Pack | Tables | str | os.PathLike[str]
"""Text is a path on this machine: what a browser sends must be typed as ``Tables``."""


class SheetRules(Rules[S]):
    """The rules of a game whose cards are spreadsheets, which an owner can replace."""

    @abstractmethod
    def built_in_pack(self) -> SheetPack: ...

    @abstractmethod
    def merge(self, draft: Draft, built_in: Any) -> SheetPack:
        """The draft's cards, and the built-in ones for what it leaves out. Raises ``PackError``."""


class Opened(NamedTuple):
    pack: SheetPack
    notes: list[Problem]
    """What was ignored or filled in."""


def open_pack(rules: Rules[S], source: PackSource) -> Pack:
    """A workbook, a CSV file, a folder of them or tables, completed from the built-in pack."""
    if isinstance(source, Pack):
        if type(source) is not type(rules.built_in_pack()):
            raise SetupError(f"That pack belongs to another game, not to {rules.title}.")
        return source
    if isinstance(source, dict):
        completes = isinstance(rules, SheetRules)
        return from_tables(rules, source).pack if completes else rules.read_pack(source)
    if isinstance(source, str | os.PathLike) and source:
        return from_grids(rules, open_grids(source)).pack
    raise SetupError(f"{source!r:.60} is not a pack. Give the path of a workbook or a folder.")


def from_grids(rules: Rules[S], grids: list[Grid], kept: Tables | None = None) -> Opened:
    """A sheet that the grids leave out is taken from ``kept``, or else is the built-in one."""
    built_in = sheets_of(rules)
    _check_game(rules, grids)
    draft = Draft(built_in.kinds, grids)
    if not draft.problems and not any(draft.sheets.values()):
        sheets = ", ".join(kind.sheet for kind in built_in.kinds)
        raise SpreadsheetError(f"No cards were found. A pack has sheets or files named: {sheets}.")
    if own := {
        name: rows for name, rows in (kept or {}).items() if rows != built_in.tables.get(name)
    }:
        draft.lay_over(Draft.of_tables(built_in.kinds, own))
    return Opened(with_sheets(rules).merge(draft, built_in), draft.notes)


def _check_game(rules: Rules[S], grids: list[Grid]) -> None:
    """Another game's sheets would be ignored, or read as the wrong decks by their headings."""
    from lore_widgets.games import GAMES, rules_of

    def fitting(game: Rules[Any]) -> int:
        kinds = game.built_in_pack().kinds if isinstance(game, SheetRules) else ()
        return sum(is_sheet_of(grid, kinds) for grid in grids)

    own = fitting(rules)
    for other in map(rules_of, GAMES) if 2 * own < len(grids) else ():
        if fitting(other) > own:
            raise SpreadsheetError(
                f"That is a pack for {other.title}, not for {rules.title}. "
                f"To use it, choose that game: {other.name}."
            )


def from_tables(rules: Rules[S], tables: Tables) -> Opened:
    built_in = sheets_of(rules)
    draft = Draft.of_tables(built_in.kinds, tables)
    return Opened(with_sheets(rules).merge(draft, built_in), draft.notes)


def with_sheets(rules: Rules[S]) -> SheetRules[S]:
    """The same rules, if their cards can be replaced. Otherwise it raises ``SetupError``."""
    if not isinstance(rules, SheetRules):
        raise SetupError(f"{rules.title} has no pack of spreadsheets.")
    return rules


def sheets_of(rules: Rules[S]) -> SheetPack:
    """The built-in pack of a game whose cards can be replaced."""
    return with_sheets(rules).built_in_pack()
