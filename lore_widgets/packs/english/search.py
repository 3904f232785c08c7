"""Finding every reading of some words."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from lore_widgets.packs.english.grammar import Category, Meaning, Nearly, Pattern, Slot, compiled
from lore_widgets.packs.english.words import Word
from lore_widgets.packs.grids import whole_number
from lore_widgets.packs.parser import NUMBER_WORDS, PhraseError, parse
from lore_widgets.packs.phrases import BOTH, CLOSED, EITHER, Phrase

MOST_READINGS = 3
"""Of the same words. Two are enough to show that they are ambiguous."""
DEEPEST_SEARCH = 60
MOST_MEANINGS = 1500
"""How many are worked out for one text. The longest of real cards takes a few hundred."""

_PAUSES = (",", ":")
_THIRD_PERSON = {"they": "you", "their": "your", "you": "", "your": ""}


class Reading(NamedTuple):
    wording: str
    sure: bool = True
    open: bool = False
    """Whether it needs brackets inside another phrase."""


Slots = dict[str, Reading]


class Search:
    def __init__(self, categories: Mapping[str, Category], words: list[Word]) -> None:
        self._categories, self._words = categories, words
        stems = [word.stem for word in words] + ["", ""]
        self._stems = {False: stems, True: [_THIRD_PERSON.get(each, each) for each in stems]}
        self._found: dict[tuple[str, int, bool], dict[int, list[Reading]]] = {}
        self._end = len(words)
        self._depth = self._meanings = 0
        self.furthest = 0
        """The first word that no pattern got past."""

    def readings(self, category: str) -> list[Reading]:
        """Of all the words. Raises ``PhraseError`` if they are too involved to search."""
        return self._read(category, 0, False).get(self._end, [])

    def _read(self, name: str, at: int, third: bool) -> dict[int, list[Reading]]:
        """The readings that begin at a word, by where they end."""
        if name == "n":
            return self._number(at)
        if name == "name":
            return self._name(at)
        if (name, at, third) in self._found:
            return self._found[name, at, third]
        self._depth += 1
        self._check_effort()
        part, rules = self._categories[name]
        found: dict[int, list[Reading]] = {}
        for pattern, meaning in rules.items():
            for end, slots in self._match(compiled(pattern), at, third):
                for reading in self._mean(part, meaning, slots):
                    _add(found.setdefault(end, []), reading)
        self._depth -= 1
        self._found[name, at, third] = found
        return found

    def _match(self, pattern: Pattern, start: int, third: bool) -> list[tuple[int, Slots]]:
        ways: list[tuple[int, Slots]] = [(start, {})]
        for piece in pattern:
            ways = [
                (end, slots | more)
                for at, slots in ways
                for end, more in self._match_piece(piece, at, third)
            ]
            if not ways:
                break
        return ways

    def _match_piece(
        self, piece: str | Slot | list[Pattern], at: int, third: bool
    ) -> list[tuple[int, Slots]]:
        if isinstance(piece, list):
            return [way for option in piece for way in self._match(option, at, third)]
        if isinstance(piece, Slot):
            found = self._read(piece.category, at, third or piece.third_person)
            return [(end, {piece.name: each}) for end in found for each in found[end]]
        stems = self._stems[third]
        at += stems[at] != piece and stems[at] in _PAUSES
        self.furthest = max(self.furthest, at + (stems[at] == piece))
        return [(at + 1, {})] if stems[at] == piece else []

    def _number(self, at: int) -> dict[int, list[Reading]]:
        stems = self._stems[False]
        at += stems[at] in _PAUSES
        if not (number := NUMBER_WORDS.get(stems[at]) or whole_number(stems[at])):
            return {}
        self.furthest = max(self.furthest, at + 1)
        return {at + 1: [Reading(str(number))]}

    def _name(self, at: int) -> dict[int, list[Reading]]:
        capitalised = takewhile(lambda word: word.written[0].isupper(), self._words[at:])
        length = len(list(capitalised))
        return {at + length: [Reading("")]} if length else {}

    def _mean(self, part: type[Phrase] | None, meaning: Meaning, slots: Slots) -> Iterator[Reading]:
        if isinstance(meaning, str) and len(slots) == 1 and meaning[1:-1] in slots:
            yield from slots.values()  # It is passed on as it is.
            return
        self._meanings += 1
        self._check_effort()
        words = {name: f"({r.wording})" if r.open else r.wording for name, r in slots.items()}
        meant = meaning(**words) if callable(meaning) else meaning
        sure = not isinstance(meant, Nearly) and all(each.sure for each in slots.values())
        for template in [meant] if isinstance(meant, str) else meant or ():
            wording = template.format(**words)
            if part is None:
                yield Reading(wording, sure)
            else:
                phrase = _regrouped(parse(part, wording))
                yield Reading(phrase.text, sure, phrase.binding != CLOSED)

    def _check_effort(self) -> None:
        if self._depth > DEEPEST_SEARCH or self._meanings > MOST_MEANINGS:
            raise PhraseError("This is too involved to follow. Write it in shorter sentences.", 0)


def _add(readings: list[Reading], new: Reading) -> None:
    if new not in readings and len(readings) < MOST_READINGS:
        readings.append(new)


def _regrouped(phrase: Phrase) -> Phrase:
    """Regroups "(A and B) and C" as "A and B and C", so that the two are one reading."""
    if phrase.binding not in (BOTH, EITHER):
        return phrase
    join, (first, second) = type(phrase), phrase.inner()
    if type(first) is not join:
        return phrase
    head, tail = first.inner()
    return join(first=head, second=_regrouped(join(first=tail, second=second)))
