"""Timing two jobs in alternate rounds of CPU time, so that a busy machine slows both alike."""

import statistics
import time
from collections.abc import Callable

ROUNDS = 9
SECONDS_A_ROUND = 1.0


def rate(work: Callable[[], int]) -> float:
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        done += work()
    return done / spent


def race(ours: Callable[[], int], theirs: Callable[[], int]) -> tuple[float, float]:
    """The median rate of each."""
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS + 1)][1:]
    our_rate, their_rate = map(statistics.median, zip(*rounds, strict=True))
    return our_rate, their_rate
