"""A finished picture."""

import os
from collections.abc import Iterable

from lore_widgets.core import saves
from lore_widgets.core.errors import LoreError
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.markup import svg_of
from lore_widgets.pictures.palette import PAPER
from lore_widgets.pictures.text import NOTE, clean

MARGIN = 10
_OTHER_FORMATS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf")
_STAND_IN_NOTE = "* A stand-in, partly or wholly invented."


class Picture:
    """An SVG image, and the same thing in a few lines of text. A notebook shows the image."""

    def __init__(self, drawing: Drawing, lines: Iterable[str]) -> None:
        self.drawing = drawing
        """Without the paper, so that it can be put in a larger picture."""
        self.text = "\n".join(filter(None, map(clean, lines)))
        self.svg = svg_of(_on_paper(drawing), self.text)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the SVG to a file. Raises ``LoreError`` if that cannot be done."""
        if str(path).lower().endswith(_OTHER_FORMATS):
            raise LoreError(f"A picture is saved as SVG, so {path} should end in .svg.")
        saves.write(path, self.svg.encode())

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.text


def _on_paper(drawing: Drawing) -> Drawing:
    footer = NOTE.leading + 2 if drawing.stand_in else 0
    paper = Drawing(drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN + footer)
    paper.background(PAPER, 12)
    paper.put(MARGIN, MARGIN, drawing)
    if footer:
        paper.text(paper.width - MARGIN, paper.height - 13, _STAND_IN_NOTE, NOTE, "end")
    return paper
