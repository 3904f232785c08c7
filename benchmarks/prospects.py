"""How good the estimate of who is winning is: ``python -m benchmarks.prospects``.

It fits ``WEIGHTS`` afresh to the final margins of two-player games, for copying into
``bots/lore/prospects.py``. Then it checks the weights that are there against other games.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import mul
from random import Random
from statistics import fmean
from typing import Any

from lore_widgets import new_game
from lore_widgets.bots.search import shares
from lore_widgets.core.game import Game
from lore_widgets.games.lore.bot import STRATEGY
from lore_widgets.games.lore.bot.prospects import WEIGHTS, features, winning_chances

GAMES = 2_000
SLIPS = 0.05
"""The share of moves made at random, so that the fit also sees what the heuristic avoids."""


def turns(seed: str) -> Iterator[tuple[Any, Game]]:
    """The state as each turn of each game began, with the finished game."""
    random = Random(seed)
    for number in range(GAMES):
        game, states = new_game("lore", ["Red", "Blue"], seed=f"{seed}/{number}"), {}
        while moves := game.moves():
            if (turn := STRATEGY.turn(game)) and turn not in states:
                states[turn] = game.state.copy()
            slip = random.random() < SLIPS
            game.play(random.choice(moves) if slip else STRATEGY.choose(game, moves, random))
        yield from ((state, game) for state in states.values())


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    return float(sum(map(mul, left, right)))


def fit() -> dict[str, float]:
    """Least squares, by Gauss-Seidel iteration on the normal equations."""
    leads, margins = [], []
    for state, game in turns("fit"):
        assert game.result
        red, blue = features(state)
        leads.append([red[name] - blue[name] for name in WEIGHTS])
        margins.append(game.result.totals["Red"] - game.result.totals["Blue"])
    columns = list(zip(*leads, strict=True))
    rows = [([dot(one, other) for other in columns], dot(one, margins)) for one in columns]
    weights = [0.0] * len(columns)
    for _ in range(2_000):
        for index, (row, target) in enumerate(rows):
            weights[index] += (target - dot(row, weights)) / row[index]
    return {name: round(weight, 2) for name, weight in zip(WEIGHTS, weights, strict=True)}


def check() -> None:
    bands = defaultdict(list)
    for state, game in turns("check"):
        chance = winning_chances(state)[0]
        bands[min(int(5 * chance), 4)].append((chance, shares(game)[0]))
    for _, pairs in sorted(bands.items()):
        estimated, won = map(fmean, zip(*pairs, strict=True))
        print(f"estimated {estimated:.0%}, won {won:.0%}, in {len(pairs):,} positions")


if __name__ == "__main__":
    print(fit(), flush=True)
    check()
