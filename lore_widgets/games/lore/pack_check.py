"""What is in a pack, and proof by random play that games with it finish."""

import random
from collections import Counter
from typing import NamedTuple

from lore_widgets.core.errors import LoreError
from lore_widgets.games import new_game
from lore_widgets.games.lore.by_hand import ByHand, StandingRule
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.setup import FIELD_COUNTS
from lore_widgets.packs.sheets import Row

MOST_MOVES = 5_000
_NAMES = ("Red", "Blue", "Green", "Yellow")


class Census(NamedTuple):
    sheet: str
    rows: int
    stand_ins: int
    by_hand: int


def is_by_hand(row: Row) -> bool:
    parts = (part for phrase in row.phrases().values() for part in phrase.parts())
    return any(isinstance(part, ByHand | StandingRule) for part in parts)


def census(pack: Pack) -> list[Census]:
    sheets = {kind.sheet: pack.rows_of(kind) for kind in pack.kinds}
    return [
        Census(sheet, len(rows), sum(row.stand_in for row in rows), sum(map(is_by_hand, rows)))
        for sheet, rows in sheets.items()
    ]


def play_at_random(pack: Pack, games: int) -> None:
    """With each number of players and each field set in turn. Raises if one does not finish."""
    sizes = Counter(field.field_set.casefold() for field in pack.fields)
    sets = [letter for letter, size in sizes.items() if size in FIELD_COUNTS]
    for seed in range(games):
        players, letter = _NAMES[: 2 + seed % 3], sets[seed // 3 % len(sets)]
        game = new_game("lore", players, seed=seed, pack=pack, options={"fields": letter})
        choose = random.Random(seed).choice
        try:
            for _ in range(MOST_MOVES):
                if game.result:
                    break
                game.play(choose([move for move in game.moves() if move.verb != "manual"]))
            else:
                raise LoreError(f"It was still going after {MOST_MOVES:,} moves.")
        except LoreError as error:
            story = " ".join(entry["text"] for entry in game.log(last=6))
            raise LoreError(
                f"A random game of {len(players)} on field set {letter} did not finish. "
                f"{error} Its last lines: {story}"
            ) from error
