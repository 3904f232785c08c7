"""How often play passes from one person to another, with and without passing automatically."""

from itertools import pairwise

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.core.passing import pass_automatically

GAMES = 30
TABLES = {"lore": 4, "missions-in-pavel": 6}


def hand_offs(name: str, players: int, seed: int, *, passing: bool) -> int:
    """In one game, with the heuristic bot choosing for each person."""
    game = new_game(name, [f"Player {seat}" for seat in range(players)], seed=seed)
    game.seating.passing = list(range(players)) if passing else []
    bot, asked = make_bot("heuristic", seed), []
    while not game.result:
        asked.append(game.to_act)
        game.play(decide(bot, game))
        pass_automatically(game)
    return sum(first != second for first, second in pairwise(asked))


def main() -> None:
    for name, players in TABLES.items():
        before, after = (
            sum(hand_offs(name, players, seed, passing=passing) for seed in range(GAMES)) / GAMES
            for passing in (False, True)
        )
        print(f"{name}, {players} players: {before:.0f} hand-offs, or {after:.0f} if all pass")


if __name__ == "__main__":
    main()
