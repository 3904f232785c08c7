"""What may be written in a cell. A column's rules come from its field's annotation."""

import re
from collections.abc import Iterable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from lore_widgets.core.errors import suggest
from lore_widgets.packs.english.reader import Reader
from lore_widgets.packs.grids import key, straighten, tidy, whole_number
from lore_widgets.packs.parser import LARGEST_NUMBER, PhraseError, parse
from lore_widgets.packs.phrases import Phrase

LONGEST_NAME = 60
LONGEST_LIST = 200

_YES_OR_NO = {
    **dict.fromkeys(("yes", "y", "true", "1", "x"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
_NOTHING = {"", "-", "–", "—", "none", "n/a", "free"}
_BETWEEN_NAMES = re.compile(r"[,;]")
_BETWEEN_CHOICES = re.compile(r"[,;/&+>→]|\b(?:and|then)\b", re.IGNORECASE)


class Column(NamedTuple):
    name: str
    """The field that it fills."""
    kind: Any
    """``int``, ``str``, ``bool`` or a part of speech."""
    required: bool
    many: bool
    """Whether a cell holds a list."""
    choices: tuple[str, ...]
    numbers: range
    hint: str
    english: Reader | None = None
    """It reads a cell that is not in the exact wording."""

    @classmethod
    def of(cls, name: str, kind: Any, *, required: bool) -> "Column":
        """``Annotated`` may add a ``range`` of numbers, a hint and a ``Reader`` of English."""
        kind, *extras = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        if get_origin(kind) in (Union, UnionType):
            kind = next(each for each in get_args(kind) if each is not NoneType)
        if many := get_origin(kind) is tuple:
            kind = get_args(kind)[0]
        choices = get_args(kind) if get_origin(kind) is Literal else ()
        given = {type(extra): extra for extra in extras}
        numbers = given.get(range, range(LARGEST_NUMBER + 1))
        hint, english = given.get(str, ""), given.get(Reader)
        return cls(name, str if choices else kind, required, many, choices, numbers, hint, english)

    @property
    def holds_phrase(self) -> bool:
        return issubclass(self.kind, Phrase)

    def read(self, cell: str) -> Any:
        """The cell's value, or None if it is blank. ``ValueError`` says what is wrong with it."""
        cell = tidy(straighten(cell))
        if self.required and not cell:
            way_out = self.kind.advice_if_blank if self.holds_phrase else ""
            raise ValueError(f"This cell must not be empty. {way_out}".strip())
        if not self.required and cell.casefold() in _NOTHING:
            return None
        try:
            return self._read_exact(cell)
        except ValueError as error:
            if not self.english or cell.casefold().startswith("by hand"):
                raise
            return self._read_english(self.english, cell, error)

    def is_english(self, cell: str) -> bool:
        """Whether a sound cell had to be put into other words."""
        cell = tidy(straighten(cell))
        if not self.english or cell.casefold() in _NOTHING:
            return False
        try:
            self._read_exact(cell)
        except ValueError:
            return True
        return False

    def other_readings(self, cell: str) -> list[str]:
        """What else English could mean by a cell that is also an exact wording."""
        if not self.english or self.is_english(cell):
            return []
        phrase = self.read(cell)
        if not isinstance(phrase, Phrase) or len(phrase.parts()) == 1:
            return []
        return [each for each in self.english.meanings(tidy(cell)) if each != phrase.bracketed]

    def _read_english(self, english: Reader, cell: str, inexact: ValueError) -> Any:
        try:
            return self._read_exact(english.wording(cell))
        except PhraseError as error:
            # A list is best explained by its choices, and a wording by where it went wrong.
            nearly_exact = isinstance(inexact, PhraseError) and inexact.offset > error.offset
            if self.many or (nearly_exact and not error.suggestions):
                raise inexact from None
            raise

    def _read_exact(self, cell: str) -> Any:
        if not self.many:
            return self._read_one(cell)
        parts = (_BETWEEN_CHOICES if self.choices else _BETWEEN_NAMES).split(cell)
        items = [item for part in parts if (item := part.strip())]
        if not 1 <= len(items) <= LONGEST_LIST:
            raise ValueError(f"List from 1 to {LONGEST_LIST} items, with commas between them.")
        return tuple(map(self._read_one, items))

    def write(self, value: Any) -> str:
        if not value and not self.required:
            return ""
        if isinstance(value, tuple):
            return ", ".join(value)
        return "yes" if value is True else str(value)

    def _read_one(self, cell: str) -> Any:
        if self.holds_phrase:
            return parse(self.kind, cell)
        if self.kind is int:
            number = whole_number(cell)
            if number is None or number not in self.numbers:
                span = f"{self.numbers[0]} to {self.numbers[-1]}"
                raise ValueError(f"{cell:.40}: expected a whole number from {span}.")
            return number
        if len(cell) > LONGEST_NAME:
            raise ValueError(f"{cell:.20}…: over {LONGEST_NAME} characters long.")
        if self.kind is bool:
            if key(cell) not in _YES_OR_NO:
                raise ValueError(f"{cell}: expected yes or no.")
            return _YES_OR_NO[key(cell)]
        for choice in self.choices:
            if key(choice) == key(cell):
                return choice
        if self.choices:
            raise ValueError(unknown(cell, self.choices))
        return cell


def unknown(word: str, known: Iterable[str]) -> str:
    """As in "sunsett: did you mean sunset?"."""
    advice = suggest(word, known)
    return f"{word}: {advice[0].lower()}{advice[1:]}"
