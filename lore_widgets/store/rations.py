"""Limits on how often one address may do a thing. They hold across reloads and servers."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from lore_widgets.core.errors import LoreError
from lore_widgets.store.records import fingerprint
from lore_widgets.store.store import Store

T = TypeVar("T")


class TooOften(LoreError):
    """An address has used up its ration for now."""


class Ration(NamedTuple):
    what: str
    most: int
    seconds: int

    def spend(self, store: Store, address: str) -> None:
        self.guess(store, address, lambda: None)

    def guess(self, store: Store, address: str, attempt: Callable[[], T]) -> T:
        """Make an attempt, which counts only if it finds nothing.

        With none left even a right guess is refused, or the refusals would tell it apart.
        """
        who, now = fingerprint(f"{self.what} {address}"), time.time()
        with store.db.transaction():
            store.db.lock(who)
            query = "SELECT count(*), min(until) FROM attempts WHERE who = ? AND until > ?"
            [(spent, freed)] = store.db.run(query, who, now)
            if spent >= self.most:
                minutes = math.ceil((freed - now) / 60)
                raise TooOften(f"Too many {self.what} from here. Try again in {minutes} min.")
            found = attempt()
            if not found:
                store.db.run("INSERT INTO attempts VALUES (?, ?)", who, now + self.seconds)
        return found


WRONG_CODES = Ration("wrong codes", 20, 5 * 60)
WRONG_PASSWORDS = Ration("wrong passwords", 20, 5 * 60)
NEW_TABLES = Ration("new games", 300, 60 * 60)
