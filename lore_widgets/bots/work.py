"""Budgets of work. Work is counted and never timed, so a budget gives the same answer anywhere.

One unit is about a millisecond on the machine of the benchmarks.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Budget:
    limit: float
    spent: float = 0


class _SpentError(Exception):
    pass


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(limit: float = math.inf) -> Iterator[Budget]:
    """The block is broken off, without an error, by the ``spend`` that goes over the limit.

    What it spends is also added to any budget around it, but never breaks that one off.
    """
    outer, inner = _current.get(), Budget(limit)
    token = _current.set(inner)
    try:
        with suppress(_SpentError):
            yield inner
    finally:
        _current.reset(token)
        if outer:
            outer.spent += inner.spent


def spend(work: float) -> None:
    """Count work that is about to be done. Outside a ``budget`` it does nothing."""
    if current := _current.get():
        current.spent += work
        if current.spent > current.limit:
            raise _SpentError
