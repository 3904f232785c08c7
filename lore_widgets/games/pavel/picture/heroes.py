"""The heroes round the table, and a hand of Tavern cards."""

from lore_widgets.core.views import View
from lore_widgets.core.words import count
from lore_widgets.games.pavel.picture.faces import STAT_COLOURS, tavern_card
from lore_widgets.games.pavel.view_types import Hero
from lore_widgets.pictures.card import cards, marked
from lore_widgets.pictures.common import hidden_hand, token_of
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, paragraph, row
from lore_widgets.pictures.page import Panel, listing
from lore_widgets.pictures.palette import GOLD, WHITE
from lore_widgets.pictures.pieces import chip, token
from lore_widgets.pictures.text import LABEL, NOTE, SMALL, STRONG

_WIDTH = 198
_STAT = 38


def heroes(view: View, player: int) -> list[Panel]:
    seats = [_seat(view, seat, hero) for seat, hero in enumerate(view["heroes"])]
    glory = (
        f"{n} {hero['glory']}" for n, hero in zip(view["players"], view["heroes"], strict=True)
    )
    return [Panel("Heroes", seats, [listing("Glory", glory)], gap=22)]


def hand(view: View, player: int) -> list[Panel]:
    hero, title = view["heroes"][player], f"{view['players'][player]}'s Tavern cards"
    if not hero["hand"]:
        return [hidden_hand(title, hero["cards"], "#5b3a22")]
    summary = listing(title, (face["name"] for face in hero["hand"]))
    return [Panel(title, cards(map(tavern_card, hero["hand"]), 168), [summary])]


def hand_if_seen(view: View, player: int) -> list[Panel]:
    return hand(view, player) if view["heroes"][player]["hand"] else []


def _seat(view: View, seat: int, hero: Hero) -> Drawing:
    face, ability = hero["card"], hero["ability"]
    soul = f"{hero['soul']} soul" if hero["soul"] else ""
    glory = chip(f"{hero['glory']} Glory", GOLD)
    room = _WIDTH - 46
    name = paragraph(view["players"][seat], room - glory.width - 4, LABEL, most=1)
    who = column(
        [row([name, glory], 4), paragraph(marked(face["name"], face["stand_in"]), room, most=2)], 2
    )
    stats = Drawing(_WIDTH, 32)
    for number, (stat, points) in enumerate(hero["stats"].items()):
        left = number * (_STAT + 2)
        stats.rect(left, 0, _STAT, 32, STAT_COLOURS[stat], 5)
        stats.text(left + _STAT // 2, 9, stat, SMALL.coloured(WHITE), "middle")
        stats.text(left + _STAT // 2, 22, str(points), LABEL.coloured(WHITE), "middle")
    uses = "" if ability["uses"] is None else f" ({ability['uses']} left)"
    held = [soul, count(hero["cards"], "card"), count(hero["meditations"], "Meditation")]
    held += [effect["name"] for effect in hero["effects"]]
    drawing = column(
        [
            row([token(seat, token_of(view, seat), 40), who], middle=True),
            stats,
            paragraph(ability["name"] + uses, _WIDTH, STRONG),
            paragraph(", ".join(filter(None, held)), _WIDTH, NOTE),
        ],
        3,
    )
    drawing.stand_in = face["stand_in"]
    return drawing
