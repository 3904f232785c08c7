"""A game with no seed is dealt the same way on every run, so that no test passes by luck."""

from random import Random
from types import SimpleNamespace

from lore_widgets import games


def fix_deals():
    """Each game from now on is dealt differently, but the series is always the same."""
    chance = Random(0)
    games.secrets = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
