"""Budgets of work. Work is counted and never timed, so a budget gives the same answer anywhere.

One unit is about a millisecond on the machine of the benchmarks.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Budget:
    left: float


class _SpentError(Exception):
    pass


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(work: float) -> Iterator[Budget]:
    """The block is broken off, without an error, by the ``spend`` that exceeds that much work."""
    given = Budget(work)
    token = _current.set(given)
    try:
        with suppress(_SpentError):
            yield given
    finally:
        _current.reset(token)


def spend(work: float) -> None:
    """Count work that is about to be done. Outside a ``budget`` it does nothing."""
    if given := _current.get():
        given.left -= work
        if given.left < 0:
            raise _SpentError
