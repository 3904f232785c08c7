"""Who has a table open. A page holds a short lease, so one that vanishes drops out by itself."""

import secrets
import time
from contextlib import suppress
from typing import NamedTuple

from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store

LEASE_SECONDS = 12
RECENT_SECONDS = 30
"""Long enough for a reload, or for a look at another app."""
BIG_SCREEN = ""
"""The visitor at a page that only shows the table."""


class Attendance(NamedTuple):
    pages: list[str]
    present: set[str]
    """The people at those pages."""
    recent: set[str]
    """Those, and whoever has only just left."""


class Presence:
    def __init__(self, store: Store, table_id: str, visitor: str) -> None:
        self.page = f"{time.time_ns():x}{secrets.token_hex(4)}"
        """Later pages sort after earlier ones."""
        self._db, self._table_id, self._visitor = store.db, table_id, visitor
        self._renewed = 0.0

    def renew(self) -> None:
        now = time.time()
        if abs(now - self._renewed) > LEASE_SECONDS / 3:  # The clock may have been put back.
            with suppress(StoreError):  # A page can go on watching when the disk is full.
                self._db.run(
                    "INSERT INTO presence VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (table_id, page) DO UPDATE SET until = excluded.until",
                    *(self._table_id, self.page, self._visitor, now + LEASE_SECONDS),
                )
                self._renewed = now

    def end(self) -> None:
        self._renewed = 0
        with suppress(StoreError):
            query = "UPDATE presence SET until = ? WHERE table_id = ? AND page = ?"
            self._db.run(query, time.time(), self._table_id, self.page)

    def attendance(self) -> Attendance:
        now = time.time()
        query = "SELECT page, visitor, until FROM presence WHERE table_id = ? AND until > ?"
        leases = self._db.run(query, self._table_id, now - RECENT_SECONDS)
        pages = {page: visitor for page, visitor, until in leases if until > now}
        recent = {visitor for _, visitor, _ in leases}
        return Attendance([*pages], {*pages.values()} - {BIG_SCREEN}, recent - {BIG_SCREEN})
