"""Splitting English into words, with the endings off that change nothing on a card."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d](?:\w|'(?=\w))*|(?<![^\W\d])-|[^\s\-]")
_SAME = {
    "has": "have",
    "are": "is",
    "does": "do",
    "doesn't": "don't",
    "goes": "go",
    "an": "a",
    "can't": "cannot",
    "duelling": "dueling",
    "neighbouring": "neighboring",
    "&": "and",
    "!": ".",
    ";": ".",
    "−": "-",
    "–": "-",
}
_VERBS = {"gain", "lose", "take", "draw", "discard", "pay", "spend", "collect", "receive", "get"}
_VERBS |= {"earn", "score", "raise", "increase", "lower", "move", "roll", "add", "end", "give"}


class Word(NamedTuple):
    stem: str
    written: str
    offset: int


def words_of(text: str) -> list[Word]:
    """A hyphen after a letter only parts two words. Any other is a minus."""
    return [Word(stem(match[0]), match[0], match.start()) for match in _WORD.finditer(text)]


def with_implied_you(words: list[Word]) -> Iterator[Word]:
    """In "a rival loses a gem, then draw a card", the verb with no s is said to the reader."""
    of_another = False
    for before, word in pairwise([Word("", "", 0), *words]):
        if word.stem in (".", "you", "may", "must", "can"):
            of_another = False
        elif word.stem in _VERBS and word.written.casefold() != word.stem:
            of_another = True
        elif word.stem in _VERBS and of_another and before.stem in ("and", "then"):
            of_another = False
            yield word._replace(stem="you")
        yield word


def stem(word: str) -> str:
    """The same for "gem" and "gems", for "lose" and "loses", and for "Ability" and "Abilities"."""
    word = word.casefold()
    if word in _SAME:
        return _SAME[word]
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and re.search(r"[^s']s$", word) else word
