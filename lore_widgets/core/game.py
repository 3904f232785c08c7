"""A game in progress: it offers moves, checks them and runs the steps that follow."""

import os
from collections.abc import Callable
from typing import Any

import msgspec

from lore_widgets.core import asking, log, saves
from lore_widgets.core.chance import Chance, Roll, read_script
from lore_widgets.core.errors import (
    EndlessEffect,
    IllegalMove,
    LoreError,
    MalformedMove,
    SetupError,
)
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.rules import Pack, Rules
from lore_widgets.core.seating import Seating
from lore_widgets.core.state import GameState, Result
from lore_widgets.core.steps import Poll

MOST_STEPS_PER_MOVE = 5_000
LOG_IN_VIEW = 40
_OLDER_RULES = "This game was begun under older rules, so its moves cannot be replayed or undone."


class Game:
    """Made by ``new_game`` or ``load_game``."""

    __slots__ = (
        *("_checkpoint", "_clock", "_followers", "_history"),
        *("_offered", "_opening", "_rules", "_state", "seating", "table_bots"),
    )

    def __init__(self, rules: Rules[Any], state: GameState, save: saves.Save | None = None) -> None:
        self._rules = rules
        self._state = state
        self._followers: tuple[Callable[[], None], ...] = ()
        self._offered: asking.Offered = {}
        self._clock: int = save.clock if save else 0
        self._history: list[Played] = save.history if save else []
        self._advance(save.decisions if save else None)
        self._opening: GameState = save.opening if save else state.copy()
        self._checkpoint: saves.Checkpoint | None = save.checkpoint if save else None
        self.seating: Seating = save.seating if save and save.seating else Seating()
        """Its bots, and who passes automatically. Tables act on it, and ``play`` does not."""
        self.table_bots: dict[int, str] | None = None
        """The bots that a table was last given. A save takes them, but no other table does."""

    @property
    def name(self) -> str:
        """Which game this is, as given to ``new_game``."""
        return self._rules.name

    @property
    def players(self) -> tuple[str, ...]:
        return self._state.names

    @property
    def pack(self) -> Pack:
        return self._rules.pack_of(self._state)

    @property
    def version(self) -> int:
        """A number that grows with every move and every undo."""
        return self._clock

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
        self._check_viewer(seat)
        return list(self._offered.get(seat, ()))

    def play(self, move: Move) -> None:
        """Make one of the offered moves. Anything else raises ``IllegalMove``."""
        if type(move) is not Move or type(move.seat) is not int:
            raise MalformedMove(f"{move!r:.60} is not a move. Play one of game.moves().")
        if move not in self._offered.get(move.seat, ()):
            raise asking.refusal(
                self._state, self._offered, move.seat, move.decision, move.verb, move.target
            )

        state = self._state
        chance = state.chance
        draws, script = chance.draws, chance.script
        chance.rolls, state.revealed = (), False
        self._clock += 1
        step: Any = state.stack.pop()
        try:
            if step.asks == "one":
                step.answer(state, move.choice)
                self._advance(None)
            elif step.apart:
                self._answer_apart(step, move)
            else:
                self._answer_poll(step, move)
        except BaseException:
            self._recover(script)
            raise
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
            "prompt": asking.prompt(state, self._offered, seat),
            "result": msgspec.to_builtins(state.result),
            "tokens": [],
            "unavailable": {},
            **self._rules.view(state, seat),
        }

    def log(self, seat: int | None = None, last: int | None = None) -> list[dict[str, Any]]:
        """The log as a seat may read it: all of it, or its last entries."""
        self._check_viewer(seat)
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
        twin._checkpoint = self._checkpoint
        twin.seating = self.seating.copy()
        twin.table_bots = None
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def sample(self, seat: int | None, seed: int | str) -> "Game":
        """A game that looks the same from a seat, with new hidden cards, new dice and no past."""
        self._check_viewer(seat)
        twin = self.copy()
        state = twin._state
        state.chance = Chance(f"sample {seed}")
        state.log = [
            entry for entry in state.log if entry.only_for is None or seat in entry.only_for
        ]
        self._rules.reshuffle_hidden(state, seat)
        twin._history, twin._checkpoint = [], None
        twin._advance(self._decisions())
        twin._opening = state.copy()
        return twin

    def script(self, **rolls: object) -> None:
        """Fix the next rolls of the named dice: ``script(monster=["red"], dueling=["green"])``."""
        self._state.chance.script += read_script(self._rules.dice(self._state), rolls)

    def at(self, moves: int) -> "Game":
        """A new game, as this one stood after that many moves."""
        if type(moves) is not int or not 0 <= moves <= len(self._history):
            raise LoreError(f"This game has had {len(self._history)} moves, not {moves!r:.30}.")
        if self._is_sealed(moves):
            raise IllegalMove(_OLDER_RULES)
        checkpoint = self._checkpoint
        return self._replay(moves, checkpoint if checkpoint and checkpoint.moves <= moves else None)

    def can_undo(self, seat: int | None = None) -> bool:
        """Whether the last move revealed nothing and, if a seat is given, was that seat's."""
        if not self._history or self.result:
            return False
        last = self._history[-1]
        may = not last.revealed and seat in (None, last.move.seat)
        return may and not self._is_sealed(len(self._history) - 1)

    def undo(self) -> None:
        """Take back the last move, unless it rolled a die or revealed a card."""
        if not self.can_undo():
            raise IllegalMove("Nothing to undo: dice rolls and revealed cards are final.")
        past = self.at(len(self._history) - 1)
        if past._checkpoint is self._checkpoint:  # Across one, the table has been compared.
            present = past.copy()
            present._repeat(self._history[-1].move)
            if log.without_notes(present._state.log) != log.without_notes(self._state.log):
                raise IllegalMove(_OLDER_RULES)
        self._state, self._checkpoint = past._state, past._checkpoint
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
        raise asking.refusal(self._state, self._offered, seat, decision, verb, target)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file, which is replaced whole or not at all."""
        saves.write(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        """The contents of a save file."""
        seating = self.seating.copy()
        if self.table_bots is not None:
            seating.bots = self.table_bots
        progress = (self._history, self._clock, self._decisions(), self._checkpoint, seating)
        return saves.encode(self._rules, saves.Save(self._state, self._opening, *progress))

    def __repr__(self) -> str:
        if self.result:
            status = self.result.reason
        else:
            waiting = asking.waiting_names(self._state, self._offered)
            status = f"Waiting for {waiting}: {asking.question(self._state).prompt(self._state)}"
        return f"<{self._rules.title} for {', '.join(self.players)}. {status}>"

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
                stack.pop()
                step.run(state)
            elif asks == "one":
                if choices := step.choices(state):
                    seat, number, moves = step.seat, self._clock, []
                    for choice in choices:  # Quicker than a comprehension, on Python 3.11.
                        moves.append(Move(seat, number, choice))
                    self._offered = {seat: moves}
                    return
                stack.pop()
            elif offered := self._poll(step, decisions or {}):
                self._offered = offered
                return
            else:
                stack.pop()
                decisions = None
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

    def _replay(self, moves: int, checkpoint: saves.Checkpoint | None) -> "Game":
        """From the checkpoint, or else from the opening."""
        done, start = checkpoint or (0, self._opening)
        past = Game(self._rules, start.copy())
        past._opening, past._checkpoint = self._opening, checkpoint
        past._history = self._history[:done]
        chance = past._state.chance
        chance.script = tuple(roll for played in self._history[done:] for roll in played.rolls)
        chance.script += self._state.chance.script
        for played in self._history[done:moves]:
            past._repeat(played.move)
        return past

    def _is_sealed(self, moves: int) -> bool:
        """Whether that position is past replaying, as today's rules would have led elsewhere."""
        if not self._checkpoint or not 0 < moves < self._checkpoint.moves:
            return False
        try:
            replayed = self._replay(self._checkpoint.moves, None)._state
        except IllegalMove:
            return True
        return saves.table_of(replayed) != saves.table_of(self._checkpoint.state)

    def _repeat(self, move: Move) -> None:
        """Play a move of another game's history, whatever its number there."""
        for again in self._offered.get(move.seat, ()):
            if again.repeats(move):
                return self.play(again)
        raise IllegalMove(_OLDER_RULES)

    def _recover(self, script: tuple[Roll, ...]) -> None:
        """Go back to before a move that broke off half done, as on a faulty pack or Ctrl-C."""
        self._clock -= 1
        self._state.chance.script = script
        before = self.at(len(self._history))._state
        replayed = log.without_notes(before.log)
        if replayed != log.without_notes(self._state.log)[: len(replayed)]:
            raise IllegalMove(_OLDER_RULES)
        self._state = before

    def _decisions(self) -> dict[int, int]:
        return {seat: moves[0].decision for seat, moves in self._offered.items()}

    def _check_viewer(self, seat: object) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self.players)):
            last = len(self.players) - 1
            raise SetupError(f"There is no seat {seat!r:.30}: seats run from 0 to {last}.")
