"""The person at this kernel's page, as far as the kernel can know them."""

import asyncio
import functools
import time
from collections.abc import Callable

from lore_widgets.app.site import Site
from lore_widgets.core.errors import LoreError
from lore_widgets.store.class_records import Result
from lore_widgets.store.rate_limits import NEW_TABLES, WRONG_CODES, RateLimit
from lore_widgets.store.records import TableRecord, fingerprint
from lore_widgets.store.store import NoSuchTable, Store

GONE_AFTER_SECONDS = 10


class Visitor:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._fingerprint: str | None = None
        self.link_secret = ""
        """What personal links are made from. Unlike the fingerprint, it is never stored."""
        self._heard = time.monotonic()
        self._wake = asyncio.Event()

    @functools.cached_property
    def store(self) -> Store:
        return Store(self.site.store)

    @property
    def fingerprint(self) -> str:
        if self._fingerprint is None:
            raise LoreError("This page has not said who it is. Reload it.")
        return self._fingerprint

    @property
    def is_here(self) -> bool:
        return time.monotonic() - self._heard < GONE_AFTER_SECONDS

    def identify(self, secret: str) -> None:
        self._fingerprint = fingerprint(secret)
        self.link_secret = fingerprint(f"personal links of {secret}")
        self.hear()

    def hear(self) -> None:
        self._heard = time.monotonic()
        self._wake.set()

    async def comes_back(self) -> None:
        self._wake.clear()
        await self._wake.wait()

    def owns(self, table: TableRecord) -> bool:
        """On a private server, every pass-and-play game belongs to whoever is at the computer."""
        return table.owner == self.fingerprint or not (self.site.shared or table.hosted)

    def table(self, table_id: str) -> TableRecord:
        """One that this visitor owns or sits at. Any other might as well not exist."""
        table = self.store.table(table_id)
        if not self._belongs_at(table):
            raise NoSuchTable
        return table

    def table_with(self, code: str) -> TableRecord:
        """Wrong guesses from the same address never keep a player from their own table."""
        store = self.store
        table_id = store.id_of(code)
        if table_id is None or not self._belongs_at(store.table(table_id)):
            self.count_guess(found=table_id is not None)
        if table_id is None:
            raise LoreError(
                "No table has that code. Check it with your host: the table may have been deleted, "
                "or have expired. A class's code goes under Learn."
            )
        return store.table(table_id)

    def count_guess(self, *, found: bool) -> None:
        """Raises ``TooOften`` after too many wrong codes, even if this one is right."""
        WRONG_CODES.guess(self.store, self.site.visitor_address(), self.fingerprint, lambda: found)

    def count_new_table(self) -> None:
        self.spend(NEW_TABLES)

    def spend(self, limit: RateLimit) -> None:
        if self.site.shared:
            limit.spend(self.store, self.site.visitor_address())

    def tell_classes(self, exercise: str, change: Callable[[Result], Result]) -> None:
        """Store a hint, a miss or a solution in each class that this visitor is in."""
        if self._fingerprint:
            self.store.classes.note(self._fingerprint, exercise, change)

    def _belongs_at(self, table: TableRecord) -> bool:
        return self.owns(table) or self.fingerprint in table.members
