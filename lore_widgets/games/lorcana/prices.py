"""Whether a price can be paid in full: an ability's cost, or the first half of "this to that"."""

from itertools import pairwise

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.choosing import candidates
from lore_widgets.games.lorcana.language import Program
from lore_widgets.games.lorcana.picking import pickable
from lore_widgets.games.lorcana.state import Frame, State


def price_in(program: Program, offered: int) -> Program:
    """The part of an offer, the first instructions here, that a later "if you do" hangs on."""
    for place, instruction in enumerate(program[: offered + 1]):
        if isinstance(instruction, do.If) and instruction.condition.amount.per == "done":
            return _known_beforehand(program[:place])
        if isinstance(instruction, do.Governing | do.Modes):
            break
    return ()


def _known_beforehand(price: Program) -> Program:
    """A card that is drawn as part of a price can then be discarded as the rest of it."""
    brings_cards = do.Draw | do.FromDeck | do.Send | do.Reclaim
    return tuple(
        each
        for place, each in enumerate(price)
        if not (
            isinstance(each, do.Pick) and any(isinstance(i, brings_cards) for i in price[:place])
        )
    )


def can_pay(state: State, frame: Frame, price: Program, *, peek: bool = False) -> bool:
    """Without ``peek`` only the size of a hand counts, so that the answer gives nothing away."""
    source = state.find(frame.source)
    if source and source.exerted and (do.Refer("this"), do.Exert()) in pairwise(price):
        return False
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
