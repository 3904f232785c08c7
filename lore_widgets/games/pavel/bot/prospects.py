"""What a hero's stats and cards may yet be worth, in Glory."""

import math

from lore_widgets.bots.softmax import softmax
from lore_widgets.games.pavel.actives import SystemOverride
from lore_widgets.games.pavel.state import Hero, State

POINT = 0.25
"""The first point of a stat, with plenty of the game to come."""
PLENTY = 12
"""Each further point is worth less, and hardly anything once a stat is well past this."""
TAVERN_CARD, ABILITY_USE = 0.7, 0.3
LONG_WAY = 5
"""From this many rounds before the end, what is saved has ever less chance of being spent."""
TIEBREAK = 0.02


def rounds_left(state: State) -> float:
    return state.rounds - state.round + 1 - (state.reader + 1) / len(state.heroes)


def future(state: State) -> float:
    """From 1 early on to almost 0 at the end, when stats only break ties."""
    return max(TIEBREAK, min(1, rounds_left(state) / LONG_WAY))


def stat_worth(points: int) -> float:
    return POINT * PLENTY * (1 - math.exp(-max(0, points) / PLENTY))


def worth(state: State, hero: Hero) -> float:
    stats = math.fsum(map(stat_worth, hero.stats))
    if hero.uses and isinstance(hero.ability, SystemOverride):
        stats = stats / 2 + math.fsum(map(stat_worth, hero.card.stats))
    tricks = TAVERN_CARD * (len(hero.hand) + hero.doubled) + ABILITY_USE * (hero.uses or 0)
    return hero.glory + future(state) * (stats + tricks)


def winning_chances(state: State) -> list[float]:
    worths = [worth(state, hero) for hero in state.heroes]
    doubt = math.sqrt(0.5 + 2 * rounds_left(state))
    return softmax(worths, doubt)
