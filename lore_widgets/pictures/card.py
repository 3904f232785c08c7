"""A card of any game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, flow, paragraph
from lore_widgets.pictures.palette import PANEL, WHITE
from lore_widgets.pictures.picture import Picture
from lore_widgets.pictures.pieces import chip
from lore_widgets.pictures.text import BODY, HEADING, LABEL, NOTE, SMALL, STRONG, Font, wrap

WIDTH, LARGE_WIDTH = 108, 220
_FRAME = 3


@dataclass(kw_only=True)
class Card:
    name: str
    kind: str
    colour: str
    stand_in: bool = False
    art: str = ""
    """The outline of its emblem."""
    chips: Sequence[tuple[str, str]] = ()
    """Its figures, each with its colour."""
    lines: Sequence[str] = ()
    corner: tuple[str, str] | None = None
    """A short figure and its colour, to go beside the emblem."""

    def summary(self) -> list[str]:
        heading = f"{self.name} ({self.kind}{', stand-in' * self.stand_in})"
        figures = [*self.chips, self.corner] if self.corner else self.chips
        return [heading, ", ".join(text for text, _ in figures), *self.lines]


def marked(name: str, stand_in: bool) -> str:
    return f"*{name}" if stand_in else name


def cards(faces: Iterable[Card], width: int = WIDTH, *, large: bool = False) -> list[Drawing]:
    """All of one height, which is enough for the wordiest."""
    font = HEADING if large else STRONG
    insides = [
        (
            face,
            wrap(marked(face.name, face.stand_in), font, width - 2 * _FRAME, 2),
            _inside(face, width - 4 * _FRAME, large),
        )
        for face in faces
    ]
    top = max((len(name) for _, name, _ in insides), default=0) * font.leading + 8
    tallest = max((inside.height for _, _, inside in insides), default=0)
    height = max(top + tallest + 12, width * 7 // 5 if large else 0)
    drawn = []
    for face, name, inside in insides:
        drawing = Drawing(width, height)
        drawing.stand_in = face.stand_in
        drawing.background(face.colour, 7, PANEL)
        drawing.rect(_FRAME, top, width - 2 * _FRAME, height - top - _FRAME, PANEL, 4)
        for number, line in enumerate(name):
            y = (top + (2 * number + 1 - len(name)) * font.leading) // 2
            drawing.text(width // 2, y, line, font.coloured(WHITE), "middle")
        drawing.put((width - inside.width) // 2, top + 4, inside)
        drawn.append(drawing)
    return drawn


def card_picture(face: Card) -> Picture:
    return Picture(cards([face], LARGE_WIDTH, large=True)[0], face.summary())


def _inside(face: Card, width: int, large: bool) -> Drawing:
    body, strong, most = (BODY, LABEL, 14) if large else (SMALL, STRONG, 7)
    kind = Font(body.size, NOTE.colour)
    chips = [chip(text, fill, strong, room=width) for text, fill in face.chips]
    return column(
        [
            _art(face, width, 120 if large else 34, strong),
            paragraph(face.kind, width, kind, "middle", 2),
            flow(chips, width, 2, centred=True),
            *(paragraph(line, width, body, "middle", most) for line in face.lines),
        ],
        8 if large else 3,
        centred=True,
    )


def _art(face: Card, width: int, size: int, font: Font) -> Drawing:
    corner = chip(*face.corner, font, room=width - size) if face.corner else Drawing(0, 0)
    art = Drawing(width, size if face.art else corner.height)
    left = min((width - size) // 2, max(0, width - size - corner.width - 2))
    art.icon(left, 0, size, face.art, face.colour)
    art.put(width - corner.width, 0, corner)
    return art
