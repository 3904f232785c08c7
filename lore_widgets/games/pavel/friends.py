"""Challenge a Friend: sealed bids against the one target, and a follow-up card for the rest."""

from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.challenges import Bid, conclude, enlist, fail, open_bids, win
from lore_widgets.games.pavel.deck import Draw
from lore_widgets.games.pavel.state import State

SOLE_WINNER = 1


def challenge(state: State, seat: int, friend: int) -> None:
    state.current.members = (seat, friend)
    state.say("duel", seat, f"challenges {state.names[friend]}")
    state.push(Bid((seat, friend)), SettleDuel())
    enlist(state, (friend,))


class SettleDuel(Step, frozen=True):
    def run(self, state: State) -> None:
        mission = state.current
        (first, first_total), (second, second_total) = open_bids(state)
        first_won, second_won = first_total >= mission.target, second_total >= mission.target
        glory = mission.glory + (SOLE_WINNER if first_won != second_won else 0)
        first = win(state, first, glory) if first_won else fail(state, first)
        second = win(state, second, glory) if second_won else fail(state, second)
        if rest := [seat for seat in state.left_of_reader() if seat not in mission.members]:
            state.push(Draw(tuple(rest), follow_up=True))
        conclude(state, "duel", (first, second))
