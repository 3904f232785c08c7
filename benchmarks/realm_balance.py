"""Whether Arthur's Realm is fair: ``python -m benchmarks.realm_balance``. It fails if it is not."""

import argparse
import re
import sys
from collections import Counter

from lore_widgets import new_game
from lore_widgets.bots import make_bot
from lore_widgets.bots.simulation import play_to_end

PLAYERS = ["Ada", "Bo", "Cy", "Dee", "Eve", "Flo"]
AT_THE_LIMIT = "last chapter"


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--mode", choices=["full", "basic"], default="full")
    parser.add_argument("--players", type=int, choices=range(2, 7), default=2)
    given = parser.parse_args()

    players, loyal_wins = PLAYERS[: given.players], 0
    endings: Counter[str] = Counter()
    chapters = 0
    for number in range(given.games):
        seed = f"{given.seed}/{number}"
        game = new_game("arthurs-realm", players, seed=seed, options={"mode": given.mode})
        play_to_end(game, [make_bot("heuristic", seed)] * len(players))
        assert game.result
        loyal_wins += players[0] in game.result.winners
        endings[re.sub(r": .* has brought", ": someone has brought", game.result.reason)] += 1
        chapters += game.view()["chapter"]

    for ending, games in sorted(endings.items()):
        print(f"{games:5}  {ending}")
    loyal = loyal_wins / given.games
    early = 1 - sum(n for ending, n in endings.items() if AT_THE_LIMIT in ending) / given.games
    print(f"Loyals {loyal:.1%}, Usurpers {1 - loyal:.1%}; {early:.1%} end before the limit.")
    print(f"A game lasts {chapters / given.games:.1f} chapters on average.")
    if not 0.35 <= loyal <= 0.65:
        return "Each side should win 35% to 65% of the games."
    return None if early > 0.5 else "Most games should end before the chapter limit."


if __name__ == "__main__":
    sys.exit(main())
