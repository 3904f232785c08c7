"""Putting drawings and text beside and below each other."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from lore_widgets.pictures.drawing import Anchor, Drawing
from lore_widgets.pictures.text import SMALL, Font, wrap

GAP = 6


class Wide(Protocol):
    @property
    def width(self) -> int: ...


W = TypeVar("W", bound=Wide)


def paragraph(
    text: str, width: int, font: Font = SMALL, anchor: Anchor = "start", most: int = 40
) -> Drawing:
    lines = wrap(text, font, width, most)
    drawing = Drawing(width, font.leading * len(lines))
    x = {"start": 0, "middle": width // 2, "end": width}[anchor]
    for number, line in enumerate(lines):
        drawing.text(x, font.leading * number + font.leading // 2, line, font, anchor)
    return drawing


def span(items: Sequence[Wide], gap: int = GAP) -> int:
    """Their width, side by side."""
    return max(0, sum(item.width + gap for item in items) - gap)


def row(items: Sequence[Drawing], gap: int = GAP, *, middle: bool = False) -> Drawing:
    drawing = Drawing(span(items, gap), max((item.height for item in items), default=0))
    x = 0
    for item in items:
        drawing.put(x, (drawing.height - item.height) // 2 if middle else 0, item)
        x += item.width + gap
    return drawing


def column(items: Iterable[Drawing], gap: int = GAP, *, centred: bool = False) -> Drawing:
    """Empty drawings take no room."""
    shown = [item for item in items if item.height]
    height = max(0, sum(item.height + gap for item in shown) - gap)
    drawing = Drawing(max((item.width for item in shown), default=0), height)
    y = 0
    for item in shown:
        drawing.put((drawing.width - item.width) // 2 if centred else 0, y, item)
        y += item.height + gap
    return drawing


def in_rows(items: Iterable[W], width: int, gap: int = GAP) -> list[list[W]]:
    """In order, with as many in each row as fit."""
    rows: list[list[W]] = []
    for item in items:
        if rows and span([*rows[-1], item], gap) <= width:
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def flow(items: Iterable[Drawing], width: int, gap: int = GAP, *, centred: bool = False) -> Drawing:
    return column((row(each, gap) for each in in_rows(items, width, gap)), gap, centred=centred)


def boxed(content: Drawing, fill: str, edge: str = "", padding: int = 8) -> Drawing:
    drawing = Drawing(content.width + 2 * padding, content.height + 2 * padding)
    drawing.background(fill, 8, edge)
    drawing.put(padding, padding, content)
    return drawing
