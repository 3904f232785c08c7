"""Real cards and decks: reading a user's files, checking a deck, and playing with it."""

from lore_widgets.games.lorcana.decks.playing import import_decks

__all__ = ["import_decks"]
