"""Fate Dice and Difficulty: the Reader's roll, and the secret target that comes of it."""

import functools

from lore_widgets.core.log import Entry
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.pavel import dice
from lore_widgets.games.pavel.pack import Pack
from lore_widgets.games.pavel.state import State

VARIANCE = (-1, 0, 1)
_ROLL = [Choice("roll", "Roll Fate", "fate")]
_BEGIN = [Choice("begin", "Begin the mission", "mission")]


class RollFate(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Read the mission aloud, and roll Fate."

    def choices(self, state: State) -> list[Choice]:
        return _ROLL

    def answer(self, state: State, choice: Choice) -> None:
        dice.roll(state, self.seat, dice.FATE, SetTarget())


class SetTarget(Step, frozen=True):
    def run(self, state: State) -> None:
        mission = state.current
        mission.fate = state.die.face
        hard = mission.hard
        target = mission.card.hard if hard else mission.card.easy
        if state.options.variance:
            target = max(1, target + state.chance.roll("variance", VARIANCE))
        mission.target = target
        state.revealed = True
        state.log += _entries(hard, mission.glory, state.reader, target)
        for seat, ability in state.listeners["on_mission"]:
            ability.on_mission(state, seat)
        if state.options.briefing:
            state.push(Briefing(state.reader))


@functools.lru_cache(maxsize=1024)
def _entries(hard: bool, glory: int, reader: int, target: int) -> tuple[Entry, Entry]:
    return (
        Entry("fate", None, f"It is {'hard' if hard else 'easy'}: {glory} Glory."),
        Entry("target", reader, f"The target is {target}.", only_for=(reader,)),
    )


class Briefing(Decision, frozen=True):
    private = True

    def prompt(self, state: State) -> str:
        return "The Reader looks at the secret target."

    def choices(self, state: State) -> list[Choice]:
        return _BEGIN

    def answer(self, state: State, choice: Choice) -> None:
        """Seeing it was the whole point."""


def likely_targets(state: State) -> list[int]:
    """Equally likely targets, in order, for somebody who knows the deck but not this card."""
    mission = state.current
    targets = _targets(state.pack, mission.card.group, mission.hard, state.options.variance)
    return [target for target in targets if target >= mission.floor]


@functools.lru_cache(maxsize=32)
def _targets(pack: Pack, group: bool, hard: bool, variance: bool) -> list[int]:
    return sorted(
        max(1, (card.hard if hard else card.easy) + shift)
        for card in (pack.group if group else pack.regular)
        for shift in (VARIANCE if variance else (0,))
    )
