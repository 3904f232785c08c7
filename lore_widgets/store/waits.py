"""Which hosted tables are waiting for a person, so that each wait is announced once.

A wait begins when the game changes and a person is to move, and ends when it next changes.
"""

import time
from typing import NamedTuple

from lore_widgets.store.database import CLOCK_SLACK_SECONDS, Database
from lore_widgets.store.records import TableRecord


class Wait(NamedTuple):
    table: TableRecord
    since: float

    @property
    def names(self) -> list[str]:
        """The people whom the table is waiting for."""
        return _people_to_move(self.table)


def note(db: Database, table: TableRecord) -> None:
    """Begin, continue or end the wait of a table that is being written."""
    if not table.hosted:
        return
    if table.outcome is None and _people_to_move(table):
        db.run(
            "INSERT INTO waits VALUES (?, ?, ?, FALSE) ON CONFLICT (table_id) DO UPDATE SET"
            " saves = excluded.saves, since = excluded.since, announced = FALSE"
            " WHERE waits.saves != excluded.saves",
            *(table.id, table.saves, table.touched),
        )
    else:
        db.run("DELETE FROM waits WHERE table_id = ?", table.id)


def unannounced(db: Database, before: float) -> list[tuple[str, int, float]]:
    """Each as (table id, saves, since). One dated in the future, by a wrong clock, is due."""
    return db.run(
        "SELECT table_id, saves, since FROM waits"
        " WHERE NOT announced AND (since < ? OR since > ?) ORDER BY since",
        *(before, time.time() + CLOCK_SLACK_SECONDS),
    )


def claim(db: Database, wait: Wait) -> bool:
    query = (
        "UPDATE waits SET announced = TRUE"
        " WHERE table_id = ? AND saves = ? AND since = ? AND NOT announced RETURNING table_id"
    )
    return bool(db.run(query, wait.table.id, wait.table.saves, wait.since))


def _people_to_move(table: TableRecord) -> list[str]:
    return [table.seats[seat].name for seat in table.waiting if not table.seats[seat].bot]
