"""The errors that a user can cause. Each message is written to be shown as it is."""

import difflib
import traceback
from collections.abc import Iterable


class LoreError(Exception):
    """Something that was asked for cannot be done; the message says why."""


class IllegalMove(LoreError):
    """The move is not one of those on offer. The game is unchanged."""


class StaleMove(IllegalMove):
    """The move answers a decision that its seat does not have, as when it has passed."""


class MalformedMove(IllegalMove):
    """What was played is not a move at all."""


class SetupError(LoreError, ValueError):
    """The players, options or numbers given do not describe a game."""


class SaveError(LoreError):
    """A save cannot be written or opened."""


class EndlessEffect(LoreError):
    """Cards set each other off without end, which only a faulty pack can cause."""


def summary(error: BaseException) -> str:
    """Its kind and its message, as on a traceback's last line, without any notes added to it."""
    told = traceback.TracebackException.from_exception(error)
    told.__notes__ = None
    *_, last_line = told.format_exception_only()
    return last_line.strip().removeprefix(f"{type(error).__module__}.")


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow "unknown word": the nearest known one, or all of them if few."""
    spellings = {name.casefold(): name for name in known}
    if nearest := difflib.get_close_matches(word.casefold(), spellings, n=1):
        return f"Did you mean {spellings[nearest[0]]}?"
    names = list(spellings.values())
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"
