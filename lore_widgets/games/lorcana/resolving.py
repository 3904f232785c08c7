"""Running an ability's program, an instruction at a time."""

import functools
from typing import Any

from msgspec.structs import replace

from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.language import Amount, Condition, Instruction, Who
from lore_widgets.games.lorcana.state import Departed, Frame, Piece, State

_SAME = do.Refer("same")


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


def go_on(state: State, frame: Frame, over: int = 0, **changes: Any) -> None:
    place = frame.place + 1 + over
    if place < frame.stop:
        state.stack.append(Resolve(replace(frame, place=place, **changes)))


def select(state: State, frame: Frame, ids: tuple[int, ...]) -> None:
    go_on(state, frame, selected=ids, before=frame.selected)


def having_taken(state: State, frame: Frame, *cards: Card) -> Frame:
    return replace(frame, taken=(*frame.taken, *cards)) if state.revision >= 2 else frame


def skip(state: State, frame: Frame, length: int) -> None:
    """Pass over what is declined or does not apply. A card that it would select is then none."""
    skipped = frame.ability.meaning.program[frame.place + 1 :][:length]
    keeps = state.revision >= 2 and not any(map(_selects, skipped))
    taken = () if any(isinstance(each, do.Pick) for each in skipped) else frame.taken
    go_on(state, frame, length, selected=frame.selected if keeps else (), done=0, taken=taken)


def _selects(instruction: Instruction) -> bool:
    if isinstance(instruction, do.Pick):
        return "play" in instruction.to
    return isinstance(instruction, do.Choose | do.Every | do.Refer) and instruction != _SAME


def measure(state: State, frame: Frame, amount: Amount) -> int:
    match amount.per:
        case "done":
            found = frame.done
        case "counted":
            found = frame.counted
        case "taken":
            found = sum(stats.fits(state, amount.who, card, frame.side) for card in frame.taken)
        case "selected" | "subject" | "singers":
            ids = (frame.subject,) if amount.per == "subject" else getattr(frame, amount.per)
            pieces = filter(None, (_as_last_seen(state, each) for each in ids))
            found = sum(
                stats.matches(state, amount.who, p, frame.side, frame.source) for p in pieces
            )
        case per:
            source = frame.subject if per == "shifted" else frame.source
            return stats.count(state, amount, frame.side, source)
    return amount.times * found


def _as_last_seen(state: State, piece_id: int) -> Piece | None:
    gone = state.recall(piece_id)
    if not isinstance(gone, Departed):
        return gone
    under = (gone.card,) * gone.figures["under"]
    return Piece(gone.id, gone.card, gone.side, damage=gone.figures["damage"], under=under)


def is_met(state: State, frame: Frame, condition: Condition) -> bool:
    found = measure(state, frame, condition.amount)
    return condition.least <= found <= condition.most and all(
        is_met(state, frame, each) for each in condition.also
    )


def specific(state: State, frame: Frame, who: Who) -> Who:
    """A description that compares with another card, with that card's name or figure put in."""
    if not (like := who.like):
        return who
    other = state.recall(frame.source if like.of == "this" else next(iter(frame.selected), 0))
    if like.of == "named" or not other:
        return replace(who, names=frozenset({frame.named}))
    if like.trait == "name":
        return replace(who, names=other.card.names)
    most = stats.last_figure(state, other.id, like.trait) + like.plus
    return replace(who, bounds=(*who.bounds, (like.trait, 0, most)))


def ask(state: State, decision: Decision) -> None:
    """The villain always takes the first choice."""
    if decision.seat == state.villain:
        decision.answer(state, decision.choices(state)[0])
    else:
        state.stack.append(decision)
