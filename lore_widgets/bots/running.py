"""What long runs of games share: handing out the work, showing progress and being stopped."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, as_completed
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from lore_widgets.core.errors import SetupError
from lore_widgets.core.numbers import plain

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[int], object]
"""Is called with the number of games that are finished."""

BATCHES = 200
"""Enough to keep many workers busy and a progress bar moving."""
LARGEST_BATCH = 100
LONGEST_GAME = 20_000


class Stopped(KeyboardInterrupt):
    """Ctrl-C in a run of games. A notebook shows its message, and no traceback."""

    def __init__(self, finished: int, games: int) -> None:
        super().__init__(f"Stopped after {finished:,} of {games:,} games.")

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def checked_count(number: int, what: str) -> int:
    number = plain(number)
    if type(number) is not int or number < 1:
        raise SetupError(f"The number of {what} must be 1 or more, not {number!r:.30}.")
    return number


def checked_executor(executor: Executor | None) -> Executor | None:
    if executor is not None and not hasattr(executor, "submit"):
        raise SetupError(f"The executor must be one of concurrent.futures, not {executor!r:.40}.")
    return executor


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(games: int, smallest: int = 1) -> list[range]:
    size = max(smallest, min(games // BATCHES, LARGEST_BATCH))
    return [range(first, min(first + size, games)) for first in range(0, games, size)]


def share_out(work: Callable[[T], R], parts: Iterable[T], executor: Executor | None) -> Iterator[R]:
    """The results as they come. With no executor, the work is done here."""
    if executor is None:
        yield from map(work, parts)
        return
    futures = [executor.submit(work, part) for part in parts]
    try:
        for future in as_completed(futures):
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def reporting(progress: Progress | bool | None, games: int) -> AbstractContextManager[Progress]:
    """A bar for True, and nothing for False or None."""
    if progress is True:
        return progress_bar(games)
    if progress and not callable(progress):
        raise SetupError(f"progress must be True, False or a function, not {progress!r:.40}.")
    return nullcontext(progress or (lambda finished: None))


@contextmanager
def progress_bar(games: int) -> Iterator[Progress]:
    """It shows in a notebook, or on standard error if that is a terminal, and then vanishes."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = *progress.Progress.get_default_columns(), progress.MofNCompleteColumn()
    shown = console.is_terminal or console.is_jupyter
    with progress.Progress(*columns, console=console, transient=True, disable=not shown) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda finished: bar.update(task, completed=finished)
