"""What is printed on a character's card, as plain data."""

import functools
from typing import Any

from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack, stand_in_pack
from lore_widgets.games.realm.powers import ARCHETYPES, describe

__all__ = ["ARCHETYPES", "codex", "face"]

_COLUMNS = ("name", "archetype", "allegiance", "helpers", "most_helpers", "mounted", "basic")


def face(card: Character) -> dict[str, Any]:
    plain, powers = _printed(card)
    return {**plain, "attributes": card.attributes.copy(), "powers": list(powers)}


def codex(pack: Pack | None = None) -> list[dict[str, Any]]:
    return list(map(face, (pack or stand_in_pack()).characters))


@functools.lru_cache(maxsize=1024)
def _printed(card: Character) -> tuple[dict[str, Any], tuple[str, ...]]:
    plain = {column: getattr(card, column) for column in (*_COLUMNS, "by_quest", "stand_in")}
    plain |= {"id": card.index, "title": card.title or card.name}
    plain["emblem"] = card.emblem or "hooded-figure"
    joins = ["Joins the side that reveals it."] if card.allegiance == "either" else []
    return plain, (*joins, *(describe(*power) for power in card.own_powers.items()))
