"""Titled panels, and the page on which they are laid out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import GAP, column, flow, in_rows, paragraph, row, span
from lore_widgets.pictures.markup import WIDEST
from lore_widgets.pictures.palette import ACCENT, FADED, LINE, PANEL, ink_on, is_dark
from lore_widgets.pictures.picture import MARGIN, Picture
from lore_widgets.pictures.text import BODY, HEADING, SMALL, TITLE, Font

PADDING = 8
PAGE = WIDEST - 2 * MARGIN
FULL = PAGE - 2 * PADDING
"""The room inside a panel that has a row to itself."""
_TITLE_BAR = 30
_LEAD = Font(14)
_NARROWEST_CAPTION = 560


@dataclass
class Panel:
    title: str
    content: Sequence[Drawing] | Callable[[int], Drawing]
    """Things to set side by side, or a function that fills the width it is given."""
    summary: Sequence[str] = ()
    """What it shows, in plain text."""
    note: str = ""
    fill: str = PANEL
    least: int = 0
    """The width that its content needs."""
    gap: int = GAP

    @property
    def width(self) -> int:
        heading = HEADING.width(self.title) + (SMALL.width(self.note) + 12 if self.note else 0)
        things = 0 if callable(self.content) else span(self.content, self.gap)
        return max(self.least, min(FULL, max(heading, things))) + 2 * PADDING


def page(panels: Iterable[Panel], heading: str = "", lines: Sequence[str] = ()) -> Picture:
    """The panels in order, in rows that are stretched to one width, under any heading."""
    rows = in_rows(panels, PAGE)
    width = max(map(span, rows))
    if heading:
        width = max(width, min(PAGE, TITLE.width(heading)), 360)
    drawing = column([_caption(heading, lines, width), *(_row(each, width) for each in rows)])
    summaries = (line for each in rows for panel in each for line in panel.summary)
    return Picture(drawing, [heading, *lines, *summaries])


def captioned(heading: str, lines: Iterable[str], picture: Picture | None = None) -> Picture:
    """A heading and some paragraphs, above a picture if one is given."""
    texts = [lines] if isinstance(lines, str) else list(lines)
    paragraphs = [line for text in texts for line in text.splitlines()]
    below = picture.drawing if picture else Drawing(0, 0)
    caption = _caption(heading, paragraphs, max(below.width, _NARROWEST_CAPTION))
    text = picture.text.splitlines() if picture else []
    return Picture(column([caption, below], 10), [heading, *paragraphs, *text])


def listing(label: str, names: Iterable[str]) -> str:
    """A line for a summary."""
    return f"{label}: {', '.join(names) or 'none'}."


def sentence(title: str, text: str) -> Panel:
    """A panel with nothing to draw."""
    return Panel(title, lambda width: paragraph(text, width, BODY), [f"{title}: {text}"], least=160)


def _caption(heading: str, lines: Sequence[str], width: int) -> Drawing:
    title = paragraph(heading, width, TITLE.coloured(ACCENT), most=6)
    return column([title, *(paragraph(line, width, _LEAD) for line in lines)], 3)


def _row(panels: list[Panel], width: int) -> Drawing:
    share, odd = divmod(width - span(panels), len(panels))
    widths = [panel.width + share + (number < odd) for number, panel in enumerate(panels)]
    bodies = [
        panel.content(outer - 2 * PADDING)
        if callable(panel.content)
        else flow(panel.content, outer - 2 * PADDING, panel.gap)
        for panel, outer in zip(panels, widths, strict=True)
    ]
    height = max(body.height for body in bodies) + _TITLE_BAR + PADDING
    return row([_framed(*each, height) for each in zip(panels, bodies, widths, strict=True)])


def _framed(panel: Panel, body: Drawing, width: int, height: int) -> Drawing:
    drawing, ink, dark = Drawing(width, height), ink_on(panel.fill), is_dark(panel.fill)
    drawing.background(panel.fill, 10, "" if dark else LINE)
    room = width - 2 * PADDING
    if panel.note:
        note = min(SMALL.width(panel.note), max(room // 2, room - HEADING.width(panel.title) - 12))
        font = SMALL.coloured(FADED if panel.fill == PANEL else ink)
        drawing.text(width - PADDING, 16, panel.note, font, "end", note)
        room -= note + 12
    drawing.text(PADDING, 16, panel.title, HEADING.coloured(ink), room=room)
    drawing.put(PADDING, _TITLE_BAR, body)
    return drawing
