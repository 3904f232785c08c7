"""Every roll in the game passes through here: loaded dice, rerolls and those who watch."""

import functools

from lore_widgets.core.log import Entry
from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.aiming import React
from lore_widgets.games.pavel.powers import Power
from lore_widgets.games.pavel.state import Die, State

FACES = (1, 2, 3, 4, 5, 6)
FATE = "Fate"


def roll(state: State, seat: int, purpose: str, then: Step) -> None:
    """``then`` finds the face that the die came to rest on in ``state.die``."""
    state.stack.append(then)
    if state.listeners["on_settle"]:
        state.stack.append(DieSettles())
    _throw(state, seat, purpose)


def roll_for(state: State, seat: int, power: Power) -> None:
    roll(state, seat, power.name, PowerRolled(seat, power))


def reroll(state: State) -> None:
    """Whoever was still to be asked about the old face is asked about the new one instead."""
    while isinstance(state.stack[-1], React):
        state.stack.pop()
    _throw(state, state.die.seat, state.die.purpose)


def _throw(state: State, seat: int, purpose: str) -> None:
    hero = state.heroes[seat]
    if face := hero.loaded:
        hero.loaded = 0
        loaded = True
    else:
        face, loaded = state.chance.roll("fate" if purpose == FATE else "die", FACES), False
    state.die = Die(state.die.number + 1, seat, face, purpose)
    state.revealed = True
    state.log.append(_entry(seat, state.names[seat], face, purpose, loaded))
    for watcher, ability in state.listeners["on_roll"]:
        ability.on_roll(state, watcher)


@functools.lru_cache(maxsize=1024)
def _entry(seat: int, name: str, face: int, purpose: str, loaded: bool) -> Entry:
    how = f" with a {'cursed' if face == 1 else 'lucky'} die" if loaded else ""
    return Entry("roll", seat, f"{name} rolls {face} for {purpose}{how}.", "", {"face": face})


class DieSettles(Step, frozen=True):
    def run(self, state: State) -> None:
        for seat, ability in state.listeners["on_settle"]:
            ability.on_settle(state, seat, state.die.face)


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
