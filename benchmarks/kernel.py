"""Each game beside Catanatron, in one run: ``python -m benchmarks.kernel``.

Both play whole random games, for four players (two in Lorcana), set-up included and every
move checked. They take turns in short rounds and are timed in CPU seconds, so that a busy machine
slows both alike. The first round of each only warms up.
"""

import itertools
import platform
import random
from collections.abc import Callable
from functools import partial
from typing import Any

import catanatron

from benchmarks.timing import race
from lore_widgets import new_game
from lore_widgets.core.game import Game

PLAYERS = ["Red", "Blue", "Green", "Yellow"]
TARGETS = {"lore": 5, "missions-in-pavel": 3, "lorcana": 2, "arthurs-realm": 1}

seeds = itertools.count(1)
choose = random.Random(0).choice


def whole_game(name: str, players: int = 4, *, viewing: bool = False) -> Game:
    game = new_game(name, PLAYERS[:players], seed=next(seeds))
    while not game.result:
        if viewing:
            game.view(game.to_act)
        game.play(choose(game.moves()))
    return game


def new_catan() -> Any:
    players = [catanatron.RandomPlayer(color) for color in catanatron.Color]
    return catanatron.Game(players, seed=next(seeds))


def play_ours(name: str, players: int, *, viewing: bool = False) -> int:
    return whole_game(name, players, viewing=viewing).move_count


def play_catan() -> int:
    game = new_catan()
    game.play()
    return len(game.state.actions)


def half_played_lore() -> Any:
    game = whole_game("lore")
    return game.at(len(game.history) // 2)


def half_played_catan() -> Any:
    game, snapshots = new_catan(), []
    while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
        if len(game.state.actions) % 20 == 0:
            snapshots.append(game.copy())
        game.play_tick()
    return snapshots[len(snapshots) // 2]


def copying(games: list[Any]) -> Callable[[], int]:
    def copy_all() -> int:
        for game in games:
            game.copy()
        return len(games)

    return copy_all


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name, target in TARGETS.items():
        ours, catan = race(partial(play_ours, name, 2 if name == "lorcana" else 4), play_catan)
        print(f"Actions a second: {name} {ours:,.0f}, Catanatron {catan:,.0f}")
        print(f"  {ours / catan:.2f} times its rate (target: at least {target})")
    lore, catan = race(
        copying([half_played_lore() for _ in range(20)]),
        copying([half_played_catan() for _ in range(20)]),
    )
    print(f"A copy in mid-game: Lore {1e6 / lore:.1f} µs, Catanatron {1e6 / catan:.1f} µs")
    print(f"  {catan / lore:.2f} of its time (target: at most 0.25)")
    for players in (2, 4):
        play = partial(play_ours, "lore", players)
        viewed, plain = race(partial(play, viewing=True), play)
        print(f"A view of Lore for {players}, after each move: {1e6 / viewed - 1e6 / plain:.0f} µs")
        print(f"  {plain / viewed - 1:.1f} moves of random play (target: at most 6)")


if __name__ == "__main__":
    main()
