"""What is drawn on a card, in the hand and in play."""

from lore_widgets.games.lorcana import cards, view
from lore_widgets.games.lorcana.terms import SYMBOLS
from lore_widgets.games.lorcana.view_types import Face, Piece
from lore_widgets.pictures import Picture, card
from lore_widgets.pictures.card import Card
from lore_widgets.pictures.palette import BAD, FADED, GOLD, INK, SUNKEN
from lore_widgets.pictures.pieces import emblem

NIGHT = "#232752"
INK_COLOURS = {
    "amber": "#96600a",
    "amethyst": "#74398f",
    "emerald": "#22733f",
    "ruby": "#ad2239",
    "sapphire": "#17669f",
    "steel": "#566270",
}
_VILLAIN = "#2c1a3d"
_IN_WORDS = str.maketrans({**SYMBOLS, "⟳": "Exert", "⬡": "ink"})
"""Few fonts have the game's symbols."""


def card_picture(printed: cards.Card) -> Picture:
    face = view.face(printed)
    drawn = card_of(face)
    inks = " and ".join(map(str.title, face["inks"]))
    drawn.kind = " · ".join(filter(None, [inks, drawn.kind, *face["classifications"]]))
    return card.card_picture(drawn)


def card_of(face: Face) -> Card:
    kind = "song" if face["song"] else face["type"]
    return Card(
        name=face["full_name"],
        kind=f"{kind.title()}, {'inkable' if face['inkable'] else 'not inkable'}",
        colour=next((INK_COLOURS[ink] for ink in face["inks"] if ink in INK_COLOURS), _VILLAIN),
        stand_in=face["stand_in"],
        art=emblem(face["emblem"]),
        corner=(f"{face['cost']} ink", NIGHT),
        chips=_figures(face, face),
        lines=[each["text"].translate(_IN_WORDS) for each in face["abilities"]],
    )


def piece_card(piece: Piece, place: str, *, emblems: bool) -> Card:
    """With its numbers as they are now. ``place`` is the name of its location, if any."""
    face = piece["face"]
    drawn = card_of(face)
    drawn.kind, drawn.corner = "" if face["type"] == "character" else face["type"].title(), None
    states = [
        (piece["exerted"], "exerted", INK),
        (piece["drying"], "drying", FADED),
        (piece["damage"], f"{piece['damage']} damage", BAD),
    ]
    drawn.chips = _figures(face, piece) + [(text, fill) for holds, text, fill in states if holds]
    under = f"{piece['under']} beneath" if piece["under"] else ""
    drawn.lines = [", ".join(piece["keywords"]), place and f"At {place}", under]
    drawn.art = drawn.art if emblems else ""
    return drawn


def _figures(face: Face, numbers: Face | Piece) -> list[tuple[str, str]]:
    lore = [(f"{numbers['lore']} lore", GOLD)] if numbers["lore"] else []
    if face["type"] == "character":
        return [(f"{numbers['strength']}/{numbers['willpower']}", SUNKEN), *lore]
    if face["type"] == "location":
        return [(f"–/{numbers['willpower']}", SUNKEN), *lore, (f"move {face['move_cost']}", SUNKEN)]
    return []
