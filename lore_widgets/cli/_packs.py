"""Noticing a pack that was meant for another game."""

from pathlib import Path

from lore_widgets.core.errors import LoreError
from lore_widgets.games import GAMES, rules_of


def check_game_of(pack: Path | str, game: str, advice: str = "Add --game {}.") -> None:
    """Sheets that a game lacks are only noted, so it would play with its own stand-ins."""
    from lore_widgets.packs.spreadsheets import open_grids

    if not _sheets(game):
        return
    names = {Path(grid.name).stem.lower() for grid in open_grids(pack)}
    if names <= _sheets(game):
        return
    best = max(GAMES, key=lambda other: len(names & _sheets(other)))
    if len(names & _sheets(best)) > len(names & _sheets(game)) + 1:
        raise LoreError(f"That looks like a pack for {rules_of(best).title}. {advice.format(best)}")


def _sheets(game: str) -> set[str]:
    from lore_widgets.packs.drafts import SheetPack

    pack = rules_of(game).built_in_pack()
    return {kind.sheet for kind in pack.kinds} if isinstance(pack, SheetPack) else set()
