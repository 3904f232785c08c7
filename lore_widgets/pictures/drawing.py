"""A rectangle of shapes, which can be put inside a larger one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lore_widgets.pictures.text import SMALL, Font, shorten

Anchor = Literal["start", "middle", "end"]
ICON_SIZE = 512
"""The side of the square in which emblems and symbols are drawn."""


class Shape(NamedTuple):
    tag: Literal["rect", "circle", "path", "text"]
    geometry: dict[str, str]
    style: dict[str, str]
    """Presentation attributes, which neighbours may share."""
    text: str | None = None
    scale: float = 1


class Drawing:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.stand_in = False
        """Whether anything in it is marked as a stand-in."""
        self._items: list[tuple[int, int, Shape | Drawing]] = []

    def put(self, x: int, y: int, drawing: "Drawing") -> None:
        self._items.append((x, y, drawing))
        self.stand_in |= drawing.stand_in

    def rect(
        self, x: int, y: int, width: int, height: int, fill: str, radius: int = 0, edge: str = ""
    ) -> None:
        geometry = {"width": str(width), "height": str(height)}
        if radius:
            geometry["rx"] = str(radius)
        self._items.append((x, y, Shape("rect", geometry, _paint(fill, edge))))

    def background(self, fill: str, radius: int = 0, edge: str = "") -> None:
        self.rect(0, 0, self.width, self.height, fill, radius, edge)

    def circle(self, x: int, y: int, radius: int, fill: str, edge: str = "") -> None:
        self._items.append((x, y, Shape("circle", {"r": str(radius)}, _paint(fill, edge))))

    def path(
        self, outline: str, fill: str, edge: str = "", weight: int = 1, dash: str = ""
    ) -> None:
        style = _paint(fill, edge)
        if weight != 1:
            style |= {"stroke-width": str(weight), "stroke-linecap": "round"}
        if dash:
            style["stroke-dasharray"] = dash
        if outline:
            self._items.append((0, 0, Shape("path", {"d": outline}, style)))

    def icon(self, x: int, y: int, size: int, outline: str, fill: str) -> None:
        if outline:
            shape = Shape("path", {"d": outline}, {"fill": fill}, scale=size / ICON_SIZE)
            self._items.append((x, y, shape))

    def text(
        self,
        x: int,
        y: int,
        text: str,
        font: Font = SMALL,
        anchor: Anchor = "start",
        room: int = 900,
    ) -> None:
        """One line whose middle is at the height ``y``, shortened to the width ``room``."""
        style = {"fill": font.colour, "font-size": str(font.size), "text-anchor": anchor}
        if font.bold:
            style["font-weight"] = "700"
        if font.serif:
            style["font-family"] = "serif"
        if line := shorten(text, font, room):
            self._items.append((x, y + round(font.size * 0.36), Shape("text", {}, style, line)))

    def shapes(self, left: int = 0, top: int = 0) -> Iterator[tuple[int, int, Shape]]:
        """Every shape with its place, from the back to the front."""
        for x, y, item in self._items:
            if isinstance(item, Drawing):
                yield from item.shapes(left + x, top + y)
            else:
                yield left + x, top + y, item


def _paint(fill: str, edge: str) -> dict[str, str]:
    return {"fill": fill, "stroke": edge} if edge else {"fill": fill}
