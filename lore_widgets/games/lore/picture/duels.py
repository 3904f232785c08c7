"""A duel: both sides' sums, the nine rolls and the odds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from lore_widgets.core.views import View
from lore_widgets.games.lore.odds import Odds
from lore_widgets.games.lore.picture.faces import card_of
from lore_widgets.games.lore.picture.symbols import TRAIT_COLOURS
from lore_widgets.games.lore.strength import Outcome
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.pictures import Picture
from lore_widgets.pictures.card import cards
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, paragraph, row
from lore_widgets.pictures.page import Panel, listing, page, sentence
from lore_widgets.pictures.palette import INK, WHITE
from lore_widgets.pictures.pieces import track
from lore_widgets.pictures.text import BODY, LABEL, NOTE, SMALL, STRONG

if TYPE_CHECKING:
    from lore_widgets.games.lore.services.duel_calculator import LabSnapshot

_COLOURS: dict[Outcome, str] = {"win": "#23793c", "tie": "#7d6a2a", "lose": "#9c2a23"}
_CELL, _ROW, _STUB = 72, 36, 48
Roll = tuple[float, float, Outcome]
"""The hero's total, the monster's, and how that ends for the hero."""


def chances(odds: Mapping[Outcome, float]) -> str:
    return ", ".join(f"{outcome} {odds[outcome]:.0%}" for outcome in _COLOURS)


def odds_picture(odds: Odds) -> Picture:
    bars = _bars({"win": odds.win, "tie": odds.tie, "lose": odds.lose})
    return page([Panel("Duel odds", [bars], [f"Duel odds: {odds}."])])


def duel(view: View, player: int) -> list[Panel]:
    return duel_under_way(view, player) or [sentence("Duel", "No duel is under way.")]


def duel_under_way(view: View, player: int) -> list[Panel]:
    if not (fight := view["duel"]):
        return []
    hero, figures = view["players"][fight["seat"]], fight["figures"]
    rolls = [[(c["hero"], c["monster"], c["outcome"]) for c in line] for line in fight["grid"]]
    rolled = (figures["roll"], figures["monster_roll"]) if figures else None
    sums = []
    if figures:
        for name, terms in ((hero, figures["hero"]), (fight["name"], figures["monster"])):
            sums.append(f"{name}: {', '.join(words for words, _ in terms)} = {terms[-1][1]:g}")
    working = column([_bars(fight["odds"]), *(paragraph(each, 330, BODY) for each in sums)], 10)
    title = f"{hero} duels {fight['name']}"
    things = [*cards([card_of(fight["foe"], emblems=True)], 150), _grid(rolls, rolled), working]
    summary = [f"{title}: {chances(fight['odds'])}.", *sums]
    return [Panel(title, [row(things, 24)], summary, fill="#fbe9dc")]


def lab_picture(snapshot: "LabSnapshot") -> Picture:
    working, time = snapshot["working"], snapshot["matchup"]["time"]
    sides = []
    for title, sums in (("Hero", working["hero"]), ("Monster", working["monster"])):
        texts = [
            " ".join(each["terms"]) + f" = {each['total']}" * (len(each["terms"]) > 1)
            for each in sums
        ]
        lines = [
            row([_die(trait), paragraph(text, 236, BODY)], middle=True)
            for trait, text in zip(TRAITS, texts, strict=True)
        ]
        summary = listing(title, map(" ".join, zip(TRAITS, texts, strict=True)))
        sides.append(Panel(title, [column(lines)], [summary]))
    rolls = [
        [(a["total"], b["total"], end) for b, end in zip(working["monster"], ends, strict=True)]
        for a, ends in zip(working["hero"], working["grid"], strict=True)
    ]
    odds = {name: Fraction(chance["exact"]) for name, chance in working["odds"][time].items()}
    summary = listing("Odds", (f"{name} {chance}" for name, chance in odds.items()))
    outcome = Panel(
        "The nine rolls", [row([_grid(rolls), _bars(odds)], 24, middle=True)], [summary]
    )
    return page([*sides, outcome], f"A duel at {time}" if time != "day" else "A duel by day")


def _die(trait: str) -> Drawing:
    drawing = Drawing(_STUB - 4, 18)
    drawing.background(TRAIT_COLOURS[trait], 5)
    drawing.text(drawing.width // 2, 9, trait, STRONG.coloured(WHITE), "middle")
    return drawing


def _grid(rolls: Sequence[Sequence[Roll]], rolled: tuple[str, str] | None = None) -> Drawing:
    top = 38
    grid = Drawing(_STUB + 3 * _CELL, top + 3 * _ROW)
    grid.text(_STUB + 3 * _CELL // 2, 6, "Monster rolls", NOTE, "middle")
    grid.text(_STUB // 2 - 2, 27, "Hero", NOTE, "middle")
    for number, trait in enumerate(TRAITS):
        grid.put(_STUB + number * _CELL + (_CELL - _STUB) // 2 + 2, 16, _die(trait))
        grid.put(0, top + number * _ROW + 8, _die(trait))
    for down, line in enumerate(rolls):
        for across, (hero, monster, outcome) in enumerate(line):
            x, y = _STUB + across * _CELL, top + down * _ROW
            came_up = rolled == (TRAITS[down], TRAITS[across])
            if came_up:
                grid.rect(x - 1, y - 1, _CELL + 2, _ROW + 2, INK, 7)
            grid.rect(x + 2, y + 2, _CELL - 4, _ROW - 4, _COLOURS[outcome], 5, WHITE * came_up)
            middle = x + _CELL // 2
            grid.text(middle, y + 11, outcome, STRONG.coloured(WHITE), "middle")
            grid.text(
                middle, y + 24, f"{hero:g} v {monster:g}", SMALL.coloured(WHITE), "middle", 66
            )
    return grid


def _bars(odds: Mapping[Outcome, float | Fraction]) -> Drawing:
    def line(outcome: Outcome, chance: float | Fraction) -> Drawing:
        exact = f" ({chance})" if isinstance(chance, Fraction) and 0 < chance < 1 else ""
        name = paragraph(outcome.title(), 38, LABEL)
        bar = track(float(chance), 1, 170, _COLOURS[outcome], 14)
        return row([name, bar, paragraph(f"{float(chance):.0%}{exact}", 96, BODY)], middle=True)

    return column([line(outcome, odds[outcome]) for outcome in _COLOURS], 8)
