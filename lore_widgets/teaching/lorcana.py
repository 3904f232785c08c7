"""The public name of the exercises of Lorcana."""

from lore_widgets.games.lorcana.lessons import EXERCISES

__all__ = ["EXERCISES"]
