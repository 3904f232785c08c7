"""Whether a price can be paid in full: an ability's cost, or the first half of "this to that"."""

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.choosing import candidates
from lore_widgets.games.lorcana.language import Program
from lore_widgets.games.lorcana.picking import pickable
from lore_widgets.games.lorcana.state import Frame, State


def price_in(program: Program, offered: int) -> Program:
    """The part of an offer, the first instructions here, that a later "if you do" hangs on."""
    for place, instruction in enumerate(program[: offered + 1]):
        if isinstance(instruction, do.If) and instruction.condition.amount.per == "done":
            return program[:place]
        if isinstance(instruction, do.Governing | do.Modes):
            break
    return ()


def can_pay(state: State, frame: Frame, price: Program, *, peek: bool = False) -> bool:
    """Without ``peek`` only the size of a hand counts, so that the answer gives nothing away."""
    return all(_can(state, frame, instruction, peek) for instruction in price)


def _can(state: State, frame: Frame, instruction: do.Instruction, peek: bool) -> bool:
    own = state.sides[frame.side]
    match instruction:
        case do.PayInk(count):
            return count <= own.ready_ink + own.drops
        case do.Refer("this") | do.Reclaim("in play"):
            return bool(state.find(frame.source))
        case do.FromDeck(count, "discard"):
            return count <= len(own.deck)
        case do.Choose(optional=False, apart=False) if not instruction.who.like:
            return instruction.count <= len(candidates(state, frame, instruction))
        case do.Pick("hand" | "discard", optional=False) if instruction.count != do.ANY_NUMBER:
            hidden = instruction.zone == "hand" and not peek
            return instruction.count <= len(
                own.hand if hidden else pickable(state, frame, instruction)
            )
    return True
