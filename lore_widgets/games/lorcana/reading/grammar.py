"""The machinery of reading: tables of patterns, each tried in turn."""

import functools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Generic, TypeVar

from lore_widgets.games.lorcana.terms import REVISION

T = TypeVar("T")

_SHORTHAND = {
    "<n>": r"(\d{1,2}|an?|one|two|three)",
    "<>": "(.+?)",
    "<self>": "this (?:character|item|location)",
}
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_FULL_STOP = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)\.(?: |$)")
_QUOTED = re.compile(r'["“]([^"“”]+?)(\.?)["”]')
_SEAL = "\N{NO-BREAK SPACE}"
_REVISION = ContextVar("revision", default=REVISION)


class Unread(Exception):
    """These words are not understood."""


@contextmanager
def reading_by(revision: int) -> Iterator[None]:
    """A saved game's cards must mean what they did, so each revision's reading is kept."""
    token = _REVISION.set(revision)
    try:
        yield
    finally:
        _REVISION.reset(token)


def since(revision: int) -> bool:
    """Whether the text in hand is read by this revision or a later one."""
    return _REVISION.get() >= revision


class Grammar(Generic[T]):
    """In a pattern, ``<n>`` captures a number and ``<>`` some words. It must match them all."""

    def __init__(self) -> None:
        self._rules: list[tuple[re.Pattern[str], Callable[..., T], int]] = []
        self._read = functools.lru_cache(maxsize=2_048)(self._first_reading)

    def rule(
        self, *patterns: str, since: int = 1
    ) -> Callable[[Callable[..., T]], Callable[..., T]]:
        """The function gets the captures, and may still raise ``Unread``.

        ``since`` is the revision of the rules that first read these words.
        """

        def add(build: Callable[..., T]) -> Callable[..., T]:
            for pattern in patterns:
                spelt = re.sub("|".join(_SHORTHAND), lambda short: _SHORTHAND[short[0]], pattern)
                self._rules.append((re.compile(spelt), build, since))
            return build

        return add

    def __call__(self, text: str) -> T:
        if (reading := self._read(text, _REVISION.get())) is None:
            raise Unread(text)
        return reading

    def _first_reading(self, text: str, revision: int) -> T | None:
        for pattern, build, since in self._rules:
            if since <= revision and (match := pattern.fullmatch(text)):
                with suppress(Unread):
                    return build(*match.groups())
        return None


def sealed(text: str) -> str:
    """With each quoted ability made into one word, and its full stop moved outside it."""
    return _QUOTED.sub(lambda quote: f"“{quote[1].replace(' ', _SEAL)}”{quote[2]}", text)


def unsealed(text: str) -> str:
    return text.replace(_SEAL, " ")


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


def at_any_split(text: str, joint: str, read: Callable[[str, str], T]) -> T:
    """The reading of the first two halves that have one."""
    for first, second in splits(text, joint):
        with suppress(Unread):
            return read(first, second)
    raise Unread(text)
