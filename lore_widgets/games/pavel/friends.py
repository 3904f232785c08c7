"""Challenge a Friend: sealed bids against the one target, and a follow-up card for the rest."""

from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.challenges import Bid, conclude, enlist, fail, open_bids, total, win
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
        efforts = open_bids(state)
        winners = [effort for effort in efforts if total(state, effort) >= mission.target]
        glory = mission.glory + (SOLE_WINNER if len(winners) == 1 else 0)
        settled = [win(state, e, glory) if e in winners else fail(state, e) for e in efforts]
        if rest := [seat for seat in state.left_of_reader() if seat not in mission.members]:
            state.push(Draw(tuple(rest), follow_up=True))
        conclude(state, "duel", tuple(settled))
