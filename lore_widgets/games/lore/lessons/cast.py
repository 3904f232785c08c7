"""The two players of the lessons, and their cards.

The lessons have a small pack of their own, so that the figures in their text stay true
whatever becomes of the stand-in pack.
"""

from functools import partial
from importlib.resources import files
from typing import Any

from lore_widgets.games.lore.lessons.positions import Player, position
from lore_widgets.games.lore.pack import read_pack
from lore_widgets.packs.sheets import built_in_tables

PACK = read_pack(built_in_tables(files(__package__) / "cards"))

scene = partial(position, pack=PACK)
robin = partial(Player, "Robin", "The Princess")
morgan = partial(Player, "Morgan", "The Knight")


def me(view: dict[str, Any]) -> Any:
    """The learner's part of a view."""
    return view["heroes"][view["seat"]]
