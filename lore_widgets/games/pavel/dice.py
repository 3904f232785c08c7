"""Every roll in the game passes through here: loaded dice, rerolls and those who watch."""

from lore_widgets.core.log import Entry
from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.powers import Power
from lore_widgets.games.pavel.state import Die, State

FACES = (1, 2, 3, 4, 5, 6)
FATE = "Fate"


def roll(state: State, seat: int, purpose: str, then: Step) -> None:
    """``then`` finds the face that the die came to rest on in ``state.die``."""
    state.push(DieSettles(), then)
    _throw(state, seat, purpose)


def roll_for(state: State, seat: int, power: Power) -> None:
    roll(state, seat, power.name, PowerRolled(seat, power))


def reroll(state: State) -> None:
    """Whoever was still to be asked about the old face is asked about the new one instead."""
    while not isinstance(state.stack[-1], DieSettles):
        state.stack.pop()
    _throw(state, state.die.seat, state.die.purpose)


def _throw(state: State, seat: int, purpose: str) -> None:
    heroes = state.heroes
    if face := heroes[seat].loaded:
        heroes[seat].loaded = 0
        how = " with a cursed die" if face == 1 else " with a lucky die"
    else:
        face, how = state.chance.roll("fate" if purpose == FATE else "die", FACES), ""
    state.die = Die(state.die.number + 1, seat, face, purpose)
    state.revealed = True
    text = f"{state.names[seat]} rolls {face} for {purpose}{how}."
    state.log.append(Entry("roll", seat, text, "", {"face": face}))
    for watcher in range(len(heroes) - 1, -1, -1):  # The last to push is the first to be asked.
        heroes[watcher].ability.on_roll(state, watcher)


class DieSettles(Step, frozen=True):
    def run(self, state: State) -> None:
        face = state.die.face
        for seat, hero in enumerate(state.heroes):
            hero.ability.on_settle(state, seat, face)


class PowerRolled(Step, frozen=True):
    seat: int
    power: Power

    def run(self, state: State) -> None:
        self.power.rolled(state, self.seat, state.die.face)


class RollFor(Step, frozen=True):
    """A roll that waits for the ones before it."""

    seat: int
    power: Power

    def run(self, state: State) -> None:
        roll_for(state, self.seat, self.power)
