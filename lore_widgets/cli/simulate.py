"""``lore-widgets simulate``: bots play each other on every core."""

import json
import multiprocessing
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from lore_widgets.bots import BOTS, simulate
from lore_widgets.bots.running import cores
from lore_widgets.cli._games import shared_options, write_csv, write_saves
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
@shared_options
def command(
    game: str,
    bots: str,
    games: int,
    seed: int | str | None,
    pack: Path | None,
    workers: int | None,
    as_json: bool,
    csv_file: Path | None,
    saves: Path | None,
) -> None:
    """Play bots against each other, with seats rotated, and report their win rates."""
    names = [name.strip() for name in bots.split(",")]
    with _pool(min(workers or cores(), games)) as executor:
        report = simulate(
            names, games, game=game, seed=seed, pack=pack, executor=executor, progress=True
        )
    click.echo(json.dumps(report.to_dict(), indent=2) if as_json else report)
    if csv_file:
        write_csv(csv_file, report.rows)
    if saves:
        write_saves(saves, games, report.replay)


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
