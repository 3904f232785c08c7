"""Proof by random play that games with a pack finish."""

import random

from lore_widgets.bots.protocol import playable
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.rules import Pack, Rules
from lore_widgets.games import new_game

MOST_MOVES = 5_000
_NAMES = ("Red", "Blue", "Green", "Yellow", "Purple", "Teal", "Orange", "Pink", "Slate", "Brown")


def play_at_random(rules: Rules, pack: Pack, games: int) -> None:
    """With each number of players and each setting in turn. Raises if one does not finish."""
    sizes, settings = rules.player_counts, rules.settings_to_try(pack)
    for seed in range(games):
        players = _NAMES[: sizes[seed % len(sizes)]]
        options = settings[seed // len(sizes) % len(settings)]
        game = new_game(rules.name, players, seed=seed, pack=pack, options=options)
        try:
            _finish(game, random.Random(seed))
        except LoreError as error:
            setting = "".join(f", {name}: {value}" for name, value in options.items())
            story = " ".join(entry["text"] for entry in game.log(last=6))
            raise LoreError(
                f"A random game ({len(players)} players{setting}) did not finish. "
                f"{error} Its last lines: {story}"
            ) from error


def _finish(game: Game, chance: random.Random) -> None:
    for _ in range(MOST_MOVES):
        if game.result:
            return
        game.play(chance.choice(playable(game)))
    raise LoreError(f"It was still going after {MOST_MOVES:,} moves.")
