"""``lore-widgets simulate``: bots play each other on every core."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from lore_widgets.bots import BOTS, simulate
from lore_widgets.core.errors import LoreError
from lore_widgets.games import DEFAULT_GAME


@click.command()
@click.argument("game", default=DEFAULT_GAME)
@click.option(
    "--bots",
    default="heuristic,random",
    show_default=True,
    metavar="A,B",
    help=f"A bot for each seat, from: {', '.join(BOTS)}.",
)
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", metavar="S", help="The same seed gives the same result.")
@click.option("--pack", type=click.Path(path_type=Path), help="Cards to use for the stand-ins.")
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes.  [default: every core]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    game: str,
    bots: str,
    games: int,
    seed: str | None,
    pack: Path | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, with seats rotated, and report their win rates."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    names = [name.strip() for name in bots.split(",")]
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with _pool(min(workers or _cores(), games)) as executor, bar:
        task = bar.add_task("Playing", total=games)
        report = simulate(
            names,
            games,
            game=game,
            seed=None if seed is None else _as_typed(seed),
            pack=pack,
            executor=executor,
            progress=lambda done: bar.update(task, completed=done),
        )
    click.echo(json.dumps(report.to_dict(), indent=2) if as_json else report)


def _as_typed(seed: str) -> int | str:
    """A plain number goes back into the JSON as a number."""
    return int(seed) if seed.isascii() and seed.isdigit() and len(seed) < 16 else seed


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(workers: int) -> Iterator[Executor | None]:
    """Workers are spawned, as the progress bar has a thread. Ctrl-C ends them without a word."""
    if workers == 1:
        yield None
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _ignore_interrupts) as pool:
        # They inherit this, and so ignore a Ctrl-C that comes while they are still importing.
        usual = _ignore_interrupts()
        for _ in range(workers):
            pool.submit(int)
        signal.signal(signal.SIGINT, usual)
        try:
            yield pool
        except BrokenExecutor as error:
            raise LoreError("A worker process was stopped. Try fewer --workers.") from error
        except KeyboardInterrupt:
            # As its workers die, the pool's own thread trips over the cancelled batches.
            threading.excepthook = lambda _: None
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _ignore_interrupts() -> Any:
    return signal.signal(signal.SIGINT, signal.SIG_IGN)
