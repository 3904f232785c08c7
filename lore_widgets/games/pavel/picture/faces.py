"""What is drawn on each kind of card. A hero's soul and a mission's targets are on no face."""

from lore_widgets.games.pavel import faces
from lore_widgets.games.pavel.cards import HeroCard, MissionCard, TavernCard
from lore_widgets.games.pavel.view_types import Face, HeroFace, MissionFace, TavernFace
from lore_widgets.pictures import Picture, card
from lore_widgets.pictures.card import Card
from lore_widgets.pictures.pieces import emblem

STAT_COLOURS = {
    "POW": "#b3362a",
    "SPD": "#1f7a4a",
    "BRN": "#2b5fb0",
    "CHA": "#a3337f",
    "WIL": "#8a5d00",
}
_KIND_COLOURS = {
    "offensive": "#a82b22",
    "defensive": "#2458a6",
    "tactical": "#226e3a",
    "wild": "#8a6200",
}


def card_picture(printed: HeroCard | MissionCard | TavernCard) -> Picture:
    if isinstance(printed, HeroCard):
        return card.card_picture(hero_card(faces.hero_face(printed)))
    if isinstance(printed, MissionCard):
        return card.card_picture(mission_card(faces.mission_face(printed)))
    return card.card_picture(tavern_card(faces.tavern_face(printed)))


def hero_card(face: HeroFace) -> Card:
    drawn = _card(face, "Hero", "#5b3a22", f"{face['ability']['name']}: {face['ability']['text']}")
    drawn.chips = [(f"{stat} {n}", STAT_COLOURS[stat]) for stat, n in face["stats"].items()]
    return drawn


def mission_card(face: MissionFace) -> Card:
    kind, colour = "Group mission" if face["group"] else "Mission", STAT_COLOURS[face["stat"]]
    souls = f"Affinity: {', '.join(face['affinities'])}" if face["affinities"] else ""
    drawn = _card(face, kind, colour, face["flavour"], souls)
    drawn.corner = (face["stat"], colour)
    return drawn


def tavern_card(face: TavernFace) -> Card:
    return _card(face, f"Tavern card, {face['kind']}", _KIND_COLOURS[face["kind"]], face["text"])


def _card(face: Face, kind: str, colour: str, *lines: str) -> Card:
    art, stand_in = emblem(face["emblem"]), face["stand_in"]
    return Card(
        name=face["name"], kind=kind, colour=colour, stand_in=stand_in, art=art, lines=lines
    )
