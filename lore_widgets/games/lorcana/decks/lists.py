"""Deck lists, however they were typed or pasted."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from lore_widgets.games.lorcana.decks import exports, files
from lore_widgets.games.lorcana.decks.catalogue import Catalogue, key_of
from lore_widgets.games.lorcana.decks.files import DeckError
from lore_widgets.games.lorcana.decks.printings import Printing

LARGEST_LIST = 64 * 1024
MOST_CARDS = 500
MOST_SUGGESTIONS = 20
"""Each takes a search of every name."""

_COMMENT = re.compile(r"(?:^|\s)(?://|#(?![\w /-]{1,12}[)\]])).*")
"""A ``#`` in a printing's brackets, as in ``(ABC #12)``, begins none."""
_INVISIBLE = re.compile(r"\x1b(?:\[[\d;]*m)?|[\u200b-\u200f\ufeff]")
_BULLET = re.compile(r"^(?:[-*•·–]\s+|[\"'“]\s*)")
_PRINTING = re.compile(r"(?:\s*(?:\*\w{1,12}\*|[(\[][\w #/-]{1,16}[)\]](?: \d{1,3}\w?)?)){1,3}\W*$")
_COUNTED = (
    re.compile(r"[x×]?(?P<count>-?\d+)(?:\.0+)?(?:\s*[x×](?!\w))?(?P<name>.*)", re.IGNORECASE),
    re.compile(r"(?P<count>\d+)[x×](?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+)(?:\s[x×(]|[,;\t]) ?\"?(?P<count>\d+)\W*", re.IGNORECASE),
)
_COUNTED_IN_BRACKETS = re.compile(r"(?![x×]?\d)(?P<name>.+)\s\((?P<count>\d)\)", re.IGNORECASE)
"""On a line that begins with a count, such a figure is the number of a set."""
_HEADING = re.compile(
    r"\d*(?:total|main|deck|list|cards?|characters?|actions?|songs?|items?|locations?"
    r"|count|quantity|qty|name)+\d*(?:cards)?"
)
_SET_ASIDE = re.compile(r"(?:sideboard|maybeboard|maybe|considering)\d*(?:cards)?")
_RESUMED = re.compile(r"(?:main|deck|board|list)+\d*(?:cards)?")


@dataclass(frozen=True)
class Unknown:
    """A line that names no card in the file."""

    line: int
    name: str
    count: int
    nearest: str | None


@dataclass
class DeckList:
    cards: Counter[Printing] = field(default_factory=Counter)
    unknown: list[Unknown] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """A sentence for each line that was taken for a title, a remark or a sideboard's heading."""
    as_of: date | None = None
    """The day on which the card file was made."""

    @property
    def count(self) -> int:
        return self.cards.total() + sum(each.count for each in self.unknown)


def open_list(path: files.Source) -> str:
    return list_text(files.read(path, LARGEST_LIST), Path(path).name)


def list_text(data: bytes, name: str) -> str:
    """The lines of a list, or of the list that another program's export stands for."""
    text = files.text_of(data, name, LARGEST_LIST, "deck list")
    if exported := exports.from_tabletop_simulator(text, name):
        return exported
    if other := re.match(r'\s*(?:(?P<JSON>[{\[]\s*["{])|(?P<HTML><[!?h])|(?P<RTF>{\\rtf))', text):
        raise DeckError(
            f"{name} is {other.lastgroup}, not a deck list of lines like 4 Name - Version."
        )
    code = "".join("".join(map(_tidied, text.splitlines())).split())
    return exports.from_pixelborn(code, name) or text


def read_list(text: str, catalogue: Catalogue, name: str = "The deck list") -> DeckList:
    deck, aside = DeckList(as_of=catalogue.as_of), False
    lines = list_text(text.encode(errors="replace"), name).splitlines()
    for number, typed in enumerate(lines, 1):
        line = _tidied(typed)
        headings = key_of(typed), key_of(line)  # A heading may be a comment, or have one.
        if any(map(_SET_ASIDE.fullmatch, headings)):
            aside = True
            deck.skipped.append(f"The cards under the heading on line {number} are not counted.")
        elif aside:
            aside = not any(map(_RESUMED.fullmatch, headings))
        elif line.startswith("SB:"):
            deck.skipped.append(f"Line {number} was skipped, as it is in the sideboard.")
        elif key_of(line):
            _read_line(deck, number, line, catalogue, f"{name}, line {number}")
        if deck.count > MOST_CARDS:
            raise DeckError(f"{name} is too big: by line {number} it has over {MOST_CARDS} cards.")
    if not deck.count:
        raise DeckError(f"{name} names no cards. Write a line for each, like 4 Name - Version.")
    return deck


def mended(text: str, deck: DeckList) -> str:
    """The list that a deck was read from, with the nearest name for each unknown one."""
    lines = list_text(text.encode(errors="replace"), "The deck list").splitlines()
    for unknown in deck.unknown:
        if unknown.nearest:
            lines[unknown.line - 1] = f"{unknown.count} {unknown.nearest}"
    return "\n".join(lines)


def _read_line(deck: DeckList, number: int, line: str, catalogue: Catalogue, where: str) -> None:
    if len(line) > 300:
        raise DeckError(f"{where} is too long. Give each card a line of its own.")
    readings = list(_readings(line))
    for count, name in readings:
        if card := catalogue.find(name):
            deck.cards += Counter({card: _copies(count, where)})
            return
    if _HEADING.fullmatch(key_of(line)):
        return
    count, name = next((each for each in readings if each[0] is not None), readings[0])
    name = name.strip(' \t,;|"“”')
    if not key_of(name):
        raise DeckError(f"{where} has a number but no card. Is the list cut short?")
    searched = len(deck.unknown) + len(deck.skipped) < MOST_SUGGESTIONS
    nearest = catalogue.nearest(name, may_be_cut=count is not None) if searched else None
    if count is None and not nearest:
        deck.skipped.append(f'Line {number} was skipped, as it names no card: "{line:.60}".')
    elif copies := _copies(count, where):
        deck.unknown.append(Unknown(number, name, copies, nearest.full_name if nearest else None))


def _readings(line: str) -> Iterator[tuple[int | None, str]]:
    """Each way to split a line into a count and a name, since a name may begin with a number."""
    if match := _COUNTED_IN_BRACKETS.fullmatch(line):
        yield int(match["count"]), match["name"]
    for spelling in (_PRINTING.sub("", line), line):
        yield None, spelling
        for pattern in _COUNTED:
            if match := pattern.fullmatch(spelling):
                yield int(match["count"]), match["name"]


def _copies(count: int | None, where: str) -> int:
    if count is not None and count < 0:
        raise DeckError(f"{where}: a deck cannot have {count} copies of a card.")
    return 1 if count is None else count


def _tidied(line: str) -> str:
    with suppress(UnicodeError):  # UTF-8 that some program once took for Windows-1252.
        line = line.encode("cp1252").decode()
    line = _BULLET.sub("", _INVISIBLE.sub("", line).strip())
    return _COMMENT.sub("", line).strip()
