"""How long the coach keeps a player waiting: ``python -m benchmarks.coach``.

Each game is played at its smallest and its largest table, by ``heuristic`` with some moves made at
random. Requests go to the service that a page talks to, and are timed in CPU seconds. Every figure
is given as a multiple of Lore's median hint for two. It fails on a missed target.
"""

import asyncio
import statistics
import sys
import time
from random import Random
from typing import NamedTuple

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.core.game import Game
from lore_widgets.games import GAMES, rules_of
from lore_widgets.services.coach import Coach
from lore_widgets.services.play_session import PlaySession

SEED = "benchmark"
SLIPS = 0.2
"""The share of moves made at random, so that a review has something to find."""
HINTS, REVIEWED_GAMES = 30, 12
TARGET = 3


class Waits(NamedTuple):
    hints: list[float]
    first_findings: list[float]
    whole_review: float


def played(name: str, players: int, number: int = 0) -> Game:
    seed = f"{SEED}/{number}"
    game, random = new_game(name, [*"ABCDEFGHIJ"[:players]], seed=seed), Random(seed)
    while not game.result:
        bot = make_bot("random" if random.random() < SLIPS else "heuristic", seed)
        game.play(decide(bot, game))
    return game


async def time_hint(game: Game) -> float:
    coach = Coach(PlaySession(game, seat=game.to_act))
    start = time.process_time()
    await coach.hint()
    return time.process_time() - start


async def time_review(game: Game, seat: int, *, whole: bool = False) -> float:
    """It asks as the page does: for the story, and then for decisions, and chances last."""
    coach = Coach(PlaySession(game, seat=seat))
    start = time.process_time()
    coach.review()
    while (findings := await coach.costliest(seat))["progress"] < 1:
        if findings["lapses"] and not whole:
            break
    while whole and (await coach.chances())["progress"] < 1:
        pass
    return time.process_time() - start


async def measure(name: str, players: int) -> Waits:
    games = [played(name, players, number) for number in range(REVIEWED_GAMES)]
    moves = len(games[0].history)
    positions = map(games[0].at, Random(SEED).sample(range(moves), min(moves, HINTS)))
    return Waits(
        [await time_hint(each) for each in positions if len(each.moves()) > 1],
        [await time_review(game, seat) for game in games for seat in (0, 1)],
        await time_review(games[0], 0, whole=True),
    )


async def main() -> bool:
    unit, met = 0.0, True
    for name in GAMES:
        for players in (2, rules_of(name).player_counts[-1]):
            hints, firsts, whole = await measure(name, players)
            unit = unit or statistics.median(hints)
            print(
                f"{name} for {players}: hint median {statistics.median(hints) / unit:.1f}, "
                f"slowest {max(hints) / unit:.1f} of {len(hints)}; "
                f"first finding median {statistics.median(firsts) / unit:.1f}, "
                f"slowest {max(firsts) / unit:.1f}, "
                f"{sum(each > TARGET * unit for each in firsts)} of {len(firsts)} too slow; "
                f"whole review {whole / unit:.0f}",
                flush=True,
            )
            met &= max(hints + firsts) <= TARGET * unit
    print(f"Lore's median hint is {1000 * unit:.0f} ms. The target is {TARGET} times that.")
    return met


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else "A target is missed.")
