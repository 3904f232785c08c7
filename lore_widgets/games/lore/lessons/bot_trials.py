"""The other positions in which lesson 8 tries a reader's bots, and how their moves are judged.

The right move changes its place in the list and its verb, so that no fixed choice passes.
"""

from collections.abc import Iterator
from itertools import permutations, product

from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.lore.lessons.cast import me, morgan, robin, scene


def price_trials() -> Iterator[Game]:
    """The free card is at the right of the row, but a redeal or a Quest's duel may follow it."""
    for paid, free in permutations(["treasure", "lore", "companion", "merchant"], 2):
        row = [paid, paid, "quest", free]
        yield scene(robin(gems=3), morgan(), phase="action", actions=row)
        yield scene(robin(gems=1), morgan(), phase="action", actions=[paid, paid, paid, free])
        hunter = robin(gems=3, quests={"The Beast of the Moor": 1})
        yield scene(hunter, morgan(), phase="action", actions=row)


def against_paying(game: Game, move: Move) -> str:
    free = f"action:{len(game.view()['actions']) - 1}"
    return "" if move.target == free else "That is not the free Action card."


def duel_trials() -> Iterator[Game]:
    """The same moves are on offer at good odds and at bad."""
    rows = ["duel", "lore", "quest", "treasure"], ["duel", "treasure", "duel", "lore"]
    traits = (4, 3, 4), (5, 4, 4), (5, 4, 5), (6, 5, 6), (8, 7, 8)
    for (red, green, blue), monster, row in product(traits, ("Goblin", "Skeleton"), rows):
        hero = robin(gems=2, red=red, green=green, blue=blue)
        yield scene(hero, morgan(), phase="action", actions=row, on_top=[monster])


def against_the_odds(game: Game, move: Move) -> str:
    chance = game.view(move.seat)["decks"]["monsters"]["odds"]["win"]
    if (move.verb == "duel") == (chance > 0.5):
        return ""
    advice = "it should duel" if chance > 0.5 else "it should not duel"
    return f"Its chance of winning was {chance:.0%}, so {advice}."


def score_trials() -> Iterator[Game]:
    """Both actions are on offer, and the Quest in hand decides which of them scores."""
    for quest in ("A Debt Repaid", "The Lost Lamb"):
        for row in permutations(["merchant", "companion", "duel", "quest"]):
            yield scene(robin(gems=3, quests={quest: 1}), morgan(), phase="action", actions=row)


def against_a_lower_score(game: Game, move: Move) -> str:
    def score_after(tried: Move) -> float:
        after = game.copy()
        after.play(tried)
        return float(me(after.view(tried.seat))["score"])

    best = max(game.moves(), key=score_after)
    return "" if score_after(move) == score_after(best) else f"{best} scores more."
