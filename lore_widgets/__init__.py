"""The board game Lore, alive in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lore_widgets.core.errors import IllegalMove, LoreError
from lore_widgets.games import load_game, new_game

if TYPE_CHECKING:
    from lore_widgets.widgets import ScorePad, Table

__all__ = ["IllegalMove", "LoreError", "ScorePad", "Table", "load_game", "new_game"]


def __getattr__(name: str) -> Any:
    """Widgets are imported when first asked for, so that the rules alone load quickly."""
    if name in __all__:
        return getattr(import_module("lore_widgets.widgets"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
