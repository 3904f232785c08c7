"""Teaching Lore: prepared positions, and exercises on them that check themselves."""

from lore_widgets.teaching.exercises import Question, Task, Verdict, play
from lore_widgets.teaching.positions import Lore, Player, position

__all__ = ["Lore", "Player", "Question", "Task", "Verdict", "play", "position"]
