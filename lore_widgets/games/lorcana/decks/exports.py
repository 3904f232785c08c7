"""Decks as other programs export them, turned into lines of ``4 Name - Version``."""

import base64
import re
from collections import Counter

import msgspec
from msgspec import Struct

from lore_widgets.games.lorcana.decks.files import DeckError

_CODE = re.compile(r"[A-Za-z0-9+/_-]{8,}={0,2}")
_CODE_ENTRY = re.compile(r"(?P<name>[^$]+)\$(?P<count>\d+)")


class _Object(Struct, rename="pascal"):
    nickname: str = ""
    contained_objects: list["_Object"] = []


class _Table(Struct, rename="pascal"):
    object_states: list[_Object]


def from_tabletop_simulator(text: str, name: str) -> str | None:
    """The largest pile on the table is the deck, and any others are its sideboard."""
    if not (text.lstrip().startswith("{") and '"ObjectStates"' in text):
        return None
    try:
        objects = msgspec.json.decode(text, type=_Table).object_states
    except (msgspec.DecodeError, RecursionError) as error:
        trouble = "cut short" if "truncated" in str(error) else "damaged"
        raise DeckError(f"{name} is a Tabletop Simulator file that is {trouble}.") from error
    piles = sorted((each.contained_objects for each in objects), key=len, reverse=True)
    if not (piles and piles[0] and all(card.nickname.strip() for card in piles[0])):
        raise DeckError(f"{name} is a Tabletop Simulator file with no deck of named cards.")
    return "\nSideboard\n".join(map(_lines, filter(None, piles)))


def _lines(pile: list[_Object]) -> str:
    copies = Counter(" ".join(card.nickname.split()) for card in pile)
    return "\n".join(f"{count} {name}" for name, count in copies.items())


def from_pixelborn(code: str, name: str) -> str | None:
    if not _CODE.fullmatch(code):
        return None
    code = code.rstrip("=").translate(str.maketrans("-_", "+/"))
    code = code[:-1] if len(code) % 4 == 1 else code
    plain = base64.b64decode(f"{code}==").decode(errors="replace")
    if not re.match(r"[^$\ufffd\0-\x1f]{2,}\$\d+\|", f"{plain}|"):
        return None
    *entries, rest = plain.strip().split("|")
    lines = []
    for number, entry in enumerate([*entries, rest] if rest else entries, 1):
        if not (match := _CODE_ENTRY.fullmatch(entry)):
            trouble = "cut short" if number > len(entries) else "damaged"
            raise DeckError(f"{name} is a Pixelborn code that is {trouble} at card {number}.")
        lines.append(f"{match['count']} {match['name'].replace('_', ' - ')}")
    return "\n".join(lines)
