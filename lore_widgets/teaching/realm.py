"""The public name of the exercises of Arthur's Realm."""

from lore_widgets.games.realm.lessons import EXERCISES

__all__ = ["EXERCISES"]
