"""Each bot against the one below it: ``python -m benchmarks.bots``. It fails on a missed target.

Two players, seats rotated. Decisions are timed in CPU seconds, leaving out those with one move.
"""

import platform
import statistics
import sys
import time

from lore_widgets.bots import Situation, make_bot, simulate
from lore_widgets.bots.search import ITERATIONS
from lore_widgets.core.moves import Move

SEED = "benchmark"
MATCHES = [("heuristic", "random", 1_000, 0.9), ("search", "heuristic", 100, 0.6)]
"""A bot, its opponent, the number of games and the share of them that it must win."""
SECONDS_A_DECISION = 1.0


def match(name: str, opponent: str, games: int, target: float) -> bool:
    bot, seconds = make_bot(name), []

    def timed(situation: Situation) -> Move:
        start = time.process_time()
        move = bot(situation)
        if len(situation.moves) > 1:
            seconds.append(time.process_time() - start)
        return move

    record = simulate([timed, opponent], games, seed=SEED).by_bot["timed"]
    (low, high), mean = record.interval, statistics.fmean(seconds)
    print(
        f"{name} wins {record.rate:.1%} of {games:,} games against {opponent} "
        f"(95% interval {low:.1%} to {high:.1%}; target {target:.0%}). "
        f"{len(seconds):,} decisions: mean {1000 * mean:.2f} ms, most {1000 * max(seconds):.0f} ms",
        flush=True,
    )
    return record.rate >= target and mean < SECONDS_A_DECISION


if __name__ == "__main__":
    print(f"Python {platform.python_version()}; search has {ITERATIONS} iterations")
    met = [match(*each) for each in MATCHES]
    sys.exit(0 if all(met) else "A target is missed.")
