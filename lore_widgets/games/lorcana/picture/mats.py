"""A player's side of the table, and their hand."""

from lore_widgets.core.views import View
from lore_widgets.games.lorcana.picture.faces import NIGHT, card_of, piece_card
from lore_widgets.games.lorcana.view_types import Side
from lore_widgets.pictures.card import WIDTH, cards
from lore_widgets.pictures.common import hidden_hand
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import GAP, column, flow, paragraph, row
from lore_widgets.pictures.page import FULL, Panel, listing
from lore_widgets.pictures.palette import SUNKEN
from lore_widgets.pictures.pieces import pile, track
from lore_widgets.pictures.text import BODY, NOTE, STRONG

_MAT = "#e2dcec"
_PILES = 162
_MOST_EMBLEMS = 24
"""With more cards in play than this, they are drawn without, to keep the picture small."""
_FIGURES = "2/3 means strength 2, willpower 3"


def mat(view: View, player: int) -> list[Panel]:
    return _mats([view["sides"][player]])


def every_mat(view: View, player: int) -> list[Panel]:
    """The given player's is last, nearest to their hand."""
    sides = view["sides"][player + 1 :] + view["sides"][: player + 1]
    if not (villain := view["villain"]):
        return _mats(sides)
    panels = _mats([villain, *sides])
    panels[0].note = f"Battleground: {villain['battleground']['full_name']}"
    return panels


def hand(view: View, player: int) -> list[Panel]:
    side: Side = view["sides"][player]
    title = f"{side['name']}'s hand"
    if not side["hand"]:
        return [hidden_hand(title, side["hand_size"], NIGHT)]
    summary = listing(title, (face["full_name"] for face in side["hand"]))
    return [Panel(title, cards(map(card_of, side["hand"]), 118), [summary], _FIGURES)]


def hand_if_seen(view: View, player: int) -> list[Panel]:
    return hand(view, player) if view["sides"][player]["hand"] else []


def _mats(sides: list[Side]) -> list[Panel]:
    emblems = sum(len(side["play"]) for side in sides) <= _MOST_EMBLEMS
    widest = max(2, *(len(side["play"]) for side in sides)) * (WIDTH + GAP) + _PILES + GAP
    return [_mat(side, min(FULL, max(440, widest)), emblems) for side in sides]


def _mat(side: Side, least: int, emblems: bool) -> Panel:
    places = {piece["id"]: piece["face"]["name"] for piece in side["play"]}
    pieces = cards(
        piece_card(
            piece, "" if piece["at"] is None else places.get(piece["at"], ""), emblems=emblems
        )
        for piece in side["play"]
    )
    ink = side["ink"]
    inkwell = f"Ink: {ink['ready']} of {ink['total']} ready"
    inkwell += f", {ink['drops']} in drops" if ink["drops"] else ""
    top = f"Last discard: {side['discard'][-1]['full_name']}" if side["discard"] else ""
    piles = [
        pile(side["deck"], "deck", NIGHT, 50),
        pile(side["hand_size"], "hand", NIGHT, 50),
        pile(len(side["discard"]), "discard", SUNKEN, 50),
    ]
    stock = column(
        [
            row(piles),
            paragraph(inkwell, _PILES, STRONG),
            track(ink["ready"], ink["total"], _PILES, "#5560c8"),
            paragraph(top, _PILES, NOTE, most=2),
        ],
        4,
    )

    def content(width: int) -> Drawing:
        room = width - _PILES - 2 * GAP
        played = flow(pieces, room) if pieces else paragraph("Nothing in play.", room, BODY)
        return row([stock, played], 2 * GAP)

    in_play = listing(f"{side['name']} has in play", (p["face"]["full_name"] for p in side["play"]))
    title = side["name"] + " (out)" * side["out"]
    return Panel(title, content, [f"{in_play} {inkwell}."], side["deck_name"], _MAT, least)
