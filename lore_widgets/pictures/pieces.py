"""The small things on a table: chips, tokens, tracks and piles."""

import functools

from lore_widgets.built import emblems
from lore_widgets.core.errors import LoreError
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import paragraph, row
from lore_widgets.pictures.palette import LINE, SUNKEN, WHITE, ink_on, seat_colour
from lore_widgets.pictures.text import LABEL, SMALL, STRONG, TITLE, Font, shorten


def emblem(name: str) -> str:
    """Its outline, or nothing if it is unknown or the emblems are not built."""
    return _outlines().get(name, "")


@functools.cache
def _outlines() -> dict[str, str]:
    try:
        return emblems()
    except LoreError:
        return {}


def chip(
    text: str, fill: str = SUNKEN, font: Font = STRONG, *, room: int = 240, edge: str = ""
) -> Drawing:
    """A few words on a patch of colour, no wider than ``room``."""
    padding = font.size - 4
    text = shorten(text, font, room - padding)
    drawing = Drawing(font.width(text) + padding, font.size * 3 // 2)
    drawing.background(fill, font.size // 2, edge)
    ink = font.coloured(ink_on(fill))
    drawing.text(drawing.width // 2, drawing.height // 2, text, ink, "middle")
    return drawing


def token(seat: int | None, outline: str = "", size: int = 28) -> Drawing:
    """With no outline it bears the player's number."""
    drawing, half = Drawing(size, size), size // 2
    drawing.circle(half, half, half, seat_colour(seat), WHITE)
    drawing.icon(size // 6, size // 6, size - size // 3, outline, WHITE)
    if not outline and seat is not None:
        drawing.text(half, half, str(seat + 1), LABEL.coloured(WHITE), "middle")
    return drawing


def nameplate(name: str, seat: int | None, width: int, outline: str = "") -> Drawing:
    badge = token(seat, outline, 24)
    return row([badge, paragraph(name, width - 30, LABEL, most=1)], middle=True)


def track(value: float, most: float, width: int, fill: str, height: int = 10) -> Drawing:
    drawing = Drawing(width, height)
    drawing.background(SUNKEN, height // 2)
    if value > 0 and most > 0:
        filled = max(height, round(width * min(1, value / most)))
        drawing.rect(0, 0, filled, height, fill, height // 2)
    return drawing


def pile(count: int, label: str, fill: str, width: int = 64, height: int = 48) -> Drawing:
    """Cards that lie face down."""
    drawing, ink = Drawing(width, height), ink_on(fill)
    drawing.background(fill, 6, LINE)
    drawing.text(width // 2, height // 2 - 7, str(count), TITLE.coloured(ink), "middle")
    drawing.text(width // 2, height // 2 + 12, label, SMALL.coloured(ink), "middle", width - 4)
    return drawing
