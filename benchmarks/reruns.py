"""What a move costs after a table's cell has been run many times: ``python -m benchmarks.reruns``.

Each run displays a new ``Table`` of one game, as running its cell again does, and none is closed.
"""

import random
import statistics
import time

from lore_widgets import Table, new_game

RUNS = 300
GAMES = 5


def move_seconds(runs: int, seed: int) -> list[float]:
    game, chance, times = new_game("lore", ["Red", "Blue"], seed=seed), random.Random(seed), []
    for _ in range(runs):
        Table(game)._repr_mimebundle_()
    while not game.result:
        move, start = chance.choice(game.moves()), time.perf_counter()
        game.play(move)
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    once, often = (
        statistics.median(each for seed in range(GAMES) for each in move_seconds(runs, seed))
        for runs in (1, RUNS)
    )
    print(f"A move, after 1 run: {once * 1000:.2f} ms. After {RUNS}: {often * 1000:.2f} ms.")
    print(f"Ratio {often / once:.2f}. The target is at most 2.")


if __name__ == "__main__":
    main()
