"""Splitting English into words, with the endings off that change nothing on a card."""

import re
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


class Word(NamedTuple):
    stem: str
    written: str
    offset: int


def words_of(text: str) -> list[Word]:
    """A hyphen after a letter only parts two words. Any other is a minus."""
    return [Word(stem(match[0]), match[0], match.start()) for match in _WORD.finditer(text)]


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
