"""Limits on how often one address may do a thing. They hold across reloads and servers."""

import ipaddress
import math
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from lore_widgets.core.errors import LoreError
from lore_widgets.store.records import fingerprint
from lore_widgets.store.store import Store

T = TypeVar("T")

SKEW_SECONDS = 60
"""How far apart servers' clocks may be. A debt dated further ahead was set by a wrong clock."""


class TooOften(LoreError):
    """An address or a browser has used up its allowance for now."""


class RateLimit(NamedTuple):
    """A token bucket: ``most`` attempts at once, which come back evenly over ``seconds``."""

    what: str
    most: int
    seconds: int

    def spend(self, store: Store, address: str) -> None:
        self.guess(store, _network(address), lambda: None)

    def guess(self, store: Store, guesser: str, attempt: Callable[[], T]) -> T:
        """Make an attempt, which counts only if it finds nothing.

        With none left even a right guess is refused, or the refusals would tell it apart.
        """
        who, now = fingerprint(f"{self.what} {guesser}"), time.time()
        with store.db.transaction():
            store.db.lock(who)
            query = "SELECT max(until) FROM attempts WHERE who = ? AND until BETWEEN ? AND ?"
            [(full_at,)] = store.db.run(query, who, now, now + self.seconds + SKEW_SECONDS)
            debt = (full_at or now) - now + self.seconds / self.most
            if (wait := math.ceil(round(debt - self.seconds, 3))) > 0:
                raise TooOften(f"Too many {self.what}. Try again in {wait} s.")
            found = attempt()
            if not found:
                store.db.run("DELETE FROM attempts WHERE who = ?", who)
                store.db.run("INSERT INTO attempts VALUES (?, ?)", who, now + debt)
        return found


class GuessLimit:
    """A small allowance of wrong guesses for each browser, inside a large one for its address.

    A browser's comes back at half the rate of its address's, so one pupil cannot lock out a class.
    A guesser can pose as any number of browsers, so it is the address's that keeps a secret safe.
    """

    def __init__(self, what: str) -> None:
        self.by_browser = RateLimit(f"{what} from this browser", 20, 20 * 30)
        self.by_address = RateLimit(f"{what} from this network", 300, 300 * 15)

    def guess(self, store: Store, address: str, browser: str, attempt: Callable[[], T]) -> T:
        return self.by_browser.guess(
            store, browser, lambda: self.by_address.guess(store, _network(address), attempt)
        )


def _network(address: str) -> str:
    """Whoever has one IPv6 address usually has its whole /64, so those count as one."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


WRONG_CODES = GuessLimit("wrong codes")
WRONG_PASSWORDS = GuessLimit("wrong passwords")
NEW_TABLES = RateLimit("new games from this network", 300, 60 * 60)
NEW_CLASSES = RateLimit("new classes from this network", 60, 60 * 60)
NEW_STUDENTS = RateLimit("new students from this network", 600, 60 * 60)
