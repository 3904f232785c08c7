"""What is printed on a card, as plain data for a view."""

import functools
from typing import Any

from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import Card


def face(card: Card) -> dict[str, Any]:
    """Each column of its sheet, with every phrase as its full ``text`` and a ``brief``."""
    plain, lists, phrases = _columns(card)
    shown = plain.copy()
    for name, items in lists:
        shown[name] = list(items)
    for name, phrase in phrases:
        shown[name] = wording(phrase)
    return shown


def wording(phrase: Phrase) -> dict[str, str]:
    return {"text": phrase.capitalised, "brief": phrase.brief}


@functools.lru_cache(maxsize=2048)
def _columns(card: Card) -> tuple[dict[str, Any], list[tuple[str, Any]], list[tuple[str, Phrase]]]:
    names = [column.replace(" ", "_") for column in card.columns()]
    values = {"id": card.id, "deck": card.sheet} | {name: getattr(card, name) for name in names}
    return (
        values,
        [(name, value) for name, value in values.items() if isinstance(value, tuple)],
        [(name, value) for name, value in values.items() if isinstance(value, Phrase)],
    )
