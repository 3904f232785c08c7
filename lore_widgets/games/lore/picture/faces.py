"""What is drawn on each kind of card."""

from collections.abc import Iterable

from lore_widgets.core.views import Json
from lore_widgets.core.words import count
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.picture import symbols
from lore_widgets.games.lore.picture.symbols import GEM, POINTS, RENOWN, trait_chips
from lore_widgets.packs import faces, sheets
from lore_widgets.pictures import Picture, card
from lore_widgets.pictures.card import Card, cards
from lore_widgets.pictures.page import Panel, listing, page
from lore_widgets.pictures.palette import GOOD, SUNKEN
from lore_widgets.pictures.pieces import emblem

Chips = list[tuple[str, str]]


def card_of(face: Json, *, emblems: bool = False) -> Card:
    deck = face["deck"]
    kind, chips, lines = _printed(face)
    symbol = symbols.SYMBOLS.get(deck, "")
    return Card(
        name=face["name"],
        kind=kind,
        colour=symbols.COLOURS.get(face.get("kind", ""), symbols.COLOURS[deck]),
        stand_in=face["stand_in"],
        art=symbol if symbol and not emblems else emblem(face["emblem"]) or symbol,
        chips=chips,
        corner=(f"{face['points']} pts", POINTS) if "points" in face else None,
        lines=list(filter(None, lines)),
    )


def card_picture(printed: sheets.Card) -> Picture:
    return card.card_picture(card_of(faces.face(printed), emblems=True))


def pack_picture(pack: Pack) -> Picture:
    """The first card of each of the main decks."""
    decks: dict[str, tuple[sheets.Card, ...]] = {
        "characters": pack.characters,
        "Quests": pack.quests,
        "Monsters": pack.monsters,
        "Events": pack.events,
        "Companions": pack.companions,
        "Abilities": pack.abilities,
    }
    firsts = [card_of(faces.face(deck[0]), emblems=True) for deck in decks.values() if deck]
    sizes = ", ".join(f"{len(deck)} {name}" for name, deck in decks.items())
    summary = listing("Among them", (each.name for each in firsts))
    return page([Panel("Some of its cards", cards(firsts, 138), [summary])], "Lore cards", [sizes])


def names_of(held: Iterable[Json | None]) -> list[str]:
    return [face["name"] for face in held if face]


def _printed(face: Json) -> tuple[str, Chips, list[str]]:
    """Its kind, its figures and its text."""

    def says(key: str, label: str = "") -> str:
        return f"{label}{face[key]['text']}" if face.get(key) else ""

    aura = [(f"{face['aura']} aura", SUNKEN)] if face.get("aura") else []
    match face["deck"]:
        case "characters":
            wealth = [(f"{face['renown']} Renown", RENOWN), (count(face["gems"], "gem"), GEM)]
            auras = f"Aura: {face['aura']}. Second aura: {face['second_aura']}."
            return "Character", trait_chips(face) + wealth, [auras]
        case "fields":
            active = listing("Abilities", face["abilities"])
            return "Field", [(time, SUNKEN) for time in face["auras"]], [says("reward"), active]
        case "lore":
            return "Lore", [], [says("reward"), says("passive")]
        case "quests":
            done = face.get("done", 0)
            steps = ", ".join(f"{'✓' * (n < done)}{step}" for n, step in enumerate(face["steps"]))
            lines = [f"Steps: {steps}", "" if "done" in face else says("reward")]
            if face["monster"]:
                return "Monster Quest", trait_chips(face) + aura, lines
            return "Quest", [], lines
        case "monsters":
            lines = [says("reward", "Win: "), says("penalty", "Loss: ")]
            return f"Day {face['day']} Monster", trait_chips(face) + aura, lines
        case "events":
            lines = [says("when"), says("requires", "If: "), says("effect")]
            used = [("used once", SUNKEN)] if face.get("used_once") else []
            return face["kind"].capitalize(), used, [*lines, says("reward", "Gift: ")]
        case "companions":
            boost = f"+{face['boosted_strength']} with {face['trait']} {face['requirement']}+"
            strength = [(f"+{face['strength']} strength", GOOD)]
            return "Companion", strength, [boost, says("gift", "Gift: ")]
        case "relics":
            return "Relic", [], [says("reward", "Discard: ")]
        case "abilities":
            boost = f"+1 {face['boost'].replace('renown', 'Renown')}"
            price = [(count(face["price"], "gem"), GEM)]
            return "Ability", price, [says("passive"), boost]
    return "End Game Reward", [], [f"For the most {face['most']}"]
