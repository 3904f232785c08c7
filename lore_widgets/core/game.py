"""A game in progress: it offers moves, checks them and runs the steps that follow."""

import os
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from lore_widgets.core import log, saves
from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import (
    EndlessEffect,
    IllegalMove,
    LoreError,
    MalformedMove,
    SetupError,
    StaleMove,
    suggest,
)
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.rules import Rules
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Decision, Poll, Question

MOST_STEPS_PER_MOVE = 5_000
LOG_IN_VIEW = 40


class Game:
    """Made by ``new_game`` or ``load_game``."""

    __slots__ = ("_clock", "_followers", "_history", "_offered", "_opening", "_rules", "_state")

    def __init__(self, rules: Rules[Any], state: GameState, save: saves.Save | None = None) -> None:
        self._rules = rules
        self._state = state
        self._followers: tuple[Callable[[], None], ...] = ()
        self._offered: dict[int, list[Move]] = {}
        self._clock: int = save.clock if save else 0
        self._history: list[Played] = save.history if save else []
        self._advance(save.decisions if save else None)
        self._opening: GameState = save.opening if save else state.copy()

    @property
    def name(self) -> str:
        """Which game this is, as given to ``new_game``."""
        return self._rules.name

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.names

    @property
    def waiting(self) -> list[int]:
        """The seats that have a decision to make."""
        return list(self._offered)

    @property
    def to_act(self) -> int | None:
        """The first waiting seat; None once the game is over."""
        for seat in self._offered:
            return seat
        return None

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def history(self) -> list[Move]:
        """The moves played so far, including those made in secret."""
        return [played.move for played in self._history]

    def moves(self, seat: int | None = None) -> list[Move]:
        """The legal moves of a seat, or of ``to_act``, in a stable order."""
        if seat is None:
            for moves in self._offered.values():
                return moves.copy()
            return []
        self._check_seat(seat)
        return list(self._offered.get(seat, ()))

    def play(self, move: Move) -> None:
        """Make one of the offered moves. Anything else raises ``IllegalMove``."""
        if type(move) is not Move:
            raise MalformedMove(f"{move!r:.60} is not a move. Play one of game.moves().")
        seat = move.seat
        if move not in self._offered.get(seat, ()):
            raise self._refusal(seat, move.decision, move.verb, move.target)

        state = self._state
        chance = state.chance
        draws, chance.rolls, state.revealed = chance.draws, (), False
        self._clock += 1
        step = state.stack.pop()
        if isinstance(step, Decision):
            step.answer(state, move.choice)
            self._advance(None)
        else:
            assert isinstance(step, Poll)
            self._answer_poll(step, move)
        self._history.append(Played(move, chance.rolls, state.revealed or chance.draws != draws))
        for follower in self._followers:
            follower()

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may see, ready for JSON. None is a spectator."""
        state = self._state
        return {
            "game": self.name,
            "players": list(state.names),
            "seat": seat,
            "waiting": self.waiting,
            "log": self.log(seat, LOG_IN_VIEW),
            "prompt": self._prompt(seat),
            "result": msgspec.to_builtins(state.result),
            **self._rules.view(state, seat),
        }

    def log(self, seat: int | None = None, last: int | None = None) -> list[dict[str, Any]]:
        """The log as a seat may read it: all of it, or its last entries."""
        if seat is not None:
            self._check_seat(seat)
        return log.read(self._state.log, seat, last)

    def copy(self) -> "Game":
        """An independent game with the same future dice."""
        twin = object.__new__(Game)
        twin._rules = self._rules
        twin._state = self._state.copy()
        twin._followers = ()
        twin._offered = self._offered
        twin._clock = self._clock
        twin._history = self._history.copy()
        twin._opening = self._opening
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def sample(self, seat: int | None, seed: int | str) -> "Game":
        """A game that looks the same from a seat, with new hidden cards, new dice and no past."""
        twin = self.copy()
        state = twin._state
        state.chance = Chance(f"sample {seed}")
        state.log = [
            entry for entry in state.log if entry.only_for is None or seat in entry.only_for
        ]
        self._rules.reshuffle_hidden(state, seat)
        twin._history = []
        twin._advance(self._decisions())
        twin._opening = state.copy()
        return twin

    def script(self, **rolls: Iterable[object]) -> None:
        """Fix the next rolls of the named dice: ``script(monster=["red"], dueling=["green"])``."""
        dice = self._rules.dice(self._state)
        script = []
        for die, wanted in rolls.items():
            if die not in dice:
                raise SetupError(f"There is no {die} die. {suggest(die, dice)}")
            faces = [str(face).casefold() for face in dice[die]]
            for face in map(str, [wanted] if isinstance(wanted, str) else wanted):
                if face.casefold() not in faces:
                    raise SetupError(f"The {die} die has no face {face}. {suggest(face, faces)}")
                script.append((die, faces.index(face.casefold())))
        self._state.chance.script += tuple(script)

    def at(self, moves: int) -> "Game":
        """A new game, as this one stood after that many moves."""
        if not 0 <= moves <= len(self._history):
            raise LoreError(f"This game has had {len(self._history)} moves, not {moves}.")
        past = Game(self._rules, self._opening.copy())
        chance = past._state.chance
        chance.script = tuple(roll for played in self._history for roll in played.rolls)
        for played in self._history[:moves]:
            again = [m for m in past.moves(played.move.seat) if m.choice == played.move.choice]
            if not again:
                raise LoreError("This game was begun under older rules, and cannot be replayed.")
            past.play(again[0])
        return past

    def can_undo(self, seat: int | None = None) -> bool:
        """Whether the last move revealed nothing and, if a seat is given, was that seat's."""
        if not self._history or self.result:
            return False
        last = self._history[-1]
        return not last.revealed and seat in (None, last.move.seat)

    def undo(self) -> None:
        """Take back the last move, unless it rolled a die or revealed a card."""
        if not self.can_undo():
            raise IllegalMove("Nothing to undo: dice rolls and revealed cards are final.")
        if self.at(len(self._history))._state.log != self._state.log:
            raise IllegalMove("That move was made under older rules, and cannot be undone.")
        past = self.at(len(self._history) - 1)._state
        past.chance.script = self._state.chance.script
        self._state = past
        self._history.pop()
        self._clock += 1  # Decision numbers are never reused, so a late click stays stale.
        self._advance(None)
        for follower in self._followers:
            follower()

    def follow(self, follower: Callable[[], None]) -> Callable[[], None]:
        """Call ``follower`` after every move and undo, until the returned function is called."""

        def unfollow() -> None:
            self._followers = tuple(each for each in self._followers if each is not follower)

        self._followers += (follower,)
        return unfollow

    def find_move(self, seat: int, decision: int, verb: str, target: str) -> Move:
        """The offered move that a view lists with these four values."""
        for move in self._offered.get(seat, ()):
            if (move.decision, move.verb, move.target) == (decision, verb, target):
                return move
        raise self._refusal(seat, decision, verb, target)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file, which is replaced whole or not at all."""
        saves.write(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        """The contents of a save file."""
        save = saves.Save(self._state, self._opening, self._history, self._clock, self._decisions())
        return saves.encode(self._rules, save)

    def __repr__(self) -> str:
        if self.result:
            status = self.result.reason
        else:
            waiting = " and ".join(self.players[seat] for seat in self._offered)
            status = f"Waiting for {waiting}: {self._question().prompt(self._state)}"
        return f"<{self._rules.title} for {', '.join(self.players)}. {status}>"

    def _advance(self, decisions: dict[int, int] | None) -> None:
        """Run steps until one needs an answer. Seats in ``decisions`` keep those numbers."""
        state = self._state
        stack = state.stack
        for _ in range(MOST_STEPS_PER_MOVE):
            if not stack:
                self._offered = {}
                return
            step = stack[-1]
            if isinstance(step, Decision):
                if choices := step.choices(state):
                    seat, number = step.seat, self._clock
                    self._offered = {seat: [Move(seat, number, choice) for choice in choices]}
                    return
                stack.pop()
            elif isinstance(step, Poll):
                numbers = dict.fromkeys(step.seats, self._clock) | (decisions or {})
                self._offered = {
                    seat: [Move(seat, numbers[seat], c) for c in step.choices(state, seat)]
                    for seat in step.seats
                }
                return
            else:
                stack.pop()
                step.run(state)
        raise EndlessEffect(f"Card effects repeat without end: {state.log[-1].text}")

    def _answer_poll(self, poll: Poll, move: Move) -> None:
        """The other seats go on waiting under their old numbers, so their answers still count."""
        others = tuple(seat for seat in poll.seats if seat != move.seat)
        if others:
            self._state.push(msgspec.structs.replace(poll, seats=others))
        poll.answer(self._state, move.seat, move.choice)
        self._advance(self._decisions() if others else None)

    def _decisions(self) -> dict[int, int]:
        return {seat: moves[0].decision for seat, moves in self._offered.items()}

    def _question(self) -> Question:
        question = self._state.stack[-1]
        assert isinstance(question, Question)
        return question

    def _prompt(self, seat: int | None) -> dict[str, Any] | None:
        if not self._offered:
            return None
        question = self._question()
        asked = seat is not None and seat in self._offered
        return {
            "kind": type(question).__name__,
            "text": question.prompt(self._state),
            "private": question.private,
            "moves": [_listed(move) for move in self.moves(seat)] if asked else [],
            "refusals": question.refusals(self._state, seat) if asked and seat is not None else {},
        }

    def _refusal(self, seat: int, decision: int, verb: str, target: str) -> IllegalMove:
        if not self._offered:
            return IllegalMove("The game is over.")
        if seat not in range(len(self.players)):
            return MalformedMove(f"There is no seat {seat} at this table.")
        if seat not in self._offered:
            waiting = " and ".join(self.players[each] for each in self._offered)
            error = StaleMove if decision < self._clock else IllegalMove
            return error(f"It is not {self.players[seat]}'s decision: waiting for {waiting}.")
        if decision != self._decisions()[seat]:
            return StaleMove("That move answers another decision: the game has moved on.")
        reason = self._question().refusals(self._state, seat).get(target)
        return IllegalMove(reason or f"That {verb:.30} move is not on offer now.")

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < len(self.players):
            last = len(self.players) - 1
            raise SetupError(f"There is no seat {seat!r:.30}: seats run from 0 to {last}.")


def _listed(move: Move) -> dict[str, Any]:
    return {
        "seat": move.seat,
        "decision": move.decision,
        "verb": move.verb,
        "target": move.target,
        "label": str(move),
    }
