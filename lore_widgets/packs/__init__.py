"""Reading and checking card tables, for any game."""
