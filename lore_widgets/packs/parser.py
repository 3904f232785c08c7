"""Reading phrases. The grammar is whatever wordings the phrases declare."""

import difflib
import functools
import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, cast, get_args, get_origin

from lore_widgets.core.errors import LoreError
from lore_widgets.packs.grids import straighten, tidy, whole_number
from lore_widgets.packs.phrases import BOTH, EITHER, OPEN_ENDED, Phrase

P = TypeVar("P", bound=Phrase)

LONGEST_PHRASE = 400
DEEPEST_NESTING = 10
LARGEST_NUMBER = 99

# Commas, colons and full stops are for the reader: they carry no meaning.
_TOKEN = re.compile(r"""\{\w+\}|"[^"]*"|\d+(?:\.\d+)?|[\w'|]+|[^\s,:;.]""")
_COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_COUNTING, 1)}
_MOST_HINTS = 30

Match = tuple[Any, int]
"""What was read, and the position of the next token."""


class PhraseError(LoreError, ValueError):
    def __init__(self, message: str, offset: int, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = suggestions
        """Whole phrases, any of which may be what was meant."""
        self.offset = offset


def parse(kind: type[P], text: str) -> P:
    """Any text gives a phrase whose own ``text`` reads back the same, or a ``PhraseError``."""
    if len(text) > LONGEST_PHRASE:
        raise PhraseError(f"The phrase is over {LONGEST_PHRASE} characters long.", LONGEST_PHRASE)
    phrase = _parse(cast(Any, kind.part_of_speech()), text)
    if not isinstance(phrase, kind):
        raise PhraseError(f"{text}: this kind of phrase does not fit here.", 0)
    return phrase


@functools.lru_cache(maxsize=4096)
def _parse(kind: type[Phrase], text: str) -> Phrase:
    phrase = _Parser(text).read(kind)
    if phrase.text == text:
        return phrase
    try:  # Written out in full, as a save keeps it, it may be past a limit.
        return parse(kind, phrase.text)
    except PhraseError as error:
        raise PhraseError(str(error), len(text)) from None


@functools.cache
def _words(wording: str) -> list[str]:
    return _TOKEN.findall(wording.casefold())


class _Grammar(NamedTuple):
    joins: list[type[Phrase]]
    """Those made with "and" and "or", tightest first."""
    by_opening: dict[str, list[type[Phrase]]]
    """The others by their first word, or by "{" if they open with a slot."""


def _grammar_of(kind: Any) -> _Grammar:
    """Made again if a module that is imported later defines another phrase."""
    return _grammar(kind.forms())


@functools.cache
def _grammar(forms: tuple[type[Phrase], ...]) -> _Grammar:
    grammar = _Grammar([], {})
    for form in forms:
        if form.binding in (EITHER, BOTH):
            grammar.joins.append(form)
        else:
            opening = _words(form.wording)[0]
            grammar.by_opening.setdefault("{" if "{" in opening else opening, []).append(form)
    grammar.joins.sort(key=lambda form: -form.binding)
    return grammar


class _Parser:
    """Precedence climbing with the longest match, remembering how far any attempt got."""

    def __init__(self, text: str) -> None:
        self.text = straighten(text)
        tokens = list(_TOKEN.finditer(self.text))
        self.ends = [token.end() for token in tokens]
        self.words = [token[0].casefold() for token in tokens] + [""]
        self.offsets = [token.start() for token in tokens] + [len(text)]
        self.furthest = 0
        self.expected: set[str] = set()
        self.depth = 0
        self.seen: dict[tuple[type, int, int], Match | None] = {}

    def read(self, kind: type[Phrase]) -> Phrase:
        match = self.phrase(kind, 0, OPEN_ENDED)
        if match and match[1] == len(self.words) - 1:
            return cast(Phrase, match[0])
        if match:
            self.expect(match[1], "the end of the phrase")
        raise PhraseError(self.complaint(), self.offsets[self.furthest])

    def complaint(self) -> str:
        word, expected = self.words[self.furthest], sorted(self.expected)
        if meant := respelled(word, expected):
            return f"{word}: did you mean {meant}?"
        problem = f"{word:.40}: not understood" if word else "The phrase ends too soon"
        before = tidy(self.text[: self.offsets[self.furthest]]).split()[-3:]
        where = f'After "{" ".join(before)}" comes' if before else "A phrase begins with"
        hints = expected if len(expected) <= _MOST_HINTS else [*expected[:_MOST_HINTS], "…"]
        return f"{problem}. {where}: {', '.join(hints)}."

    def phrase(self, kind: type[Phrase], at: int, binding: int) -> Match | None:
        key = (kind, at, binding)
        if key not in self.seen:
            self.depth += 1
            if self.depth > DEEPEST_NESTING:
                limit = f"The phrase has more than {DEEPEST_NESTING} levels."
                raise PhraseError(limit, self.offsets[at])
            self.seen[key] = self.joined(kind, at, binding)
            self.depth -= 1
        return self.seen[key]

    def joined(self, kind: type[Phrase], at: int, binding: int) -> Match | None:
        """One phrase, with any that "and" and "or" join to it."""
        match = self.single(kind, at)
        for join in _grammar_of(kind).joins:
            if match and join.binding >= binding and isinstance(match[0], join.slots()["first"]):
                match = self.form(join, match[1], first=match[0]) or match
        return match

    def single(self, kind: type[Phrase], at: int) -> Match | None:
        by_opening = _grammar_of(kind).by_opening
        forms = by_opening.get(self.words[at])
        if not forms:
            self.expect(at, *by_opening.keys() - {"{"})
            forms = by_opening.get("{", [])
        return _longest([self.bracket(kind, at), *(self.form(form, at) for form in forms)])

    def bracket(self, kind: type[Phrase], at: int) -> Match | None:
        inner = self.phrase(kind, at + 1, OPEN_ENDED) if self.words[at] == "(" else None
        return (inner[0], inner[1] + 1) if inner and self.word(inner[1], ")") else None

    def form(self, form: type[Phrase], at: int, first: Phrase | None = None) -> Match | None:
        words = _words(form.wording)
        fields = {}
        if first:
            fields[words[0][1:-1]] = first
        for word in words[len(fields) :]:
            if word.startswith("{"):
                name = word[1:-1]
                match = self.slot(form.slots()[name], at, form.binding if first else OPEN_ENDED)
                if not match:
                    return None
                fields[name], at = match
            elif self.word(at, word):
                at += 1
            else:
                return None
        return form(**fields), at

    def slot(self, kind: Any, at: int, binding: int) -> Match | None:
        if get_origin(kind) is Literal:
            return _longest([self.literal(value, at) for value in get_args(kind)])
        if kind is int:
            return self.number(at)
        return self.free_text(at) if kind is str else self.phrase(kind, at, binding)

    def number(self, at: int) -> Match | None:
        number = NUMBER_WORDS.get(self.words[at]) or whole_number(self.words[at])
        if number and 1 <= number <= LARGEST_NUMBER:
            return number, at + 1
        self.expect(at, f"a number from 1 to {LARGEST_NUMBER}")
        return None

    def free_text(self, at: int) -> Match | None:
        """What stands in double quotes or, without them, all that is left."""
        start, word = self.offsets[at], self.words[at]
        if len(word) > 1 and word.startswith('"'):
            words, after = self.text[start + 1 : self.ends[at] - 1], at + 1
        else:
            words, after = self.text[start:], len(self.words) - 1
        if words := tidy(words).replace('"', "'"):
            return words, after
        self.expect(at, "your own words")
        return None

    def literal(self, value: str, at: int) -> Match | None:
        words = _words(value)
        matched = all(self.word(at + offset, word) for offset, word in enumerate(words))
        return (value, at + len(words)) if matched else None

    def word(self, at: int, spellings: str) -> bool:
        if self.words[at] in spellings.split("|"):
            return True
        self.expect(at, spellings.rpartition("|")[2])
        return False

    def expect(self, at: int, *what: str) -> None:
        if at > self.furthest:
            self.furthest, self.expected = at, set()
        if at == self.furthest:
            self.expected.update(what)


def respelled(word: str, known: Iterable[str]) -> str | None:
    """The word that this one is a slip for. Short words are too like each other to tell."""
    nearest = difflib.get_close_matches(word, known, n=1, cutoff=0.75) if len(word) > 3 else []
    return nearest[0] if nearest else None


def _longest(matches: list[Match | None]) -> Match | None:
    return max(filter(None, matches), key=lambda match: match[1], default=None)
