"""Clearing away what has expired, in a way that a wrong clock cannot hurry.

The calendar only marks a table as overdue. It is deleted once servers have then run for the whole
grace period, by their monotonic clocks, with no change to it and no sweep that found it in date.
"""

import time
from collections.abc import Callable

from lore_widgets.store.database import CLOCK_SLACK_SECONDS, Database
from lore_widgets.store.records import TableRecord

DAY = 24 * 3600
KEPT_DAYS = 90
GRACE_DAYS = 30


def kept_until(table: TableRecord) -> float | None:
    return None if table.lasting else table.touched + KEPT_DAYS * DAY


class Sweeper:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._first_sweep: tuple[float, float] | None = None
        """The store's uptime and this process's monotonic clock, as they were then."""

    def sweep(self, now: float, read: Callable[[str], TableRecord | None]) -> int:
        """Gives the number of tables deleted. One that ``read`` cannot give is kept."""
        db, deleted = self._db, 0
        db.run("DELETE FROM attempts WHERE until < ? OR until > ?", now, now + DAY)
        db.run("DELETE FROM presence WHERE until < ? OR until > ?", now, now + CLOCK_SLACK_SECONDS)
        uptime = self._count_uptime()
        db.run("UPDATE tables SET overdue_at = NULL WHERE overdue_at >= 0 AND kept_until >= ?", now)
        mark = "UPDATE tables SET overdue_at = ? WHERE overdue_at IS NULL AND kept_until < ?"
        db.run(mark, uptime, now)
        grace_began = uptime - GRACE_DAYS * DAY
        for (table_id,) in db.run("SELECT id FROM tables WHERE overdue_at <= ?", grace_began):
            # The record has a checksum and its columns have none, so it has the last word.
            if (table := read(table_id)) and (kept_until(table) or now) < now:
                delete = "DELETE FROM tables WHERE id = ? AND overdue_at <= ? RETURNING id"
                deleted += len(db.run(delete, table_id, grace_began))
        return deleted

    def _count_uptime(self) -> float:
        """The seconds for which this store has had a server. Servers side by side count once."""
        clock, stored = time.monotonic(), float(self._db.run("SELECT uptime FROM site")[0][0])
        self._first_sweep = uptime_then, clock_then = self._first_sweep or (stored, clock)
        uptime = max(stored, uptime_then + clock - clock_then)
        self._db.run("UPDATE site SET uptime = ? WHERE uptime < ?", uptime, uptime)
        return uptime
