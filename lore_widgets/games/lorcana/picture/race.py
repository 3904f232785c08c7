"""The race for lore, on the table and in the match tracker."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lore_widgets.core.views import View
from lore_widgets.games.lorcana.picture.faces import NIGHT
from lore_widgets.games.lorcana.view_types import Side
from lore_widgets.pictures import Picture, captioned
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, paragraph, row
from lore_widgets.pictures.page import Panel, listing, page
from lore_widgets.pictures.palette import BAD, GOLD, SUNKEN, WHITE, seat_colour
from lore_widgets.pictures.pieces import chip, token
from lore_widgets.pictures.text import LABEL

if TYPE_CHECKING:
    from lore_widgets.games.lorcana.services.match_tracker import TrackedSide, TrackerSnapshot

_NAME, _TOTAL = 120, 76


def race(view: View, player: int) -> list[Panel]:
    sides = [*view["sides"], view["villain"]] if view["villain"] else view["sides"]
    return [
        _race(sides, len(view["sides"]), f"Round {view['round']}" if view["round"] else "Setup")
    ]


def tracker_picture(snapshot: "TrackerSnapshot") -> Picture:
    if not (match := snapshot["match"]):
        return captioned("Lorcana tracker", ["Counts lore and damage. No match has begun."])
    series = f"Game {match['game']}, best of {match['best_of']}" if match["best_of"] > 1 else ""
    panels = [_race(match["sides"], len(match["players"]), series)]
    panels += [_damage(side) for side in match["sides"] if side["cards"]]
    lines = [match["outcome"]["reason"]] if match["outcome"] else []
    if series:
        lines.append(listing("Games won", (f"{s['name']} {s['wins']}" for s in match["sides"])))
    return page(panels, f"Lorcana: {snapshot['variants'][match['variant']]['title']}", lines)


def _race(sides: "Sequence[Side | TrackedSide]", players: int, note: str) -> Panel:
    """Any side after the players' is the villain's."""
    font = LABEL.coloured(WHITE)

    def lane(seat: int | None, side: "Side | TrackedSide", width: int) -> Drawing:
        length = width - _NAME - _TOTAL - 24 - 18
        course = Drawing(length, 24)
        step = (length - 12) / side["goal"]
        course.path(
            "".join(f"M{6 + round(n * step)} 8v8" for n in range(side["goal"] + 1)),
            "none",
            "#8d90c0",
        )
        reached = 6 + round(min(side["lore"], side["goal"]) * step)
        course.path(f"M6 12H{reached}", "none", GOLD, 5)
        course.circle(reached, 12, 7, seat_colour(seat), GOLD)
        total = "out" if side["out"] else f"{side['lore']} of {side['goal']}"
        name = paragraph(side["name"], _NAME, font, most=1)
        return row(
            [token(seat, size=24), name, course, paragraph(total, _TOTAL, font, "end", 1)],
            middle=True,
        )

    def content(width: int) -> Drawing:
        return column(
            [lane(n if n < players else None, side, width) for n, side in enumerate(sides)], 3
        )

    totals = listing("Lore", (f"{side['name']} {side['lore']} of {side['goal']}" for side in sides))
    return Panel("Lore", content, [totals], note, NIGHT, least=700)


def _damage(side: "TrackedSide") -> Panel:
    texts, chips = [], []
    for card in side["cards"]:
        limit = f" of {card['willpower']}" if card["willpower"] else ""
        texts.append(f"{card['name']}: {card['damage']}{limit}{', lethal' * card['lethal']}")
        chips.append(chip(texts[-1], BAD if card["lethal"] else SUNKEN, LABEL, room=700))
    title = f"Damage on {side['name']}'s cards"
    return Panel(title, [column(chips, 4)], [listing(title, texts)], least=200)
