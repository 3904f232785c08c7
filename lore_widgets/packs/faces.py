"""What is printed on a card, as plain data for a view."""

import functools
from typing import Any, Literal, TypedDict, cast

from lore_widgets.packs.columns import Column
from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import Card


class Wording(TypedDict):
    text: str
    brief: str
    """With `[icon]` names in place of some words."""


def face(card: Card) -> dict[str, Any]:
    """Each column of its sheet, with every phrase as its full ``text`` and a ``brief``."""
    plain, nested = _columns(card)
    shown = plain.copy()
    for name, value in nested:
        shown[name] = value.copy()
    return shown


def face_type(kind: type[Card]) -> type:
    """The ``TypedDict`` that describes what ``face`` gives for this kind of card."""
    keys = {"id": str, "deck": cast(Any, Literal)[kind.sheet]}
    keys |= {column.name: _type_of(column, kind) for column in kind.columns().values()}
    described: type = cast(Any, TypedDict)(kind.__name__, keys)
    return described


def _type_of(column: Column, kind: type[Card]) -> Any:
    one: Any = Wording if column.holds_phrase else column.kind
    if column.choices:
        one = cast(Any, Literal)[column.choices]
    if column.many:
        return list[one]
    return one | None if getattr(kind, column.name, "") is None else one


def wording(phrase: Phrase) -> Wording:
    return {"text": phrase.capitalised, "brief": phrase.brief}


@functools.lru_cache(maxsize=2048)
def _columns(card: Card) -> tuple[dict[str, Any], list[tuple[str, Any]]]:
    """All of them, and then those that each face needs its own copy of."""
    names = [column.replace(" ", "_") for column in card.columns()]
    values = {"id": card.id, "deck": card.sheet} | {name: getattr(card, name) for name in names}
    return values, [
        (name, wording(value) if isinstance(value, Phrase) else list(value))
        for name, value in values.items()
        if isinstance(value, Phrase | tuple)
    ]
