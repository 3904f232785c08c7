"""Joining and editing programs, so that every instruction goes on governing what it did."""

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Condition, Instruction, Program


def follows(instruction: Instruction) -> bool:
    """Whether it does nothing once a choice before it is declined."""
    return isinstance(instruction, do.OnSelection) or instruction == do.Refer("they")


def provided(condition: Condition, body: Program) -> Program:
    return do.If(condition, len(body)), *body


def either(condition: Condition, body: Program, otherwise: Program) -> Program:
    return *provided(condition, (*body, do.Else(len(otherwise)))), *otherwise


def spliced(program: Program, place: int, new: Program) -> Program:
    """With some instructions in the place of one."""
    before = (
        replace(each, length=each.length + len(new) - 1)
        if isinstance(each, do.Governing) and at + each.length >= place
        else each
        for at, each in enumerate(program[:place])
    )
    return *before, *new, *program[place + 1 :]


def others_act_last(program: Program) -> bool:
    """Whether it ends with something that other players carry out."""
    return any(
        isinstance(each, do.Players) and at + each.length == len(program) - 1
        for at, each in enumerate(program)
    )


def then_you(program: Program, body: Program, condition: Condition | None = None) -> Program:
    """As each of those players finishes, the ability's own player acts on what they did."""
    yours = (do.Players("you", len(body)), *body)
    ending = provided(condition, yours) if condition else yours
    return spliced(program, len(program) - 1, (program[-1], *ending))
