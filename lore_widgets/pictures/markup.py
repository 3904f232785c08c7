"""A drawing as compact SVG, with no ids, classes or styles that could touch the page around it."""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from lore_widgets.pictures.drawing import Drawing, Shape
from lore_widgets.pictures.palette import INK
from lore_widgets.pictures.text import SMALL

WIDEST = 900
CREDIT = "Emblems by Lorc, Delapouite and others, from game-icons.net, under CC BY 3.0."
_INHERITED = {
    "fill": INK,
    "font-family": "sans-serif",
    "font-size": str(SMALL.size),
    "font-weight": "400",
    "text-anchor": "start",
    "direction": "ltr",
}
Placed = tuple[int, int, Shape]


def svg_of(drawing: Drawing, text: str) -> str:
    scale = min(1, WIDEST / drawing.width)
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {drawing.width} {drawing.height}",
            "width": str(round(drawing.width * scale)),
            "height": str(round(drawing.height * scale)),
            "role": "img",
            **_INHERITED,
        },
    )
    title, _, description = text.partition("\n")
    SubElement(root, "title").text = title
    SubElement(root, "desc").text = description or title
    SubElement(root, "metadata").text = CREDIT

    # Nothing is ever drawn over text. So it all goes last, where each style is written once.
    figures: list[Placed] = []
    lines: dict[tuple[tuple[str, str], ...], list[Placed]] = {}
    for placed in drawing.shapes():
        if placed[2].tag == "text":
            lines.setdefault(tuple(placed[2].style.items()), []).append(placed)
        else:
            figures.append(placed)
    for _style, run in groupby(figures, lambda placed: placed[2].style):
        _add(root, list(run))
    for alike in lines.values():
        _add(root, alike)
    return tostring(root, encoding="unicode").replace(" />", "/>")


def _add(parent: Element, alike: list[Placed]) -> None:
    style = {key: value for key, value in alike[0][2].style.items() if _INHERITED.get(key) != value}
    if style and len(alike) > 1:
        parent, style = SubElement(parent, "g", style), {}
    for x, y, shape in alike:
        element = SubElement(parent, shape.tag, _place(x, y, shape) | shape.geometry | style)
        element.text = shape.text


def _place(x: int, y: int, shape: Shape) -> dict[str, str]:
    if shape.tag == "circle":
        return {"cx": str(x), "cy": str(y)}
    if shape.tag != "path":
        return {"x": str(x), "y": str(y)}
    if shape.scale == 1:
        return {"transform": f"translate({x} {y})"}
    scale = f"{shape.scale:.3f}".lstrip("0")
    return {"transform": f"matrix({scale} 0 0 {scale} {x} {y})"}
