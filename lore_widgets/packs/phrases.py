"""The small language that card effects are written in.

A phrase declares its wording once. That one line is the grammar that reads it, the
text printed on the card and the form that a save keeps, so the three cannot disagree.
"""

import functools
import re
from typing import Any, ClassVar, get_origin, get_type_hints

from lore_widgets.core.printed import Printed

OPEN_ENDED, EITHER, BOTH, CLOSED = range(4)
"""How tightly a phrase holds together, loosest first."""

LONGEST_BRIEF_TEXT = 70

_PLACEHOLDER = re.compile(r"\{(\w+)\}|(\w+)\|(\w+)")


class Phrase(Printed):
    """A direct subclass is a part of speech; its subclasses with a wording are its phrases."""

    wording: ClassVar[str]
    """Words, ``{field}`` slots, and ``gem|gems`` pairs that agree with the last number.

    A slot holds a number, a ``Literal``, another phrase or, if it is a ``str``, free text.
    A ``Literal`` may hold pairs too. They agree with a number that comes straight before them.
    """
    shorthand: ClassVar[str] = ""
    """The same for small cards, with ``[icon]`` names. Without one, the wording serves."""
    binding: ClassVar[int] = CLOSED
    by_hand: ClassVar[bool] = False
    """Whether it is free text, which the players carry out themselves."""
    advice_if_blank: ClassVar[str] = ""
    """For someone who leaves out one that a card must have."""
    plural: ClassVar[bool] = False
    """Whether a ``Literal`` with no number before it is in the plural."""

    def __init_subclass__(cls) -> None:
        Phrase.forms.cache_clear()

    @classmethod
    @functools.cache
    def slots(cls) -> dict[str, Any]:
        """The type of each, from left to right."""
        hints = get_type_hints(cls)
        return {name: hints[name] for name in re.findall(r"\{(\w+)\}", cls.wording)}

    @classmethod
    def part_of_speech(cls) -> type["Phrase"]:
        return next(kind for kind in cls.__mro__ if Phrase in kind.__bases__)

    @classmethod
    @functools.cache
    def forms(cls) -> tuple[type["Phrase"], ...]:
        """Every phrase of this kind that has been defined."""
        own = [cls] if "wording" in vars(cls) else []
        return (*own, *(form for child in cls.__subclasses__() for form in child.forms()))

    @classmethod
    def pattern(cls) -> str:
        """Its wording for a reader, as in "raise <which> by <number>"."""

        def blank(match: re.Match[str]) -> str:
            kind = cls.slots()[match[1]]
            names = {int: "number", str: "your words"}
            return f"<{match[1] if get_origin(kind) else names.get(kind, kind.__name__.lower())}>"

        return re.sub(r"\{(\w+)\}", blank, agree(cls.wording, 2))

    @functools.cached_property
    def text(self) -> str:
        return self._fill(self.wording, "text")

    @functools.cached_property
    def brief(self) -> str:
        return self._fill(self.shorthand or self.wording, "brief")

    @functools.cached_property
    def capitalised(self) -> str:
        return self.text[:1].upper() + self.text[1:]

    @functools.cached_property
    def bracketed(self) -> str:
        """Its text with more brackets, which show what each "and", "or" and "if" covers."""
        return self._fill(self.wording, "bracketed")

    @property
    def reference(self) -> str:
        return self.text

    def inner(self) -> list["Phrase"]:
        """The phrases in its slots."""
        values = (getattr(self, name) for name in self.slots())
        return [value for value in values if isinstance(value, Phrase)]

    def parts(self) -> list["Phrase"]:
        """This phrase and all those inside it."""
        return [self, *(part for each in self.inner() for part in each.parts())]

    def has(self, kind: type["Phrase"]) -> bool:
        """Whether any of its parts is of that kind."""
        return any(isinstance(part, kind) for part in self.parts())

    def _fill(self, template: str, form: str) -> str:
        count = 1

        def fill(match: re.Match[str]) -> str:
            nonlocal count
            if not match[1]:
                return match[2] if count == 1 else match[3]
            value = getattr(self, match[1])
            if isinstance(value, Phrase):
                words = getattr(value, form)
                last = match.end() == len(template)
                shown = form == "bracketed" and self._could_mislead(value)
                return f"({words})" if shown or self._needs_brackets(value, last) else str(words)
            if isinstance(value, int):
                count = value
            elif self.slots()[match[1]] is str:
                return _briefly(value) if form == "brief" else f'"{value}"'
            else:
                counted = template[: match.start()].endswith("} ")
                return agree(value, 2 if self.plural else count if counted else 1)
            return str(value)

        return _PLACEHOLDER.sub(fill, template)

    @property
    def _join(self) -> int | None:
        return self.binding if self.binding in (EITHER, BOTH) else None

    def _could_mislead(self, inner: "Phrase") -> bool:
        return inner.binding != CLOSED and inner._join != self._join

    def _needs_brackets(self, inner: "Phrase", last: bool) -> bool:
        if self._join:
            return inner.binding < self.binding or (inner.binding == self.binding and not last)
        return inner.binding == OPEN_ENDED and not last


def agree(words: str, number: int) -> str:
    """Each ``gem|gems`` pair as it is written after that number."""
    return re.sub(r"(\w+)\|(\w+)", r"\1" if number == 1 else r"\2", words)


def _briefly(free_text: str) -> str:
    """Short, and without the square brackets that would make part of it an icon."""
    plain = free_text.replace("[", "(").replace("]", ")")
    return plain if len(plain) <= LONGEST_BRIEF_TEXT else plain[:LONGEST_BRIEF_TEXT].rstrip() + "…"
