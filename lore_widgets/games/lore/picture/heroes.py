"""What each player has: a character board, a hand, and a place in the standings."""

from lore_widgets.core.views import Json, View
from lore_widgets.core.words import count
from lore_widgets.games.lore.picture.faces import card_of, names_of
from lore_widgets.games.lore.picture.symbols import GEM, POINTS, RENOWN, TRAIT_COLOURS, trait_chips
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.pictures.card import cards, marked
from lore_widgets.pictures.common import token_of
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, flow, paragraph, row, span
from lore_widgets.pictures.page import Panel, listing, sentence
from lore_widgets.pictures.pieces import chip, nameplate, token, track
from lore_widgets.pictures.text import LABEL, NOTE, SMALL, STRONG

_BOARD = 236
_STANDING = 160


def character(view: View, player: int) -> list[Panel]:
    hero = view["heroes"][player]
    face = hero["character"]
    levels = [
        row(
            [
                paragraph(f"{trait.title()} {hero['traits'][trait]}", 70, LABEL),
                track(hero["traits"][trait], hero["highest_trait"], 92, TRAIT_COLOURS[trait]),
            ],
            middle=True,
        )
        for trait in TRAITS
    ]
    second = f"{face['second_aura']}{'' if hero['second_aura'] else ' (locked)'}"
    wealth = [
        chip(f"{hero['renown']} Renown", RENOWN),
        chip(count(hero["gems"], "gem"), GEM),
        chip(f"{hero['score']:g} pts", POINTS),
    ]
    held = f"Abilities: {len(hero['abilities'])} of {hero['ability_slots']}"

    def content(width: int) -> Drawing:
        board = column(
            [
                row([token(player, token_of(view, player), 56), column(levels, 3)], 10),
                flow(wealth, width, 4),
                paragraph(f"Auras: {face['aura']}, {second}", width),
                paragraph(f"{held}. Boost here: ×{hero['boost']}", width, STRONG),
                *(paragraph(_ability(each), width, most=3) for each in hero["abilities"]),
            ]
        )
        board.stand_in = any(each["stand_in"] for each in (face, *hero["abilities"]))
        return board

    summary = f"{hero['name']} is {face['name']}: {_figures(hero)}."
    if hero["abilities"]:
        summary += f" {listing('Abilities', names_of(hero['abilities']))}"
    note = marked(face["name"], face["stand_in"])
    return [Panel(hero["name"], content, [summary], note, least=_BOARD)]


def hand(view: View, player: int) -> list[Panel]:
    hero = view["heroes"][player]
    held = [
        face
        for kind in ("dealt", "quests", "companions", "events", "relics")
        for face in hero[kind]
    ]
    title = f"{hero['name']}'s cards"
    if not held:
        return [sentence(title, "None to show.")]
    return [Panel(title, cards(map(card_of, held), 138), [listing(title, names_of(held))])]


def players(view: View, player: int) -> list[Panel]:
    standings = [
        column(
            [
                nameplate(hero["name"], hero["seat"], _STANDING),
                row(
                    [
                        *(chip(*each) for each in trait_chips(hero["traits"])),
                        chip(f"{hero['score']:g} pts", POINTS),
                    ],
                    2,
                ),
                paragraph(
                    f"{hero['renown']} Renown, {count(hero['gems'], 'gem')}", _STANDING, SMALL
                ),
                paragraph(_holdings(hero), _STANDING, NOTE),
            ],
            3,
        )
        for hero in view["heroes"]
    ]
    points = (f"{hero['name']} {hero['score']:g}" for hero in view["heroes"])
    summary, least = [listing("Points", points)], span(standings[:2], 14)
    return [Panel("Players", lambda width: flow(standings, width, 14), summary, least=least)]


def _ability(face: Json) -> str:
    where = "active here" if face.get("active") else ", ".join(face.get("active_at", ()))
    name = marked(face["name"], face["stand_in"]) + (f" ({where})" if where else "")
    return f"{name}: {face['passive']['text']}" if face["passive"] else name


def _figures(hero: Json) -> str:
    traits = ", ".join(f"{trait} {hero['traits'][trait]}" for trait in TRAITS)
    return f"{traits}, {hero['renown']} Renown, {count(hero['gems'], 'gem')}"


def _holdings(hero: Json) -> str:
    kinds = {
        "completed": "completed Quest",
        "monsters": "Monster",
        "relics": "Relic",
        "events": "Event",
    }
    return ", ".join(count(len(hero[key]), name) for key, name in kinds.items() if hero[key])
