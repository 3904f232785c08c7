"""Who is winning: the score so far, and what each hero's holdings are likely to add to it."""

import math
from collections.abc import Iterator

from lore_widgets.bots.softmax import softmax
from lore_widgets.games.lore.bot.appraisal import TURNS, turns_left
from lore_widgets.games.lore.bot.holdings import Holdings
from lore_widgets.games.lore.bot.weights import WEIGHTS
from lore_widgets.games.lore.state import State

DOUBT = 12.5
"""The lead that makes winning e times as likely as losing, with the whole game ahead."""

Term = tuple[dict[str, float], tuple[float, float]]
"""Some quantities, and how much the first and the second weight of each count just now."""


def winning_chances(state: State) -> list[float]:
    totals = [points + math.fsum(map(_weighed, terms)) for points, terms in prospects(state)]
    turns = math.fsum(turns_left(state, seat) for seat in range(len(totals))) / len(totals)
    doubt = DOUBT * (turns / TURNS) ** 0.4
    return softmax(totals, doubt)


def prospects(state: State) -> Iterator[tuple[float, list[Term]]]:
    """For each seat, its score before End Game Rewards, and what ``WEIGHTS`` adds to that."""
    heroes = [Holdings(state, seat) for seat in range(len(state.heroes))]
    for seat, held in enumerate(heroes):
        future, in_turn = held.future, seat == state.turn
        terms = [(_rewards(state, heroes, seat), (1.0, future))]
        if future:
            terms.append((held.lasting() | held.quests(), (math.sqrt(future), future)))
            terms.append((held.next_turn(), (in_turn, not in_turn)))
        yield held.points(), terms


def _weighed(term: Term) -> float:
    amounts, (first, second) = term
    total = 0.0
    for name, amount in amounts.items():
        if amount:
            one, other = WEIGHTS.get(name, (0, 0))
            total += amount * (first * one + second * other)
    return total


def _rewards(state: State, heroes: list[Holdings], seat: int) -> dict[str, float]:
    """The End Game Rewards, shared out by how safe each lead is."""
    shares = {"card rewards": 0.0, "purse rewards": 0.0}
    for reward in state.pack.rewards:
        counts = [each.count(reward.most) for each in heroes]
        in_purse, most = reward.most in ("renown", "gems"), max(counts)
        doubt = (0.25 + heroes[seat].future) * (2.5 if in_purse else 1)
        odds = [math.exp((count - most) / doubt) for count in counts]
        kind = "purse rewards" if in_purse else "card rewards"
        shares[kind] += reward.points * odds[seat] / math.fsum(odds)
    return shares
