"""The machinery of reading: tables of patterns, each tried in turn."""

import re
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

_SHORTHAND = {
    "<n>": r"(\d{1,2}|an?|one|two|three)",
    "<>": "(.+?)",
    "<self>": "this (?:character|item|location)",
}
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_FULL_STOP = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)\.(?: |$)")


class Unread(Exception):
    """These words are not understood."""


class Grammar(Generic[T]):
    """In a pattern, ``<n>`` captures a number and ``<>`` some words. It must match them all."""

    def __init__(self) -> None:
        self._rules: list[tuple[re.Pattern[str], Callable[..., T]]] = []

    def rule(self, *patterns: str) -> Callable[[Callable[..., T]], Callable[..., T]]:
        """The function gets the captures, and may still raise ``Unread``."""

        def add(build: Callable[..., T]) -> Callable[..., T]:
            for pattern in patterns:
                spelt = re.sub("|".join(_SHORTHAND), lambda short: _SHORTHAND[short[0]], pattern)
                self._rules.append((re.compile(spelt), build))
            return build

        return add

    def __call__(self, text: str) -> T:
        for pattern, build in self._rules:
            if match := pattern.fullmatch(text):
                try:
                    return build(*match.groups())
                except Unread:
                    continue
        raise Unread(text)


def number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def sentences(text: str) -> list[str]:
    """Without their capitals and full stops."""
    return [part[0].lower() + part[1:] for part in _FULL_STOP.split(text) if part]


def splits(text: str, joint: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text in two at a joint."""
    for match in re.finditer(joint, text):
        yield text[: match.start()], text[match.end() :]


def listed(text: str) -> list[str]:
    """The items of "a, b, or c"."""
    return re.split(r",? (?:and/or|and|or) |, ", text)
