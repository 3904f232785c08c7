"""What is drawn on a character's card."""

from lore_widgets.core.words import count
from lore_widgets.games.realm import faces
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.view_types import Face, Piece
from lore_widgets.pictures import Picture, card
from lore_widgets.pictures.card import Card, cards
from lore_widgets.pictures.page import Panel, listing, page
from lore_widgets.pictures.palette import BAD, SUNKEN
from lore_widgets.pictures.pieces import emblem

SIDE_COLOURS = {"loyal": "#a8281f", "usurper": "#232f66"}
_COLOURS = {**SIDE_COLOURS, "fay": "#23694f"}
_NEUTRAL = "#5d513c"
CARD_WIDTH = 210
_IN_CODEX = 4


def card_picture(printed: Character) -> Picture:
    return card.card_picture(card_of(faces.face(printed)))


def codex_picture(pack: Pack | None = None) -> Picture:
    """The first character of each of a few archetypes. With no pack, from the built-in one."""
    everyone = faces.codex(pack)
    firsts: dict[str, Face] = {}
    for face in everyone:
        firsts.setdefault(face["archetype"], face)
    shown = list(firsts.values())[:_IN_CODEX]
    summary = listing("Among them", (face["title"] for face in shown))
    panel = Panel("Some of them", cards(map(card_of, shown), CARD_WIDTH), [summary])
    return page([panel], "The codex of Arthur's Realm", [count(len(everyone), "character")])


def card_of(face: Face) -> Card:
    ratings = [f"{name.title()} {n}" for name, n in face["attributes"].items() if n]
    allegiance = "either side" if face["allegiance"] == "either" else face["allegiance"]
    kind = dict.fromkeys([face["archetype"], allegiance, *["mounted"] * face["mounted"]])
    return Card(
        name=face["title"],
        kind=", ".join(kind).capitalize(),
        colour=_COLOURS.get(face["allegiance"], _NEUTRAL),
        stand_in=face["stand_in"],
        art=emblem(face["emblem"]),
        chips=[(rating, SUNKEN) for rating in ratings],
        lines=face["powers"],
    )


def piece_card(piece: Piece, place: str) -> Card:
    """With how it stands now. ``place`` is the name of its space, if it is on the map."""
    drawn = card_of(piece["face"])
    drawn.colour = SIDE_COLOURS.get(piece["side"] or "", drawn.colour)
    drawn.corner = (count(piece["wounds"], "wound"), BAD) if piece["wounds"] else None
    tokens = {
        "charm": piece["charms"],
        "helper": piece["helpers"],
        "boon": piece["boons"],
        "bane": piece["banes"],
        "hostage": len(piece["hostages"]),
    }
    state = [place and f"at {place}", *(count(n, name) for name, n in tokens.items() if n)]
    state += [*piece["items"], *piece["marks"], "a hostage" * (piece["captor"] is not None)]
    if now := ", ".join(filter(None, state)):
        drawn.lines = [f"Now: {now}.", *drawn.lines]
    return drawn
