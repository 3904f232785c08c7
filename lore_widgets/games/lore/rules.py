"""Lore, as the core sees it."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any, cast

from lore_widgets.core.rules import Tables

# Nothing calls into these here, but a pack can be read only once their phrases are defined.
from lore_widgets.games.lore import amounts, combinators, conditions, discards  # noqa: F401
from lore_widgets.games.lore.audit import audit
from lore_widgets.games.lore.figures import LoreFigures
from lore_widgets.games.lore.hidden import reshuffle_hidden
from lore_widgets.games.lore.own_cards import merge
from lore_widgets.games.lore.pack import Pack, read_pack
from lore_widgets.games.lore.setup import FIELD_COUNTS, set_up
from lore_widgets.games.lore.state import Options, State
from lore_widgets.games.lore.verbs import VERBS
from lore_widgets.games.lore.view import view
from lore_widgets.games.lore.view_types import Choices
from lore_widgets.packs.faces import face
from lore_widgets.packs.sheets import built_in_tables
from lore_widgets.packs.sources import PackSource, SheetRules, open_pack


@functools.cache
def stand_in_pack() -> Pack:
    return read_pack(built_in_tables(files(__package__) / "stand_ins"))


def _to_version_2(pack: Tables, states: list[dict[str, Any]]) -> None:
    """Version 2 only adds steps, and fields that start empty."""


class Lore(SheetRules[State]):
    name = "lore"
    title = "Lore"
    player_counts = range(2, 5)
    reactions = "playing an Event on a rival's deed or duel"
    revision = 2
    upgrades = (_to_version_2,)
    verbs = VERBS
    figures = LoreFigures()
    state_type = State
    options_type = Options

    built_in_pack = staticmethod(stand_in_pack)
    read_pack = staticmethod(read_pack)
    merge = staticmethod(merge)
    set_up = staticmethod(set_up)
    view = staticmethod(view)
    reshuffle_hidden = staticmethod(reshuffle_hidden)
    audit = staticmethod(audit)

    def characters(self, pack: Pack) -> dict[str, str]:
        return {character.name: character.emblem for character in pack.characters}

    def setup_choices(self, pack: Pack) -> Choices:
        return {
            "characters": list(map(face, pack.characters)),
            "fields": list(map(face, pack.fields)),
        }

    def settings_to_try(self, pack: Pack) -> list[dict[str, Any]]:
        sizes = Counter(field.field_set.casefold() for field in pack.fields)
        return [{"fields": letter} for letter, size in sizes.items() if size in FIELD_COUNTS]

    def dice(self, state: State) -> Mapping[str, Sequence[object]]:
        pack = state.pack
        return {
            "dueling": pack.dueling_die,
            "monster": pack.monster_die,
            "treasure": pack.treasure_die,
        }


RULES = Lore()


def pack_from(source: PackSource | None) -> Pack:
    """An owner's cards, or with None the stand-ins."""
    return stand_in_pack() if source is None else cast(Pack, open_pack(RULES, source))
