"""Each environment beside PettingZoo's Connect Four: ``python -m benchmarks.environment``.

All play whole random games for two through the same loop, with resets, observations and masks
included. They take turns in short rounds and are timed in CPU seconds. It fails on a missed target.
"""

import platform
import random
import sys
from functools import partial
from typing import Any

from pettingzoo.classic.connect_four import connect_four

from benchmarks.timing import race
from lore_widgets.games import GAMES
from lore_widgets.rl import env

TARGET = 1.5

choose = random.Random(0).choice


def play(table: Any) -> int:
    """One game. Returns how many actions it took."""
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(choose(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps


def compare(game: str, title: str, other: Any) -> float:
    table = env(game, players=2)
    table.reset(seed=0)
    ours, theirs = race(partial(play, table), partial(play, other))
    print(f"Steps a second: {game} {ours:,.0f}, {title} {theirs:,.0f}: {ours / theirs:.2f} times")
    return ours / theirs


if __name__ == "__main__":
    print(f"Python {platform.python_version()}; Lore's target is {TARGET} times Connect Four")
    ratios = {game: compare(game, "Connect Four", connect_four.env()) for game in GAMES}
    compare("lore", "Connect Four without its checking wrappers", connect_four.raw_env())
    sys.exit(0 if ratios["lore"] >= TARGET else "The target is missed.")
