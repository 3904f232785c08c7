"""Running an ability's program, an instruction at a time."""

import functools
from typing import Any

from msgspec.structs import replace

from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import stats
from lore_widgets.games.lorcana.language import Amount, Instruction
from lore_widgets.games.lorcana.state import Frame, State


class Resolve(Step, frozen=True):
    frame: Frame

    def run(self, state: State) -> None:
        frame = self.frame
        if frame.place < frame.stop and not (
            state.sides[frame.owner].out or state.sides[frame.side].out
        ):
            instruction = frame.ability.meaning.program[frame.place]
            carry_out.registry[type(instruction)](instruction, state, frame)


@functools.singledispatch
def carry_out(instruction: Instruction, state: State, frame: Frame) -> None:
    """Each kind of instruction registers its own, which ends by calling ``go_on``."""
    raise NotImplementedError(instruction)


def go_on(state: State, frame: Frame, skip: int = 0, **changes: Any) -> None:
    place = frame.place + 1 + skip
    if place < frame.stop:
        state.stack.append(Resolve(replace(frame, place=place, **changes)))


def select(state: State, frame: Frame, ids: tuple[int, ...]) -> None:
    go_on(state, frame, selected=ids, before=frame.selected)


def measure(state: State, frame: Frame, amount: Amount) -> int:
    if amount.per == "done":
        return amount.times * frame.done
    source = frame.subject if amount.per == "shifted" else frame.source
    return stats.count(state, amount, frame.side, source)


def ask(state: State, decision: Decision) -> None:
    """The villain always takes the first choice."""
    if decision.seat == state.villain:
        decision.answer(state, decision.choices(state)[0])
    else:
        state.stack.append(decision)
