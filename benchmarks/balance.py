"""Whether the stand-in pack is fair: ``python -m benchmarks.balance``. It fails if it is not."""

import sys

from lore_widgets.bots import simulate
from lore_widgets.bots.report import Report

GAMES = 10_000
SEED = "balance"


def misses(report: Report) -> list[str]:
    taken = report.actions.total()
    figures = [
        *((name, record.rate, 0.42, 0.58) for name, record in report.by_character.items()),
        *((f"Seat {seat}", record.rate, 0, 0.55) for seat, record in report.by_seat.items()),
        *((name, count / taken, 0.08, 0.3) for name, count in report.actions.items()),
    ]
    return [
        f"{name}: {share:.1%} is outside {low:.0%} to {high:.0%}."
        for name, share, low, high in figures
        if not low <= share <= high
    ]


if __name__ == "__main__":
    report = simulate(["heuristic", "heuristic"], GAMES, seed=SEED)
    print(report)
    sys.exit("\n".join(misses(report)) or 0)
