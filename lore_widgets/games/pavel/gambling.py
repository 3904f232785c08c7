"""Dice Gambling: staking Glory on a die, once in a Challenger's turn."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.pavel import dice
from lore_widgets.games.pavel.state import State

STAKES = [Choice("gamble", f"Gamble {n} Glory", f"stake:{n}", n) for n in range(1, 6)]


def gamble(state: State, seat: int, stake: int) -> None:
    state.gambled = True
    dice.roll(state, seat, f"a stake of {stake} Glory", PayOut(seat, stake))


class PayOut(Step, frozen=True):
    seat: int
    stake: int

    def run(self, state: State) -> None:
        won = state.die.face > 3
        state.heroes[self.seat].glory += self.stake if won else -self.stake
        state.say("gamble", self.seat, f"{'gains' if won else 'loses'} {self.stake} Glory")
