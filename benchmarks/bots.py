"""Each bot against the one below it: ``python -m benchmarks.bots [GAME...]``.

Two players, seats rotated. Decisions are timed in CPU seconds, leaving out those with one move.
It fails on a missed target.
"""

import statistics
import sys
import time
from fractions import Fraction
from typing import NamedTuple

from lore_widgets.bots import Bot, Situation, make_bot, simulate
from lore_widgets.bots.report import Record
from lore_widgets.core.moves import Move

SEED = "benchmark"
BATCH = 10


class Match(NamedTuple):
    game: str
    bot: str
    opponent: str
    games: int
    target: float
    """The share of the games that the bot must win."""
    mirrored: bool = False
    """Whether each deal is played from both seats, so that its luck cancels between close bots."""


MATCHES = [
    Match("lore", "heuristic", "random", 1_000, 0.9),
    Match("lore", "search", "heuristic", 400, 0.75),
    Match("missions-in-pavel", "search", "heuristic", 400, 0.5, mirrored=True),
    Match("lorcana", "search", "heuristic", 400, 0.5, mirrored=True),
    Match("arthurs-realm", "search", "heuristic", 240, 0.5, mirrored=True),
]


def play_batch(match: Match, number: int) -> tuple[Record, list[float]]:
    """The bot's record, and the seconds that each of its decisions took."""
    bot, seconds = make_bot(match.bot), []

    def timed(situation: Situation) -> Move:
        start = time.process_time()
        move = bot(situation)
        if len(situation.moves) > 1:
            seconds.append(time.process_time() - start)
        return move

    seatings: list[list[Bot | str]] = [[timed, match.opponent], [match.opponent, timed]]
    seatings = seatings if match.mirrored else seatings[:1]
    reports = [
        simulate(bots, BATCH // len(seatings), game=match.game, seed=f"{SEED} {number}")
        for bots in seatings
    ]
    return Record(BATCH, sum((each.by_bot["timed"].wins for each in reports), Fraction())), seconds


def report(match: Match, batches: list[tuple[Record, list[float]]]) -> bool:
    record = Record(BATCH * len(batches), sum((each.wins for each, _ in batches), Fraction()))
    seconds, (low, high) = [each for _, times in batches for each in times], record.interval
    print(
        f"{match.game}: {match.bot} wins {record.rate:.1%} of {record.games:,} games against "
        f"{match.opponent} (95% interval {low:.1%} to {high:.1%}; target {match.target:.0%}). "
        f"{len(seconds):,} decisions: mean {1000 * statistics.fmean(seconds):.2f} ms, "
        f"most {1000 * max(seconds):.0f} ms",
        flush=True,
    )
    return record.rate >= match.target


if __name__ == "__main__":
    met = [
        report(match, [play_batch(match, number) for number in range(match.games // BATCH)])
        for match in MATCHES
        if match.game in (sys.argv[1:] or [match.game])
    ]
    sys.exit(0 if all(met) else "A target is missed.")
