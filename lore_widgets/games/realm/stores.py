"""Provisions and boons."""

from lore_widgets.games.realm.state import Figure, State, Team
from lore_widgets.games.realm.terms import LOYAL


def store(state: State, side: int, provisions: int) -> None:
    team = state.teams[side]
    room = max(0, state.pack.limits.most_provisions - team.provisions)
    team.provisions += min(room, provisions)


def take_provisions(state: State, side: int, most: int) -> int:
    taken = min(most, state.teams[side].provisions)
    state.teams[side].provisions -= taken
    return taken


def may_earn(state: State, side: int) -> bool:
    return side != LOYAL or state.teams[LOYAL].provisions > 0


def earn(state: State, side: int, keeper: Figure | Team, boons: int) -> None:
    if may_earn(state, side):
        keeper.boons += min(boons, max(0, state.pack.limits.most_boons - keeper.boons))
    elif boons:
        state.tell("boon", "With no provisions in the kingdom, the Loyals earn no boons.")
