"""How a game declares its English: categories, each with patterns and what they mean.

In a pattern, ``[words]`` may be left out and ``(these|those)`` are alternatives. ``{gift}`` is
anything of that category, and ``{gift2}`` is a second one. ``{their:gift}`` is one that is said of
somebody else, with "they" and "their" in place of "you" and "your". ``{n}`` is a number, and
``{name}`` is any words in capitals. A comma or a colon may come before any word. ``<`` and ``>``
stand for round brackets.
"""

import functools
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from lore_widgets.packs.english.words import stem
from lore_widgets.packs.phrases import Phrase


class Nearly(NamedTuple):
    """A meaning that is close to the words and is not the same. It is only ever suggested."""

    template: str


Meaning = str | Nearly | list[str] | Callable[..., str | Nearly | None]
"""A template of the wording, several if the words are ambiguous, or a function that gives one.

Both are given the wording of each slot by its name. A function may return None to decline.
"""


class Category(NamedTuple):
    part: type[Phrase] | None
    """The part of speech of its meanings. With None they are only words, for use in others."""
    rules: Mapping[str, Meaning]


class Slot(NamedTuple):
    name: str
    category: str
    third_person: bool


Pattern = tuple["str | Slot | list[Pattern]", ...]
"""Stems, slots and lists of alternatives, in a row."""

_PIECE = re.compile(r"\{[\w:]+\}|[\w']+|\S")
_BRACKETS = {"<": "(", ">": ")"}


def synonyms(pattern: str) -> Category:
    """Words that all mean the same, so that other patterns need not list them."""
    return Category(None, {pattern: ""})


def lists_of(item: str, part: type[Phrase]) -> dict[str, Category]:
    """The category ``{item_list}``: one or more of them, joined by commas, "and" and "or".

    A list that has both "and" and "or" is read both ways, and so is ambiguous.
    """
    templates = {
        "all": {
            "{X}": "{X}",
            "{X} (and|plus) {X_all}": "{X} and {X_all}",
            "{X} , {X2} (and|plus) {X_all}": "{X} and {X2} and {X_all}",
            "{X} , {X2} , {X3} (and|plus) {X_all}": "{X} and {X2} and {X3} and {X_all}",
        },
        "any": {
            "{X}": "{X}",
            "{X} or {X_any}": "{X} or {X_any}",
            "{X} , {X2} or {X_any}": "{X} or {X2} or {X_any}",
            "{X} , {X2} , {X3} or {X_any}": "{X} or {X2} or {X3} or {X_any}",
        },
        "ors": {"{X_all}": "{X_all}", "{X_all} or {X_ors}": "{X_all} or {X_ors}"},
        "ands": {"{X_any}": "{X_any}", "{X_any} and {X_ands}": "{X_any} and {X_ands}"},
        "commas": {"{X} , {X2}": "{X} and {X2}", "{X} , {X_commas}": "{X} and {X_commas}"},
        "list": {
            "[either|your choice of] {X_ors} [< not both >]": "{X_ors}",
            "{X_ands}": "{X_ands}",
        },
    }
    return {
        f"{item}_{name}": Category(
            part, {key.replace("X", item): text.replace("X", item) for key, text in rules.items()}
        )
        for name, rules in templates.items()
    }


@functools.cache
def compiled(pattern: str) -> Pattern:
    (whole,) = _alternatives(iter(_PIECE.findall(pattern)))
    return whole


def _alternatives(pieces: Iterator[str]) -> list[Pattern]:
    """Up to the bracket that closes them."""
    rows: list[list[str | Slot | list[Pattern]]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            rows.append([])
        elif piece in "([":
            rows[-1].append(_alternatives(pieces) + ([()] if piece == "[" else []))
        elif piece.startswith("{"):
            voice, _, name = piece[1:-1].rpartition(":")
            rows[-1].append(Slot(name, name.rstrip("0123456789"), bool(voice)))
        else:
            rows[-1].append(_BRACKETS.get(piece) or stem(piece))
    return [tuple(row) for row in rows]


def vocabulary(categories: Mapping[str, Category]) -> set[str]:
    """Every word of the patterns, as it is spelled there."""
    patterns = " ".join(pattern for category in categories.values() for pattern in category.rules)
    return {piece.casefold() for piece in _PIECE.findall(patterns) if piece[0].isalpha()}
