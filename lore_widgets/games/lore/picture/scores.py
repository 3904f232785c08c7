"""The score sheet, filled in or blank."""

from lore_widgets.games.lore import scoring
from lore_widgets.games.lore.scoring import Score
from lore_widgets.pictures import Picture, captioned
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, paragraph
from lore_widgets.pictures.page import listing
from lore_widgets.pictures.palette import GOLD, LINE, PANEL, SUNKEN, WHITE, seat_colour
from lore_widgets.pictures.text import BODY, HEADING, LABEL, NOTE

_STUB, _COLUMN, _ROW = 200, 120, 36
_ACROSS = 5
"""The most players side by side."""
_BLANK_ROWS = {
    "Lore alone": f"{scoring.SOLO_LORE_POINTS} points each",
    "Lore shared": f"{scoring.SHARED_LORE_POINTS} points each",
    "Quests": "as printed",
    "Unfinished Quest steps": f"{scoring.QUEST_STEP_POINTS} points each",
    "Monsters": "as printed",
    "Relics": "as printed",
    "Other cards": "",
    "End Game Rewards": "",
    "Renown": "only to break a tie",
}


def sheet_picture(score: Score | None = None) -> Picture:
    """With no score, a blank sheet for four players."""
    if score is None:
        blank = Picture(_sheet(_BLANK_ROWS, 4), [listing("A blank sheet", _BLANK_ROWS)])
        return captioned("Lore score sheet", [], blank)
    seats = list(enumerate(score.totals))
    sheets = [_filled(score, seats[at : at + _ACROSS]) for at in range(0, len(seats), _ACROSS)]
    notes = [paragraph(note, sheets[0].width, NOTE) for note in score.notes]
    totals = listing("Points", (f"{name} {_points(score.totals[name])}" for name in score.places))
    filled = Picture(column([*sheets, *notes]), [totals, *score.notes])
    return captioned("Lore score sheet", [score.reason], filled)


def _filled(score: Score, seats: list[tuple[int, str]]) -> Drawing:
    lines = [line for each in score.breakdown.values() for line in each]
    labels = dict.fromkeys((line.label for line in lines if line.category != "rewards"), "")
    labels |= {"End Game Rewards": ""} if score.awards else {}
    width = max(_COLUMN, 360 // len(seats))
    sheet, room = _sheet(labels, len(seats), width), width - 10
    for place, (seat, name) in enumerate(seats):
        left = _STUB + place * width
        middle, bottom = left + width // 2, sheet.height - _ROW
        sheet.rect(left + 3, 5, width - 6, _ROW - 10, seat_colour(seat), 6)
        sheet.text(middle, _ROW // 2, name, LABEL.coloured(WHITE), "middle", room)
        for number, label in enumerate(labels, 1):
            points, working = _entry(score.breakdown[name], label)
            y = number * _ROW + (12 if points else _ROW // 2)
            sheet.text(middle, y, _points(points), LABEL if points else NOTE, "middle", room)
            if points:
                sheet.text(middle, y + 14, working, NOTE, "middle", room)
        won = name in score.winners
        if won:
            sheet.rect(left + 3, bottom + 4, width - 6, _ROW - 8, GOLD, 6)
        total = _points(score.totals[name]) + " ★" * won
        sheet.text(middle, bottom + _ROW // 2, total, HEADING, "middle", room)
    return sheet


def _entry(lines: list[scoring.Line], label: str) -> tuple[float, str]:
    """A player's points in one row, and the sum behind them."""
    if label == "End Game Rewards":
        won = [line for line in lines if line.category == "rewards"]
        return sum(line.points for line in won), " + ".join(_points(line.points) for line in won)
    found = (line for line in lines if line.label == label and line.category != "rewards")
    return next(((line.points, line.working) for line in found), (0, ""))


def _points(points: float) -> str:
    return f"{points:.10g}"


def _sheet(rows: dict[str, str], players: int, width: int = _COLUMN) -> Drawing:
    """The ruled sheet, with each row's label and hint."""
    sheet = Drawing(_STUB + players * width, (len(rows) + 2) * _ROW)
    sheet.background(PANEL, 8, LINE)
    sheet.rect(1, sheet.height - _ROW, sheet.width - 2, _ROW - 1, SUNKEN, 7)
    across = (f"M0 {y}H{sheet.width}" for y in range(_ROW, sheet.height, _ROW))
    down = (f"M{x} 0V{sheet.height}" for x in range(_STUB, sheet.width, width))
    sheet.path("".join([*across, *down]), "none", LINE)
    sheet.text(10, _ROW // 2, "Player", HEADING)
    for number, (label, hint) in enumerate(rows.items(), 1):
        sheet.text(10, number * _ROW + (12 if hint else _ROW // 2), label, BODY)
        sheet.text(10, number * _ROW + 26, hint, NOTE)
    sheet.text(10, sheet.height - _ROW // 2, "Total", HEADING)
    return sheet
