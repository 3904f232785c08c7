"""Provisions and boons. Each change gives the number that there was room or stock for."""

from lore_widgets.games.realm.state import Figure, State, Team
from lore_widgets.games.realm.terms import LOYAL


def store(state: State, side: int, provisions: int) -> int:
    team = state.teams[side]
    stored = min(provisions, max(0, state.pack.limits.most_provisions - team.provisions))
    team.provisions += stored
    return stored


def take_provisions(state: State, side: int, most: int) -> int:
    taken = min(most, state.teams[side].provisions)
    state.teams[side].provisions -= taken
    return taken


def may_earn(state: State, side: int) -> bool:
    return side != LOYAL or state.teams[LOYAL].provisions > 0


def earn(state: State, side: int, keeper: Figure | Team, boons: int) -> int:
    if boons and not may_earn(state, side):
        state.tell("boon", "With no provisions in the kingdom, the Loyals earn no boons.")
        return 0
    earned = min(boons, max(0, state.pack.limits.most_boons - keeper.boons))
    keeper.boons += earned
    return earned
