"""The tracker: the clock, each hero's numbers and any duel."""

from typing import TYPE_CHECKING

from lore_widgets.games.lore.picture.duels import chances
from lore_widgets.games.lore.picture.symbols import RENOWN, TRAIT_COLOURS
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.pictures import Picture
from lore_widgets.pictures.layout import row
from lore_widgets.pictures.page import Panel, captioned, listing, page, sentence
from lore_widgets.pictures.pieces import chip

if TYPE_CHECKING:
    from lore_widgets.games.lore.services.tracker.service import BoxSnapshot
    from lore_widgets.games.lore.services.tracker.view import TrackedHero


def tracker_picture(snapshot: "BoxSnapshot") -> Picture:
    if not (game := snapshot["game"]):
        return captioned("Lore tracker", ["Follows the boxed game. No game has begun."])
    name = game["heroes"][game["seat"]]["name"]
    lines = [f"Day {game['day']}, {game['time']}: {name}'s turn."]
    if game["over"] or not game["begun"]:
        lines = ["The last night has ended." if game["over"] else "Setting up."]
    if duel := game["duel"]:
        lines.append(f"Duel with {duel['foe']['name'] or 'a Monster'}: {chances(duel['odds'])}.")
    return page(map(_hero, game["heroes"]), "Lore tracker", lines)


def _hero(hero: "TrackedHero") -> Panel:
    if not (sheet := hero["sheet"]):
        return sentence(hero["name"], "Not yet entered.")
    words = [*(f"{trait} {sheet[trait]}" for trait in TRAITS), f"Renown {sheet['renown']}"]
    fills = [*(TRAIT_COLOURS[trait] for trait in TRAITS), RENOWN]
    chips = row(list(map(chip, words, fills)))
    return Panel(hero["name"], [chips], [listing(hero["name"], words)])
