"""Exercises that check themselves, for any game, and prepared positions of Lore to set them on."""

from typing import TYPE_CHECKING

from lore_widgets.lazy import lazy_names
from lore_widgets.teaching.exercises import Question, Task, Verdict, play

if TYPE_CHECKING:
    from lore_widgets.games.lore.lessons.positions import Lore, Player, position

__all__ = ["Lore", "Player", "Question", "Task", "Verdict", "play", "position"]

__getattr__ = lazy_names(__name__, {"games.lore.lessons.positions": ["Lore", "Player", "position"]})
