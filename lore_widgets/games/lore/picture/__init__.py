"""Lore in still pictures: its table, cards, duels and scores."""

from lore_widgets.core.views import View
from lore_widgets.games.lore.picture import boards, duels, fields, heroes
from lore_widgets.games.lore.picture.duels import lab_picture, odds_picture
from lore_widgets.games.lore.picture.faces import card_picture, pack_picture
from lore_widgets.games.lore.picture.scores import sheet_picture
from lore_widgets.games.lore.picture.tracker import tracker_picture
from lore_widgets.pictures.table import TablePicture

__all__ = [
    "TABLE",
    "card_picture",
    "lab_picture",
    "odds_picture",
    "pack_picture",
    "sheet_picture",
    "tracker_picture",
]


def _for_boards(view: View, boards: list[str]) -> list[str]:
    """The time of day always shows, alone or over the fields, and so does a duel under way."""
    return [*boards, *["time"] * ("fields" not in boards), *["duel"] * bool(view["duel"])]


TABLE = TablePicture(
    for_boards=_for_boards,
    parts={
        "time": fields.time,
        "duel": duels.duel,
        "fields": fields.fields,
        "lore": boards.lore,
        "merchant": boards.merchant,
        "decks": boards.decks,
        "character": heroes.character,
        "players": heroes.players,
        "hand": heroes.hand,
    },
    whole=(
        duels.duel_under_way,
        fields.fields,
        boards.lore,
        boards.merchant,
        boards.decks,
        heroes.character,
        heroes.players,
        heroes.hand,
    ),
    turn=lambda view: view["clock"]["turn"],
)
