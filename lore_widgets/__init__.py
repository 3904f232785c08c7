"""The board game Lore, alive in Jupyter."""

from typing import TYPE_CHECKING

from lore_widgets.core.errors import IllegalMove, LoreError
from lore_widgets.games import load_game, new_game
from lore_widgets.lazy import lazy_names

if TYPE_CHECKING:
    from lore_widgets.widgets import ScorePad, Table

__all__ = ["IllegalMove", "LoreError", "ScorePad", "Table", "load_game", "new_game"]

__getattr__ = lazy_names(__name__, {"widgets": ["ScorePad", "Table"]})
