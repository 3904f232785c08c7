"""Lorcana in still pictures: its table, cards, match tracker and a deck's curve."""

from lore_widgets.games.lorcana.picture.curve import deck_picture
from lore_widgets.games.lorcana.picture.faces import card_picture
from lore_widgets.games.lorcana.picture.mats import every_mat, hand, hand_if_seen, mat
from lore_widgets.games.lorcana.picture.race import race, tracker_picture
from lore_widgets.pictures.table import TablePicture

__all__ = ["TABLE", "card_picture", "deck_picture", "tracker_picture"]

TABLE = TablePicture(
    parts={"race": race, "mat": mat, "hand": hand},
    whole=(race, every_mat, hand_if_seen),
    turn=lambda view: next(iter(view["active"]), None),
)
