"""The public names of all the widgets. Each is imported when first asked for."""

from typing import TYPE_CHECKING

from lore_widgets.lazy import lazy_names

if TYPE_CHECKING:
    from lore_widgets.games.lorcana.widgets.boards import LorcanaHand, LorcanaMat, LorcanaRace
    from lore_widgets.games.lorcana.widgets.tools import LorcanaDeck, LorcanaTracker
    from lore_widgets.games.lore.widgets.boards import (
        CharacterBoard,
        DuelScene,
        Fields,
        Hand,
        LoreBoard,
        MerchantBoard,
        TimeOfDay,
    )
    from lore_widgets.games.lore.widgets.card_editor import CardEditor
    from lore_widgets.games.lore.widgets.duel_lab import DuelLab
    from lore_widgets.games.lore.widgets.score_pad import ScorePad
    from lore_widgets.games.lore.widgets.tracker import LoreTracker
    from lore_widgets.games.pavel.widgets.boards import PavelHand, PavelHeroes, PavelMission
    from lore_widgets.games.realm.widgets.boards import RealmHand, RealmKingdom, RealmMap
    from lore_widgets.games.realm.widgets.codex import RealmCodex
    from lore_widgets.widgets.board import Log, PromptBar
    from lore_widgets.widgets.exercise import Exercise
    from lore_widgets.widgets.review import Review
    from lore_widgets.widgets.stepper import Stepper
    from lore_widgets.widgets.table import Table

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
    "LorcanaHand",
    "LorcanaMat",
    "LorcanaRace",
    "LorcanaTracker",
    "LoreBoard",
    "LoreTracker",
    "MerchantBoard",
    "PavelHand",
    "PavelHeroes",
    "PavelMission",
    "PromptBar",
    "RealmCodex",
    "RealmHand",
    "RealmKingdom",
    "RealmMap",
    "Review",
    "ScorePad",
    "Stepper",
    "Table",
    "TimeOfDay",
]

__getattr__ = lazy_names(
    __name__,
    {
        "widgets.board": ["Log", "PromptBar"],
        "widgets.exercise": ["Exercise"],
        "widgets.review": ["Review"],
        "widgets.table": ["Table"],
        "games.lore.widgets.boards": [
            "CharacterBoard",
            "DuelScene",
            "Fields",
            "Hand",
            "LoreBoard",
            "MerchantBoard",
            "TimeOfDay",
        ],
        "games.lore.widgets.card_editor": ["CardEditor"],
        "games.lore.widgets.duel_lab": ["DuelLab"],
        "games.lore.widgets.score_pad": ["ScorePad"],
        "games.lore.widgets.tracker": ["LoreTracker"],
        "widgets.stepper": ["Stepper"],
        "games.pavel.widgets.boards": ["PavelHand", "PavelHeroes", "PavelMission"],
        "games.lorcana.widgets.boards": ["LorcanaHand", "LorcanaMat", "LorcanaRace"],
        "games.lorcana.widgets.tools": ["LorcanaDeck", "LorcanaTracker"],
        "games.realm.widgets.boards": ["RealmHand", "RealmKingdom", "RealmMap"],
        "games.realm.widgets.codex": ["RealmCodex"],
    },
)
