"""The share of real cards that play by themselves: ``python -m benchmarks.lorcana_text FILE``.

FILE is a LorcanaJSON card file. A card counts only if every line of its text is understood. To show
that they are also carried out, those cards are then dealt into decks and played at random, with
the state audited after every move.
"""

import random
import sys
from collections import Counter
from typing import cast

from lore_widgets import new_game
from lore_widgets.games.lorcana.cards import Card, read_card
from lore_widgets.games.lorcana.decks.catalogue import open_cards
from lore_widgets.games.lorcana.decks.playing import player_rows
from lore_widgets.games.lorcana.rules import RULES
from lore_widgets.games.lorcana.state import State

GAMES = 400
MOST_MOVES = 5_000
DECK = 50
PLAYERS = ("Red", "Blue")

chance = random.Random(0)


def kind_of(card: Card) -> str:
    if not card.automatic:
        return "need manual controls"
    if all(ability.keyword for ability in card.abilities):
        return "have no text, or only keywords"
    return "have text that is wholly understood"


def cards_played(rows: list[dict[str, str]]) -> set[str]:
    """The names of those that were played, in long games whose players seldom end a turn early."""
    names = [read_card(row).full_name for row in rows]
    waiting = set(names)
    for seed in range(GAMES):
        decks = {player: chance.sample(names, DECK) for player in PLAYERS}
        fresh = sorted(waiting)[: DECK // 2]
        decks[PLAYERS[0]][: len(fresh)] = fresh
        used = {name for deck in decks.values() for name in deck}
        pack = {
            "cards": [row for row, name in zip(rows, names, strict=True) if name in used],
            "decks": [{"deck": p, "card": name, "copies": "1"} for p in decks for name in decks[p]],
        }
        game = new_game(
            "lorcana", PLAYERS, seed=seed, pack=pack, options={"decks": PLAYERS, "goal": 40}
        )
        while not game.result:
            if len(game.history) > MOST_MOVES:
                raise SystemExit(f"Game {seed} has no end after {MOST_MOVES:,} moves.")
            moves = game.moves()
            game.play(chance.choices(moves, [0.05 if m.verb == "end" else 1 for m in moves])[0])
            state = cast("State", game.state)
            if problems := RULES.audit(state):
                raise SystemExit(f"Game {seed}: {problems}")
            waiting -= {card.full_name for side in state.sides for card in side.played}
    return set(names) - waiting


def print_by_set(path: str, is_automatic: dict[str, bool]) -> None:
    """A card that was reprinted counts once. Some files do not say which set a card is of."""
    sets: dict[str, list[bool]] = {}
    for card in open_cards(path).cards:
        if card.set_code and card.full_name in is_automatic:
            sets.setdefault(card.set_code, []).append(is_automatic[card.full_name])
    for code, found in sets.items():
        print(f"  Set {code}: {sum(found)} of {len(found)}, or {sum(found) / len(found):.1%}")


def main(path: str) -> None:
    rows = player_rows(path)
    cards = [read_card(row) for row in rows]
    print(f"Of {len(cards):,} distinct player cards:")
    for kind, count in sorted(Counter(map(kind_of, cards)).items()):
        print(f"  {count:5,} {kind}")
    automatic = [row for row, card in zip(rows, cards, strict=True) if card.automatic]
    print(f"Automatic: {len(automatic):,}, or {len(automatic) / len(cards):.1%} (target: 88%)")
    print_by_set(path, {card.full_name: card.automatic for card in cards})
    played = cards_played(automatic)
    print(f"Played without a fault in {GAMES} random games: {len(played):,} of them")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(sys.argv[1])
