"""Quick judgements of a duel, before the dice and after."""

import math

from msgspec.structs import replace

from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.foresight import duel_chances, duels_after, free_powers
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.strength import reckon
from lore_widgets.games.lore.terms import TRAITS

_SUCCESS = {"win": 1.0, "tie": 0.4, "lose": 0.0}


def rough_odds(state: State, duel: Duel) -> tuple[float, float]:
    """The chances of a win and of a tie, from three reckonings where exact odds take nine."""
    if free_powers(state, duel.seat):
        odds = duel_chances(state, duel)
        return float(odds.win), float(odds.tie)
    supposed = replace(state, duel=duel)
    mine, theirs = {}, {}
    for trait in TRAITS:
        duel.roll = duel.monster_roll = trait
        hero, monster, _ = reckon(supposed, duel)
        mine[trait], theirs[trait] = hero[-1][1], monster[-1][1]
    foes = [theirs[face] for face in state.pack.monster_die]
    margins = [mine[face] - foe for face in state.pack.dueling_die for foe in foes]
    wins = len([margin for margin in margins if margin > 0])
    return wins / len(margins), margins.count(0) / len(margins)


def success(state: State, duel: Duel) -> float:
    """How well the dice as they lie serve the challenger, from 0 to 1."""
    return _SUCCESS[reckon(replace(state, duel=duel), duel).outcome]


def swing(state: State, effect: Effect, seat: int | None = None) -> float:
    """How much a seat's effect would add to the success of the duel under way, if there is one.

    The seat is the dueler's, unless another is given.
    """
    duel = state.duel
    if not duel or not duel.roll:
        return 0
    spread = duels_after(state, duel.seat if seat is None else seat, duel, effect)
    return math.fsum(
        float(chance) * (success(state, each) - success(state, duel)) for chance, each in spread
    )
