"""Keeping up with a stored game by repeating its latest moves, which beats reading a long save."""

from collections.abc import Iterator
from contextlib import contextmanager

from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.store.records import SaveDelta, TableRecord

KEPT_CHANGES = 8
"""A page that has fallen further behind reads the save."""

Steps = list[Move | None]


@contextmanager
def recording(game: Game) -> Iterator[Steps]:
    """A list that takes each move made in the game meanwhile, and None for each undo."""
    steps: Steps = []
    count = game.move_count

    def note() -> None:
        nonlocal count
        steps.append(game.last_move if game.move_count > count else None)
        count = game.move_count

    stop = game.follow(note)
    try:
        yield steps
    finally:
        stop()


def latest_after(table: TableRecord, game: Game, steps: Steps | None) -> list[SaveDelta]:
    """The table's changes, once these steps have led to the game. Unknown steps break the chain."""
    if steps is None or table.save_checksum is None:
        return []
    change = SaveDelta(table.save_checksum, game.version - len(steps), steps)
    return [*table.changes, change][-KEPT_CHANGES:]


def catch_up(game: Game, known: TableRecord, latest: TableRecord) -> bool:
    """Take the game of one record on to a later one. False if the way is not known.

    It is changed in place, as the cost of a copy grows with the log.
    The game's version is checked too, since a save is read after its record and may be newer.
    """
    starts = [(change.checksum, change.version) for change in latest.changes]
    if known.save_checksum is None or (start := (known.save_checksum, game.version)) not in starts:
        return False
    for change in latest.changes[starts.index(start) :]:
        for step in change.steps:
            if step:
                game.play(step)
            else:
                game.undo()
    return True
