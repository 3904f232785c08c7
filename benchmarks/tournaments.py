"""What a tournament costs, and how lesson 8's bots fare: ``python -m benchmarks.tournaments``."""

import os
from collections.abc import Callable

from lore_widgets.bots import Bot, Situation, simulate, tournament
from lore_widgets.core.moves import Move

SEED = "benchmark"
GAMES = 400
LIKES = {"flip": 9, "lore": 8, "quest": 6, "treasure": 5, "draw": 4, "duel": -1, "redeal": -9}


def scholar(situation: Situation) -> Move:
    return max(situation.moves, key=lambda move: LIKES.get(move.verb, 0))


def looking_ahead(likes: dict[str, int]) -> Bot:
    def bot(situation: Situation) -> Move:
        def worth(move: Move) -> tuple[float, int]:
            game, seat = situation.sample(), situation.seat
            game.play(move)
            return game.view(seat)["heroes"][seat]["score"], likes.get(move.verb, 0)

        return max(situation.moves, key=worth)

    return bot


def cpu_seconds(work: Callable[[], object]) -> float:
    """With those of the processes that it starts."""
    before = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - before


def main() -> None:
    pair = {name: name for name in ("heuristic", "random")}
    runs: dict[str, Callable[[], object]] = {
        "simulate": lambda: simulate(list(pair), GAMES, seed=SEED),
        "tournament": lambda: tournament(pair, GAMES, seed=SEED, progress=False),
    }
    for name, run in runs.items():
        print(f"{name}: {1000 * cpu_seconds(run) / GAMES:.0f} CPU ms a game")
    bots = {"scholar": scholar, "score": looking_ahead({}), "score, LIKES": looking_ahead(LIKES)}
    for name, bot in bots.items():
        record, _ = simulate([bot, "random"], GAMES, seed=SEED).by_bot.values()
        low, high = record.interval
        print(f"{name} against random: {record.rate:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
