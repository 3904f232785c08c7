"""Undo and catching up, early and late in a long game: ``python -m benchmarks.long_games``.

The game is Missions in Pavel for ten, played at random. Each figure is the median of CPU times
over a stretch of moves, so that no one position decides it.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from lore_widgets import new_game
from lore_widgets.core.game import Game
from lore_widgets.games.pavel.state import MOST_ROUNDS
from lore_widgets.store.client import TableClient
from lore_widgets.store.records import SeatRecord, TableRecord
from lore_widgets.store.store import Store

PLAYERS = [f"Player {number}" for number in range(1, 11)]
STRETCH = 100
LONGEST = 11_000


def long_game() -> Game:
    """The first, by its seed, that lasts long enough."""
    for seed in range(100):
        game = new_game("missions-in-pavel", PLAYERS, seed=seed, options={"rounds": MOST_ROUNDS})
        choose = random.Random(seed).choice
        while not game.result:
            game.play(choose(game.moves()))
        if game.move_count >= LONGEST + STRETCH:
            return game
    raise SystemExit(f"No game lasted {LONGEST:,} moves.")


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def undo(whole: Game, start: int) -> float:
    game, times = whole.at(start), []
    for move in whole.history[start : start + STRETCH]:
        game.play(move)
        if game.can_undo():
            times.append(milliseconds(game.copy().undo))
    return statistics.median(times)


def catching_up(whole: Game, start: int) -> float:
    """From the store's news of a move to a view of the game after it."""
    with tempfile.TemporaryDirectory() as folder, closing(Store(str(Path(folder, "db")))) as store:
        table = TableRecord(game=whole.name, owner="", seats=[*map(SeatRecord, PLAYERS)])
        store.add(table, whole.at(start))
        player, watcher = TableClient(store, table.id, ""), TableClient(store, table.id, "")

        def look() -> None:
            assert watcher.refresh()
            assert watcher.game
            watcher.game.view()

        times = []
        for move in whole.history[start : start + STRETCH]:
            player.commit(partial(Game.play, move=move))
            times.append(milliseconds(look))
        return statistics.median(times)


def main() -> None:
    whole = long_game()
    for title, measure, first, second in (
        ("Undo", undo, 500, 5_000),
        ("A watcher catching up", catching_up, 600, LONGEST),
    ):
        early, late = measure(whole, first), measure(whole, second)
        print(f"{title}: {early:.2f} ms at move {first:,}, {late:.2f} ms at move {second:,}")
        print(f"  {late / early:.2f} times (target: at most 2)")


if __name__ == "__main__":
    main()
