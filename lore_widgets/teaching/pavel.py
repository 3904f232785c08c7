"""The public name of the exercises of Missions in Pavel."""

from lore_widgets.games.pavel.lessons import EXERCISES

__all__ = ["EXERCISES"]
