"""Group Missions: the vote, the contributions and the last gamble."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Poll, Step
from lore_widgets.games.pavel import dice
from lore_widgets.games.pavel.challenges import (
    Bid,
    affinity,
    conclude,
    enlist,
    fail,
    open_bids,
    show,
    win,
)
from lore_widgets.games.pavel.deck import discard_unwon
from lore_widgets.games.pavel.state import Effort, State

PENALTY = 3
_VOTES = [Choice("vote", "Join", "yes", 1), Choice("vote", "Sit out", "no", 0)]
_LAST_CHANCE = [Choice("roll", "Gamble on a die", "gamble"), Choice("pass", "Give up", "pass")]


def call_vote(state: State) -> None:
    drafted = state.current.drafted
    state.challenger = None
    voters = state.left_of_reader()
    if drafted:
        voters = tuple(seat for seat in voters if seat not in drafted)
    state.push(Vote(voters), CountVotes())


class Vote(Poll, frozen=True):
    private = apart = True

    def prompt(self, state: State) -> str:
        glory = state.current.glory
        return f"Will you join? Each member wins {glory} Glory, or loses {PENALTY} of every stat."

    def choices(self, state: State, seat: int) -> list[Choice]:
        return _VOTES

    def answer(self, state: State, seat: int, choice: Choice) -> None:
        state.current.votes[seat] = bool(choice.index)
        state.say("vote", seat, "votes")


class CountVotes(Step, frozen=True):
    def run(self, state: State) -> None:
        mission = state.current
        votes, mission.votes = mission.votes, {}
        mission.members = tuple([seat for seat in state.left_of_reader() if votes.get(seat, True)])
        state.revealed = True
        if not mission.members:
            state.announce("group", "Nobody joins.")
            discard_unwon(state)
            return
        names = ", ".join([state.names[seat] for seat in mission.members])
        state.announce("group", f"The group: {names}.")
        state.push(Contribute(mission.members), PoolPoints())
        enlist(state, mission.members)
        for seat, ability in state.listeners["on_group"]:
            ability.on_group(state, seat)


class Contribute(Bid, frozen=True):
    def prompt(self, state: State) -> str:
        return "Each member of the group makes a sealed contribution."


class PoolPoints(Step, frozen=True):
    def run(self, state: State) -> None:
        mission = state.current
        efforts, totals = zip(*open_bids(state), strict=True)
        if sum(totals) >= mission.target:
            _settle(state, efforts, won=True)
            return
        mission.floor = sum(effort.points + effort.bonus for effort in efforts) + 1
        show(state, "group", efforts, pending=True)
        state.announce("group", "The group falls short.")
        state.push(LastGamble(mission.members[0], efforts))


class LastGamble(Decision, frozen=True):
    efforts: tuple[Effort, ...]

    def prompt(self, state: State) -> str:
        return "The group has fallen short. A die added to its total may yet save it."

    def choices(self, state: State) -> list[Choice]:
        return _LAST_CHANCE

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "roll":
            dice.roll(state, self.seat, "the last gamble", AddDie(self.efforts))
        else:
            _settle(state, self.efforts, won=False)


class AddDie(Step, frozen=True):
    efforts: tuple[Effort, ...]

    def run(self, state: State) -> None:
        mission = state.current
        total = face = state.die.face
        for effort in self.efforts:
            total += effort.points + effort.bonus + affinity(state, effort.seat, mission.card)
        state.revealed = True
        _settle(state, self.efforts, won=total >= mission.target, gamble=face)


def _settle(
    state: State, efforts: tuple[Effort, ...], *, won: bool, gamble: int | None = None
) -> None:
    if won:
        glory = state.current.glory
        efforts = tuple([win(state, effort, glory, refund=0) for effort in efforts])
    else:
        for effort in efforts:
            fail(state, effort)
            state.heroes[effort.seat].gain_all(-PENALTY)
        state.announce("group", f"Each member loses {PENALTY} of every stat.")
    conclude(state, "group", efforts, gamble)
