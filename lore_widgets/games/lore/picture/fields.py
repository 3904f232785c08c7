"""The fields under the sky, and the time of day."""

from lore_widgets.core.views import Json, View
from lore_widgets.games.lore.picture.faces import card_of
from lore_widgets.games.lore.picture.symbols import COLOURS
from lore_widgets.games.lore.terms import DAYS, TIMES
from lore_widgets.pictures.card import cards, marked
from lore_widgets.pictures.common import name_chip, names
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import boxed, column, flow, paragraph
from lore_widgets.pictures.page import FULL, Panel
from lore_widgets.pictures.palette import GOLD, INK, PANEL, SUNKEN
from lore_widgets.pictures.pieces import chip, emblem, pile
from lore_widgets.pictures.text import BODY, LABEL, STRONG

_SKIES = {
    "dawn": ("#5563a8", "#ffcfa3"),
    "day": ("#2a74b8", "#cdeeff"),
    "sunset": ("#6b3379", "#ffb070"),
    "night": ("#141a45", "#8492cf"),
}
"""Overhead, and at the horizon."""
_GROUNDS = {
    "clouds": "#e6eefc",
    "falls": "#39a0c9",
    "ruins": "#a39c7c",
    "peaks": "#8b8c9c",
    "dunes": "#dfbd72",
    "shore": "#4fb0c0",
}
_GRASS = "#6f9c50"
_TILE = (FULL - 12) // 3
_CARD = 124
_BESIDE_CARD = _TILE - _CARD - 18
_LANDMARK = 64


def time(view: View, player: int) -> list[Panel]:
    clock = view["clock"]
    times = [
        chip(each.title(), *((GOLD, LABEL) if each == clock["time"] else (SUNKEN, BODY)))
        for each in TIMES
    ]
    sky = _SKIES[clock["time"]][0]
    return [
        Panel(_when(view), times, [f"{_when(view)}. {_turn(view)}."], _turn(view), sky, least=FULL)
    ]


def fields(view: View, player: int) -> list[Panel]:
    places = view["fields"]
    zenith, horizon = _SKIES[view["clock"]["time"]]
    tops = iter(cards((card_of(top) for each in places if (top := each["quests"]["top"])), _CARD))
    quests = [
        next(tops)
        if each["quests"]["top"]
        else pile(each["quests"]["count"], "Quests", COLOURS["quests"], _CARD, 130)
        for each in places
    ]
    signs = [_sign(each) for each in places]
    crowds = [
        flow(
            [name_chip(view, seat, _BESIDE_CARD // 2 - 2) for seat in each["seats"]],
            _BESIDE_CARD,
            3,
        )
        for each in places
    ]
    height = max(
        max(quest.height + 30 for quest in quests),
        max(sign.height for sign in signs) + _LANDMARK + max(c.height for c in crowds) + 22,
    )
    tiles = []
    for place, sign, crowd, quest in zip(places, signs, crowds, quests, strict=True):
        tile = _landscape(place["card"], horizon, height, max(c.height for c in crowds))
        tile.put(6, 6, sign)
        tile.put(6 + (_BESIDE_CARD - crowd.width) // 2, height - crowd.height - 6, crowd)
        tile.put(_TILE - _CARD - 6, 6, quest)
        if place["quests"]["top"]:
            left = f"{place['quests']['count']} in the pile"
            tile.text(_TILE - 6 - _CARD // 2, height - 12, left, anchor="middle")
        tiles.append(tile)
    where = "; ".join(
        f"{each['card']['name']}: {names(view, each['seats']) or 'nobody'}" for each in places
    )
    return [Panel(_when(view), tiles, [f"{_when(view)}. {where}."], _turn(view), zenith)]


def _when(view: View) -> str:
    return f"Day {view['clock']['day']} of {DAYS}, {view['clock']['time']}"


def _turn(view: View) -> str:
    return "Game over" if view["result"] else f"{view['players'][view['clock']['turn']]}'s turn"


def _sign(place: Json) -> Drawing:
    face, width = place["card"], _BESIDE_CARD - 10
    auras = f"Aura: {', '.join(face['auras'])}"
    lines = [
        paragraph(marked(face["name"], face["stand_in"]), width, LABEL, most=2),
        paragraph(auras + " (now)" * place["glowing"], width),
        paragraph(face["reward"]["text"], width, most=3),
    ]
    if place["active"]:
        lines.append(paragraph(f"Your Abilities: ×{place['boost']}", width, STRONG))
    sign = boxed(column(lines, 1), "#ffe9a8" if place["glowing"] else PANEL, padding=5)
    sign.stand_in = face["stand_in"]
    return sign


def _landscape(face: Json, sky: str, height: int, crowd: int) -> Drawing:
    tile = Drawing(_TILE, height)
    tile.background(sky, 8)
    quarter, rise = _TILE // 4, max(crowd, 15) + 18
    hill = f"M0 {height - rise}q{quarter}-16 {2 * quarter} 0T{_TILE} {height - rise}"
    ground = _GROUNDS.get(face["scenery"], _GRASS)
    tile.path(f"{hill}V{height - 8}q0 8-8 8H8q-8 0-8-8z", ground)
    x, y = 6 + (_BESIDE_CARD - _LANDMARK) // 2, height - crowd - _LANDMARK - 10
    tile.icon(x, y, _LANDMARK, emblem(face["emblem"]), INK)
    return tile
