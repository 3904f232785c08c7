"""The Alchemist Shop: when it comes, and spending Soul Points in it."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Poll, Step
from lore_widgets.games.pavel.heroes import ChooseAbility
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import MEDITATIONS, STATS

SOUL_POINTS = 10
MOST_PER_STAT = 5
_WARES = [
    [
        Choice("buy", f"+{points} {name}", f"{name}:{points}", stat * 10 + points)
        for points in range(1, MOST_PER_STAT + 1)
    ]
    for stat, name in enumerate(STATS)
]


def next_shop(players: int, since: int) -> int:
    """The first round, from this one on, that begins with a shop."""
    shop = interval = players + 3
    while shop < since:
        interval += 1
        shop += interval
    return shop


def open_shop(state: State) -> None:
    state.announce("shop", f"The Alchemist arrives with {SOUL_POINTS} Soul Points for each hero.")
    state.baskets = [[0] * len(STATS) for _ in state.heroes]
    for seat, hero in enumerate(state.heroes):
        if hero.meditations < MEDITATIONS:
            hero.meditations += 1
        hero.ability.on_shop(state, seat)
    mimics = [seat for seat, hero in enumerate(state.heroes) if hero.card.power.chosen_again]
    state.push(Shop(tuple(range(len(state.heroes)))), CloseShop(), *map(ChooseAbility, mimics))


@functools.lru_cache(maxsize=4096)
def _on_sale(*basket: int) -> list[Choice]:
    left = SOUL_POINTS - sum(basket)
    return [
        choice
        for wares, bought in zip(_WARES, basket, strict=True)
        for choice in wares[: min(left, MOST_PER_STAT - bought)]
    ]


class Shop(Poll, frozen=True):
    apart = True

    def prompt(self, state: State) -> str:
        return f"Spend {SOUL_POINTS} Soul Points in all, at most {MOST_PER_STAT} on any one stat."

    def choices(self, state: State, seat: int) -> list[Choice]:
        return _on_sale(*state.baskets[seat])

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        basket = state.baskets[seat]
        left = SOUL_POINTS - sum(basket)
        return {
            name: f"{name} can rise by {min(left, MOST_PER_STAT - bought)} more in this shop."
            for name, bought in zip(STATS, basket, strict=True)
        }

    def asks_again(self, choice: Choice) -> bool:
        return True

    def answer(self, state: State, seat: int, choice: Choice) -> None:
        stat, points = divmod(choice.index, 10)
        basket = state.baskets[seat]
        basket[stat] += points
        state.heroes[seat].stats[stat] += points
        if sum(basket) == SOUL_POINTS:
            bought = [f"{n} {name}" for name, n in zip(STATS, basket, strict=True) if n]
            state.say("shop", seat, f"buys {', '.join(bought)}")


class CloseShop(Step, frozen=True):
    def run(self, state: State) -> None:
        state.baskets = []
