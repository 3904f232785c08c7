"""What is printed on a character's card, as plain data."""

import functools
from collections.abc import Iterator

from lore_widgets.games.realm import booklet
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack, stand_in_pack
from lore_widgets.games.realm.powers import ARCHETYPES, describe
from lore_widgets.games.realm.view_types import Face

__all__ = ["ARCHETYPES", "codex", "face"]


def face(card: Character) -> Face:
    printed = _printed(card)
    return {**printed, "attributes": card.attributes.copy(), "powers": printed["powers"].copy()}


def codex(pack: Pack | None = None) -> list[Face]:
    return list(map(face, (pack or stand_in_pack()).characters))


@functools.lru_cache(maxsize=1024)
def _printed(card: Character) -> Face:
    return {
        "id": card.index,
        "name": card.name,
        "title": card.title or card.name,
        "emblem": card.emblem or "hooded-figure",
        "archetype": card.archetype,
        "allegiance": card.allegiance,
        "attributes": card.attributes,
        "helpers": card.helpers,
        "most_helpers": card.most_helpers,
        "mounted": card.mounted,
        "basic": card.basic,
        "by_quest": card.by_quest,
        "powers": list(_powers(card)),
        "stand_in": card.stand_in,
    }


def _powers(card: Character) -> Iterator[str]:
    if card.allegiance == "either":
        yield _marked("Joins the side that reveals it.", booklet.is_side_invented(card))
    for power, value in card.own_powers.items():
        yield _marked(describe(power, value), booklet.is_invented(card, power))


def _marked(sentence: str, invented: bool) -> str:
    return f"{sentence.removesuffix('.')} (stand-in)." if invented else sentence
