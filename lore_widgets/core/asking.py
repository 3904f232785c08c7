"""Putting the waiting question to a seat, and explaining why an answer will not do."""

from msgspec.structs import replace

from lore_widgets.core.errors import IllegalMove, MalformedMove, StaleMove
from lore_widgets.core.moves import Move
from lore_widgets.core.state import GameState
from lore_widgets.core.steps import AskingStep, Poll
from lore_widgets.core.views import OfferedMove, Prompt
from lore_widgets.core.words import listed

Offered = dict[int, list[Move]]
"""The legal moves of each waiting seat."""


def question(state: GameState) -> AskingStep:
    step = state.stack[-1]
    assert isinstance(step, AskingStep)
    return step


def same_poll(one: GameState, other: GameState) -> bool:
    """Whether both wait on the same question for several seats, whoever has yet to answer it."""
    first, second = question(one), question(other)
    if not (isinstance(first, Poll) and isinstance(second, Poll)):
        return False
    return replace(first, seats=second.seats) == second


def waiting_names(state: GameState, offered: Offered) -> str:
    return listed(state.names[seat] for seat in offered)


def prompt(state: GameState, offered: Offered, seat: int | None) -> Prompt | None:
    """Everyone may read the question. Only a seat that is asked gets moves and refusals."""
    if not offered:
        return None
    asked = question(state)
    moves = [] if seat is None else offered.get(seat, [])
    return {
        "kind": type(asked).__name__,
        "text": asked.prompt(state),
        "private": asked.private,
        "moves": [*map(_listed, moves)],
        "refusals": _refusals(state, asked, moves) if moves else {},
    }


def refusal(
    state: GameState, offered: Offered, seat: int, decision: int, verb: str, target: str
) -> IllegalMove:
    """The error for a move that is not on offer."""
    if not offered:
        return IllegalMove("The game is over.")
    if seat not in range(len(state.names)):
        return MalformedMove(f"There is no seat {seat} at this table.")
    if seat not in offered:
        waiting = waiting_names(state, offered)
        return StaleMove(f"It is not {state.names[seat]}'s decision: waiting for {waiting}.")
    if decision != offered[seat][0].decision:
        return StaleMove("That move answers another decision: the game has moved on.")
    reasons = _refusals(state, question(state), offered[seat])
    on_offer = any(move.target == target for move in offered[seat])
    reason = reasons.get(f"{verb} {target}")
    if not (reason or on_offer):
        reason = reasons.get(target) or reasons.get(target.partition(":")[0])
    return IllegalMove(reason or f"That move ({verb:.30}) is not on offer now.")


def _refusals(state: GameState, asked: AskingStep, moves: list[Move]) -> dict[str, str]:
    reasons = asked.refusals(state, moves[0].seat).copy()
    for move in moves if reasons else ():
        choice = move.choice
        reasons.pop(choice.target, None)
        reasons.pop(f"{choice.verb} {choice.target}", None)
    return reasons


def _listed(move: Move) -> OfferedMove:
    choice = move.choice
    return {
        "seat": move.seat,
        "decision": move.decision,
        "verb": choice.verb,
        "target": choice.target,
        "label": choice.label,
    }
