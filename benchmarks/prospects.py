"""How good the estimate of who is winning is: ``python -m benchmarks.prospects [--fit]``.

It checks Lore's ``WEIGHTS`` against two-player games. With ``--fit`` it first fits them afresh to
other games, and prints them for copying into ``games/lore/bot/weights.py``.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

import numpy as np

from lore_widgets import new_game
from lore_widgets.bots.search import shares
from lore_widgets.core.game import Game
from lore_widgets.games.lore.bot import STRATEGY
from lore_widgets.games.lore.bot.prospects import prospects, winning_chances
from lore_widgets.games.lore.bot.weights import WEIGHTS
from lore_widgets.games.lore.state import State

FITTED_GAMES, CHECKED_GAMES = 8_000, 1_000
SLIPS = 0.04
"""The share of moves made at random, so that the fit also sees what the heuristic avoids."""
TRACE = 0.6
"""The lambda of least-squares TD. At 1 the fit is to final margins, which are mostly luck."""
RIDGE = 20


def games(seed: str, count: int) -> Iterator[tuple[list[State], Game]]:
    """The state as each turn of a game began, with the finished game."""
    random = Random(seed)
    for number in range(count):
        game, states = new_game("lore", ["Red", "Blue"], seed=f"{seed}/{number}"), {}
        while moves := game.moves():
            if (turn := STRATEGY.turn(game)) and turn not in states:
                states[turn] = game.state.copy()
            if len(moves) == 1:
                game.play(moves[0])
            elif random.random() < SLIPS:
                game.play(random.choice(moves))
            else:
                game.play(STRATEGY.choose(game, moves, random))
        yield list(states.values()), game


def lead(state: State) -> tuple[float, list[float]]:
    """The first seat's lead in points, and in what each weight multiplies."""
    ahead, amounts = 0.0, {name: [0.0, 0.0] for name in WEIGHTS}
    for sign, (points, terms) in zip((1, -1), prospects(state), strict=True):
        ahead += sign * points
        for held, factors in terms:
            for name, amount in held.items():
                for place, factor in enumerate(factors):
                    amounts[name][place] += sign * factor * amount
    return ahead, [each for pair in amounts.values() for each in pair]


def fit() -> dict[str, tuple[float, ...]]:
    """So that each turn's estimate is, on average, the next turn's."""
    size = 2 * len(WEIGHTS)
    left, right = RIDGE * np.eye(size), np.zeros(size)
    for states, game in games("fit", FITTED_GAMES):
        assert game.result
        margin = game.result.totals["Red"] - game.result.totals["Blue"]
        points, amounts = zip(*map(lead, states), (margin, [0.0] * size), strict=True)
        traces = np.array(amounts[:-1])
        for turn in range(1, len(traces)):
            traces[turn] += TRACE * traces[turn - 1]
        left -= traces.T @ np.diff(amounts, axis=0)
        right += traces.T @ np.diff(points)
    pairs = np.linalg.solve(left, right).round(2).reshape(-1, 2).tolist()
    return dict(zip(WEIGHTS, map(tuple, pairs), strict=True))


def check() -> None:
    bands = defaultdict(list)
    for states, game in games("check", CHECKED_GAMES):
        for state in states:
            chance = winning_chances(state)[0]
            bands[min(int(5 * chance), 4)].append((chance, shares(game)[0]))
    for _, pairs in sorted(bands.items()):
        estimated, won = map(fmean, zip(*pairs, strict=True))
        print(f"estimated {estimated:.0%}, won {won:.0%}, in {len(pairs):,} positions")


if __name__ == "__main__":
    if "--fit" in sys.argv:
        print(fit(), flush=True)
    check()
