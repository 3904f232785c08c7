"""Piecing a damaged game together from its sound parts and a backup's, losing as little as can be.

A stored game has up to three parts: its record, its save and, if it is hosted, its recipe.
"""

import copy
import time
from contextlib import suppress
from typing import NamedTuple

from lore_widgets.games import game_from_bytes
from lore_widgets.store.damage import DamagedGame
from lore_widgets.store.records import SeatRecord, TableRecord
from lore_widgets.store.store import Store, summarise


class IntactGame(NamedTuple):
    table: TableRecord
    documents: dict[str, bytes]


def mended(store: Store, damaged: TableRecord, backup: IntactGame) -> IntactGame:
    """The game with the backup's copy of each damaged part. Only a damaged save loses moves."""
    own = _sound_documents(store, damaged)
    documents = backup.documents | own
    table = copy.copy(damaged if damaged.game else backup.table)
    if table.version < backup.table.version or "save" not in documents:
        return backup
    _fit_to_save(table, documents["save"])
    # The version decides whether another backup is later than this, so it follows the save.
    if "save" not in own:
        table.version = backup.table.version
    elif not damaged.game:
        table.version += max(table.moves - backup.table.moves, 0)
    return IntactGame(table, documents)


def without_record(store: Store, placeholder: TableRecord) -> IntactGame | None:
    """A game that has lost only its record. Nothing else says who held which seat."""
    documents = _sound_documents(store, placeholder)
    if (
        placeholder.game
        or "save" not in documents
        or (placeholder.hosted and "recipe" not in documents)
    ):
        return None
    members = store.members(placeholder.id)
    owner = placeholder.owner if placeholder.owner in members else min(members, default="")
    table = TableRecord(id=placeholder.id, game="", owner=owner, seats=[], code=placeholder.code)
    if "recipe" in documents:
        table.code = table.code or store.unused_code()
    table.lasting = not table.hosted
    _fit_to_save(table, documents["save"])
    table.version, table.touched = table.moves, time.time()
    return IntactGame(table, documents)


def _sound_documents(store: Store, table: TableRecord) -> dict[str, bytes]:
    found = {}
    for kind in ("recipe", "save"):
        with suppress(DamagedGame):
            found[kind] = store.document(table, kind)
    return found


def _fit_to_save(table: TableRecord, save: bytes) -> None:
    """A record from before the game began may have other seats than the game has."""
    game, seats = game_from_bytes(save), {seat.name: seat for seat in table.seats}
    table.game = game.name
    table.seats = [
        seats.get(name, SeatRecord(name, bot=game.seating.bots.get(number)))
        for number, name in enumerate(game.players)
    ]
    summarise(table, game, save)
