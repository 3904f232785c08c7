"""The public name of Lore's course."""

from lore_widgets.games.lore.lessons.course import LESSONS

__all__ = ["LESSONS"]
