"""The widgets. Each is imported when first asked for, since every visitor has a kernel."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lore_widgets.widgets.boards import (
        CharacterBoard,
        DuelScene,
        Fields,
        Hand,
        Log,
        LoreBoard,
        MerchantBoard,
        TimeOfDay,
    )
    from lore_widgets.widgets.card_editor import CardEditor
    from lore_widgets.widgets.coach import Review
    from lore_widgets.widgets.duel_lab import DuelLab
    from lore_widgets.widgets.lesson_exercise import Exercise
    from lore_widgets.widgets.lorcana_deck import LorcanaDeck
    from lore_widgets.widgets.lorcana_tracker import LorcanaTracker
    from lore_widgets.widgets.realm_codex import RealmCodex
    from lore_widgets.widgets.score_pad import ScorePad
    from lore_widgets.widgets.stepper import Stepper
    from lore_widgets.widgets.table import Table

_MODULES = {
    "CardEditor": "card_editor",
    "CharacterBoard": "boards",
    "DuelLab": "duel_lab",
    "DuelScene": "boards",
    "Exercise": "lesson_exercise",
    "Fields": "boards",
    "Hand": "boards",
    "Log": "boards",
    "LorcanaDeck": "lorcana_deck",
    "LorcanaTracker": "lorcana_tracker",
    "LoreBoard": "boards",
    "MerchantBoard": "boards",
    "RealmCodex": "realm_codex",
    "Review": "coach",
    "ScorePad": "score_pad",
    "Stepper": "stepper",
    "Table": "table",
    "TimeOfDay": "boards",
}

__all__ = [
    "CardEditor",
    "CharacterBoard",
    "DuelLab",
    "DuelScene",
    "Exercise",
    "Fields",
    "Hand",
    "Log",
    "LorcanaDeck",
    "LorcanaTracker",
    "LoreBoard",
    "MerchantBoard",
    "RealmCodex",
    "Review",
    "ScorePad",
    "Stepper",
    "Table",
    "TimeOfDay",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
