"""Telling the group, through Apprise, whom its tables are waiting for."""

import logging
import time
import unicodedata

from lore_widgets.core.errors import LoreError
from lore_widgets.core.words import listed
from lore_widgets.games import rules_of
from lore_widgets.store.store import Store
from lore_widgets.store.waits import Wait

MOST_LINES = 10
LONGEST_POLL_SECONDS = 30

log = logging.getLogger("lore_widgets")


class Notifier:
    """Its address holds a token, so it is kept out of the log, of errors and of kernels."""

    def __init__(self, address: str, delay: int, home: str | None) -> None:
        try:
            import apprise
        except ImportError as error:
            raise LoreError("--notify needs Apprise: pip install '.[notify]'") from error
        for name in ("apprise", "urllib3"):  # Their warnings quote addresses.
            logging.getLogger(name).addHandler(logging.NullHandler())
            logging.getLogger(name).propagate = False
        self._services = apprise.Apprise()
        if not self._services.add(address):
            raise LoreError("--notify takes an Apprise address, such as ntfys://ntfy.sh/TOPIC.")
        self._delay, self._home = delay, home
        self.poll_seconds = min(delay, LONGEST_POLL_SECONDS)

    def claim_waits(self, store: Store) -> list[Wait]:
        """Those that have lasted the delay. No server will be given them again."""
        return [wait for wait in store.waits(time.time() - self._delay) if store.claim_wait(wait)]

    def announce(self, waits: list[Wait]) -> None:
        """Send one message. A failure is not tried again, as the group may have had it."""
        body = message(waits, self._home)
        if self._services.notify(body, title="Your turn", body_format="text"):
            log.info("Told the group of %d waiting tables", len(waits))
        else:
            log.warning("The --notify address did not take a message")


def message(waits: list[Wait], home: str | None) -> str:
    """It gives no table's code, which lets anyone watch. Players find theirs under Continue."""
    lines = [
        f"{rules_of(wait.table.game).title} is waiting for {listed(map(_plain, wait.names))}."
        for wait in waits[:MOST_LINES]
    ]
    if len(waits) > MOST_LINES:
        lines.append(f"Other tables that are waiting: {len(waits) - MOST_LINES}.")
    if home:
        lines.append(f"{home}#/continue")
    return "\n".join(lines)


def _plain(name: str) -> str:
    """Only words and emoji, so that no chat service finds markup, a link or an @mention in it."""

    def is_harmless(character: str) -> bool:
        kind = unicodedata.category(character)
        return kind[0] in "LMN" or kind == "So" or character in "-'’"

    kept = "".join(character if is_harmless(character) else " " for character in name)
    return " ".join(kept.split()) or "a player"
