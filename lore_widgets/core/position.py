"""A game with no past: a state, and the moves on offer in it."""

from typing import Any, Generic

import msgspec

from lore_widgets.core import asking
from lore_widgets.core.errors import EndlessEffect
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.state import S
from lore_widgets.core.steps import AskingStep, Poll

MOST_STEPS_PER_MOVE = 5_000


class Position(Generic[S]):
    """Runs a state's steps until one needs an answer, and numbers the moves that answer it."""

    __slots__ = ("_clock", "_offered", "_state")

    def __init__(self, state: S, clock: int = 0, decisions: dict[int, int] | None = None) -> None:
        self._state = state
        self._clock = clock
        self._offered: asking.Offered = {}
        self._advance(decisions)

    @property
    def state(self) -> S:
        """All of it, secrets included. Only a move may change it."""
        return self._state

    @property
    def asked(self) -> AskingStep | None:
        """The step that waits for an answer, or None once the game is over."""
        return asking.question(self._state) if self._offered else None

    def same_move(self, move: Move) -> Move | None:
        """The move on offer that makes the same choice, whatever its decision's number."""
        return next((each for each in self._offered.get(move.seat, ()) if each.repeats(move)), None)

    def resolve(self, move: Move) -> Played:
        """Carry out a move that is known to be on offer. ``Game.play`` checks it and records it."""
        state = self._state
        chance = state.chance
        draws = chance.draws
        chance.rolls, state.revealed = (), False
        self._clock += 1
        step: Any = state.stack.pop()
        if step.asks == "one":
            step.answer(state, move.choice)
            self._advance(None)
        elif step.apart:
            self._answer_apart(step, move)
        else:
            self._answer_poll(step, move)
        return Played(move, chance.rolls, state.revealed or chance.draws != draws)

    def _advance(self, decisions: dict[int, int] | None) -> None:
        """Run steps until one needs an answer. Seats in ``decisions`` keep those numbers."""
        state = self._state
        stack = state.stack
        budget = MOST_STEPS_PER_MOVE
        while stack:
            step: Any = stack[-1]
            asks = step.asks
            if asks is None:
                if not (budget := budget - 1):
                    raise EndlessEffect(f"Card effects repeat without end: {state.log[-1].text}")
                stack.pop().run(state)
                continue
            if asks == "one":
                if choices := step.choices(state):
                    seat, number, moves = step.seat, self._clock, []
                    for choice in choices:  # Quicker than a comprehension, on Python 3.11.
                        moves.append(Move(seat, number, choice))
                    self._offered = {seat: moves}
                    return
            elif offered := self._poll(step, decisions or {}):
                self._offered = offered
                return
            else:
                decisions = None
            stack.pop()
        self._offered = {}

    def _poll(self, poll: Poll, decisions: dict[int, int]) -> asking.Offered:
        return {
            seat: moves
            for seat in poll.seats
            if (moves := self._moves_in(poll, seat, decisions.get(seat, self._clock)))
        }

    def _moves_in(self, poll: Poll, seat: int, decision: int) -> list[Move]:
        return [Move(seat, decision, choice) for choice in poll.choices(self._state, seat)]

    def _answer_apart(self, poll: Poll, move: Move) -> None:
        seat, offered = move.seat, self._offered.copy()
        poll.answer(self._state, seat, move.choice)
        if poll.asks_again(move.choice) and (moves := self._moves_in(poll, seat, self._clock)):
            offered[seat] = moves
        else:
            del offered[seat]
        if offered:
            self._state.stack.append(msgspec.structs.replace(poll, seats=tuple(offered)))
            self._offered = offered
        else:
            self._advance(None)

    def _answer_poll(self, poll: Poll, move: Move) -> None:
        """The other seats go on waiting under their old numbers, so their answers still count."""
        others = self._decisions()
        again = poll.asks_again(move.choice)
        if seats := tuple(seat for seat in others if again or seat != move.seat):
            self._state.push(msgspec.structs.replace(poll, seats=seats))
        poll.answer(self._state, move.seat, move.choice)
        del others[move.seat]
        self._advance(others)

    def _decisions(self) -> dict[int, int]:
        return {seat: moves[0].decision for seat, moves in self._offered.items()}
