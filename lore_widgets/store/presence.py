"""Who has a table open. A page holds a short lease, so one that vanishes drops out by itself."""

import secrets
import time
from contextlib import suppress

from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store

LEASE_SECONDS = 12


class Presence:
    def __init__(self, store: Store, table_id: str, visitor: str) -> None:
        self.page = f"{time.time_ns():x}{secrets.token_hex(4)}"
        """Later pages sort after earlier ones."""
        self._db, self._table_id, self._visitor = store.db, table_id, visitor
        self._renewed = 0.0

    def renew(self) -> None:
        now = time.time()
        if now - self._renewed > LEASE_SECONDS / 3:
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
            query = "DELETE FROM presence WHERE table_id = ? AND page = ?"
            self._db.run(query, self._table_id, self.page)

    def pages(self) -> dict[str, str]:
        """The visitor at each open page."""
        query = "SELECT page, visitor FROM presence WHERE table_id = ? AND until > ?"
        return dict(self._db.run(query, self._table_id, time.time()))
