"""The phrases explained, from their own declarations, for the workbook and the card editor."""

from collections import Counter
from typing import Any, Literal, NamedTuple, get_args, get_origin

from lore_widgets.packs.columns import Column
from lore_widgets.packs.drafts import SheetPack
from lore_widgets.packs.phrases import CLOSED, Phrase, agree

_SAMPLE_WORDS = "what the card says, in your own words"


class Usage(NamedTuple):
    pattern: str
    """As in "raise <which> by <number>"."""
    example: str
    choices: str
    """The words that its slots take, where they are a fixed few."""


class Guide:
    """Its examples are the phrases that a pack uses most, where the pack has one."""

    def __init__(self, pack: SheetPack) -> None:
        self.columns: dict[type[Phrase], list[str]] = {}
        """Each part of speech, and the columns that take it. Some are only found inside others."""
        for kind in pack.kinds:
            for heading, column in kind.columns().items():
                if column.holds_phrase:
                    self.columns.setdefault(column.kind, []).append(f"{kind.sheet}: {heading}")
        for part in list(self.columns):
            for inner in (slot for form in part.forms() for slot in form.slots().values()):
                if isinstance(inner, type) and Phrase in inner.__bases__:
                    self.columns.setdefault(inner, [])
        phrases = (phrase for row in pack.rows.values() for phrase in row.phrases().values())
        used = [part for phrase in phrases for part in phrase.parts()]
        uses = Counter(part.text for part in used)
        self._examples = {type(part): part for part in sorted(used, key=lambda p: uses[p.text])}
        self._uses = Counter(type(part) for part in used)

    def usages(self, kind: type[Phrase]) -> list[Usage]:
        """Simple phrases first, and then those that are made of others."""
        forms = sorted(
            kind.forms(), key=lambda form: (form.binding != CLOSED, form.pattern().lower())
        )
        return [Usage(form.pattern(), self._example(form).text, _choices(form)) for form in forms]

    def describe(self, column: Column) -> str:
        """A few sentences for whoever fills the column in."""
        takes = ""
        if column.holds_phrase:
            takes = f"For example: {self._commonest(column.kind).text}."
        elif column.many:
            among = f", from: {', '.join(column.choices)}" if column.choices else ""
            takes = f"A list with commas{among}."
        return f"{column.hint} {takes}".strip()

    def _commonest(self, kind: type[Phrase]) -> Phrase:
        simple = (form for form in kind.forms() if form.binding == CLOSED)
        return self._example(max(simple, key=self._uses.__getitem__))

    def _example(self, form: type[Phrase]) -> Phrase:
        if form in self._examples:
            return self._examples[form]
        fields: dict[str, Any] = {}
        for name, kind in form.slots().items():
            if get_origin(kind) is Literal:
                fields[name] = get_args(kind)[0]
            elif issubclass(kind, Phrase):
                fields[name] = self._commonest(kind)
            else:
                fields[name] = 2 if kind is int else _SAMPLE_WORDS
        return form(**fields)


def _choices(form: type[Phrase]) -> str:
    fixed = {name: get_args(kind) for name, kind in form.slots().items()}
    return "; ".join(
        f"{name}: {agree(', '.join(words), 1)}" for name, words in fixed.items() if words
    )
