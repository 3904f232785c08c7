"""A deck's curve, with its verdict."""

from lore_widgets.core.views import Json
from lore_widgets.core.words import count, percent
from lore_widgets.games.lorcana.picture.faces import INK_COLOURS, NIGHT
from lore_widgets.pictures import Picture, captioned
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, paragraph, row
from lore_widgets.pictures.page import Panel, listing, page
from lore_widgets.pictures.palette import FADED, GOLD, LINE
from lore_widgets.pictures.pieces import chip
from lore_widgets.pictures.text import BODY, LABEL, STRONG

_CHART, _TALLEST = 400, 130
_MOST_PROBLEMS = 5


def deck_picture(report: Json | None) -> Picture:
    """From a report as ``lore-widgets deck --json`` gives it."""
    if report is None:
        return captioned(
            "Lorcana deck checker", ["Checks a deck list, once it has one and its cards."]
        )
    costs = (f"{s['inkable'] + s['uninkable']} at {s['cost']}" for s in report["curve"])
    legend = row([chip("inkable", GOLD), chip("not inkable", NIGHT)])
    curve = Panel(
        "Cards by cost",
        [column([_chart(report["curve"]), legend], centred=True)],
        [listing("Cards by cost", costs)],
    )
    facts = [
        ", ".join(count(number, kind.lower()) for kind, number in report["types"].items()),
        f"{report['inkable']} inkable ({float(report['inkable_share']):.0%})",
    ]
    odds = [f"{each['name']}: {percent(float(each['in_hand']))}" for each in report["early_plays"]]
    inks = row(
        [chip(ink.title(), INK_COLOURS.get(ink.lower(), FADED)) for ink in report["inks"][:3]]
    )
    more = f"and {len(report['inks']) - 3} more inks" if len(report["inks"]) > 3 else ""
    lines = [paragraph(line, 240, BODY) for line in (more, *facts)]
    lines += [
        paragraph("In the opening hand", 240, LABEL),
        *(paragraph(o, 240, BODY) for o in odds),
    ]
    makeup = Panel("The deck", [column([inks, *lines])], ["; ".join(facts)])
    problems = report["problems"][:_MOST_PROBLEMS]
    if rest := len(report["problems"]) - len(problems):
        problems.append(f"And {count(rest, 'more problem')}.")
    verdict = "legal" if report["legal"] else "not legal"
    heading = f"{count(report['count'], 'card')}, {verdict} in {report['format'].title()}"
    return page([curve, makeup], heading, problems)


def _chart(curve: list[Json]) -> Drawing:
    slot, floor = max(20, _CHART // len(curve)), _TALLEST + 16
    chart, bar = Drawing(slot * len(curve), floor + 20), min(44, slot - 6)
    scale = _TALLEST / max(1, *(step["inkable"] + step["uninkable"] for step in curve))
    for number, step in enumerate(curve):
        middle, top = number * slot + slot // 2, floor
        for cards, fill in ((step["inkable"], GOLD), (step["uninkable"], NIGHT)):
            if height := round(cards * scale):
                top -= height
                chart.rect(middle - bar // 2, top, bar, height, fill)
        chart.text(middle, top - 8, str(step["inkable"] + step["uninkable"]), STRONG, "middle")
        chart.text(middle, floor + 11, str(step["cost"]), BODY, "middle")
    chart.path(f"M0 {floor}H{chart.width}", "none", LINE)
    return chart
