"""Missions in Pavel in still pictures."""

from lore_widgets.games.pavel.picture.faces import card_picture
from lore_widgets.games.pavel.picture.heroes import hand, hand_if_seen, heroes
from lore_widgets.games.pavel.picture.mission import mission
from lore_widgets.pictures.table import TablePicture

__all__ = ["TABLE", "card_picture"]

TABLE = TablePicture(
    parts={"mission": mission, "heroes": heroes, "hand": hand},
    whole=(mission, heroes, hand_if_seen),
    turn=lambda view: view["clock"]["challenger"],
)
