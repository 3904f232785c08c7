"""Fitting text without knowing the reader's fonts.

Widths are those of DejaVu, the widest usual choice for a generic family, so others fit too.
"""

import functools
import re
import unicodedata
from typing import NamedTuple

from lore_widgets.pictures.palette import FADED, INK

_WIDTHS = {
    letter: width
    for letters, width in {
        "ijl'IJ": 0.3,
        " ,.:;/\\|·’‘": 0.34,
        "frt()[]!-": 0.41,
        'sz"*?c': 0.54,
        "kvxyFL": 0.59,
        "abdeghnopqu0123456789$_`{}EPSTY": 0.64,
        "ABCKRVXZ": 0.7,
        "DGHNOQU&": 0.79,
        "wM#+<=>^~×−": 0.86,
        "mW%@…": 1.0,
    }.items()
    for letter in letters
}
_BOLD_WIDTH = 1.14
_UNDRAWABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]"
)


class Font(NamedTuple):
    size: int = 10
    colour: str = INK
    bold: bool = False
    serif: bool = False

    @property
    def leading(self) -> int:
        """The height of a line."""
        return round(self.size * 1.3)

    def coloured(self, colour: str) -> "Font":
        return self._replace(colour=colour)

    def width(self, text: str) -> int:
        return int(_ems(text) * self.size * (_BOLD_WIDTH if self.bold else 1)) + 1


SMALL = Font()
NOTE = Font(colour=FADED)
STRONG = Font(bold=True)
BODY = Font(12)
LABEL = Font(12, bold=True)
HEADING = Font(14, bold=True, serif=True)
TITLE = Font(18, bold=True, serif=True)


def clean(text: str) -> str:
    """On one line, without what XML forbids or what would reverse the text around it."""
    return " ".join(_UNDRAWABLE.sub("", text).split())


def shorten(text: str, font: Font, width: int) -> str:
    text = clean(text)
    return text if font.width(text) <= width else _ellipsis(text, font, width)


def wrap(text: str, font: Font, width: int, most: int = 40) -> list[str]:
    """At most ``most`` lines. A word that is longer than a line is broken."""
    lines: list[str] = []
    rest = clean(text)
    while rest and len(lines) < most - 1:
        end = max(1, _fitting(rest, font, width))
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, shorten(rest, font, width)] if rest else lines


def _ellipsis(text: str, font: Font, width: int) -> str:
    return text[: _fitting(text, font, width - font.width("…"))].rstrip() + "…"


def _fitting(text: str, font: Font, width: int) -> int:
    """How many of the first characters fit."""
    room = width / font.size / (_BOLD_WIDTH if font.bold else 1)
    for count, letter in enumerate(text):
        room -= _WIDTHS.get(letter) or _rare_width(letter)
        if room < 0:
            return count
    return len(text)


@functools.lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(_WIDTHS.get(letter) or _rare_width(letter) for letter in text)


def _rare_width(letter: str) -> float:
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if category == "So" or unicodedata.east_asian_width(letter) in "WF":
        return 1.3
    return 0.8 if category in ("Ll", "Lo") else 1.1
