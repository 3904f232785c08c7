"""The moves of a game, and the way back to any position in it.

Going back replays moves with the dice that they rolled. An undo starts from a recent snapshot, so
it costs the same early and late in a game, and ordinary play pays one copy in fifty moves for that.
"""

from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from lore_widgets.core import log
from lore_widgets.core.chance import Roll
from lore_widgets.core.errors import IllegalMove
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.position import Position
from lore_widgets.core.state import S

SNAPSHOT_EVERY = 50

_OLDER_RULES = "This game was begun under older rules, so its moves cannot be replayed or undone."


class Checkpoint(NamedTuple, Generic[S]):
    """How a game stood after a number of moves. Later moves can replay from here."""

    moves: int
    state: S


@dataclass(slots=True)
class History(Generic[S]):
    """Where a method takes a ``script``, that is the rolls which are fixed for the future."""

    opening: S
    played: list[Played] = field(default_factory=list)
    checkpoint: Checkpoint[S] | None = None
    """Where the game stood when its save was upgraded."""
    snapshots: tuple[Checkpoint[S], ...] = ()
    """The latest two. They are not saved, so the first undo after loading replays every move."""

    def copy(self) -> "History[S]":
        return History(self.opening, self.played.copy(), self.checkpoint, self.snapshots)

    def record(self, position: Position[S], move: Move) -> None:
        """Carry out a move that is on offer in the position that this history has led to."""
        played = self.played
        if played and not len(played) % SNAPSHOT_EVERY:
            self.snapshots = (*self.snapshots[-1:], Checkpoint(len(played), position.state.copy()))
        played.append(position.resolve(move))

    def can_replay(self, moves: int) -> bool:
        """False for a position before the checkpoint, if today's rules do not lead there."""
        checkpoint = self.checkpoint
        if not checkpoint or not 0 < moves < checkpoint.moves:
            return True
        try:
            position, _ = self._replay(checkpoint.moves, None, ())
        except IllegalMove:
            return False
        return position.state.table() == checkpoint.state.table()

    def replay(self, moves: int, script: tuple[Roll, ...]) -> tuple[Position[S], "History[S]"]:
        """The position after that many moves, and its own history. Raises ``IllegalMove``."""
        if not self.can_replay(moves):
            raise IllegalMove(_OLDER_RULES)
        checkpoint = self.checkpoint
        return self._replay(
            moves, checkpoint if checkpoint and checkpoint.moves <= moves else None, script
        )

    def can_undo(self) -> bool:
        played = self.played
        return bool(played) and not played[-1].revealed and self.can_replay(len(played) - 1)

    def undone(self, present: S) -> tuple[S, "History[S]"]:
        """The state and the history before the last move. Raises ``IllegalMove``."""
        position, past, sure = self._rewind(len(self.played) - 1, present.chance.script)
        before = position.state.copy()
        # Across a checkpoint, ``can_replay`` has compared the tables.
        if past.checkpoint is self.checkpoint:
            repeat(position, self.played[-1].move)
            replayed = log.without_notes(position.state.log[sure:])
            if replayed != log.without_notes(present.log[sure:]):
                raise IllegalMove(_OLDER_RULES)
        return before, replace(past, played=self.played[:-1])

    def recover(self, broken: S, script: tuple[Roll, ...]) -> S:
        """The state before a move that broke off half done. Raises ``IllegalMove``."""
        position, _, sure = self._rewind(len(self.played), script)
        replayed = log.without_notes(position.state.log[sure:])
        if replayed != log.without_notes(broken.log[sure:])[: len(replayed)]:
            raise IllegalMove(_OLDER_RULES)
        return position.state

    def _rewind(
        self, moves: int, script: tuple[Roll, ...]
    ) -> tuple[Position[S], "History[S]", int]:
        """As ``replay``, but from a snapshot if it can, and so with other decision numbers.

        Also gives how many entries of the log were not replayed, and so need no checking.
        """
        earlier = tuple(each for each in self.snapshots if each.moves <= moves)
        if not earlier:
            return *self.replay(moves, script), 0
        position, past = self._replay(moves, earlier[-1], script)
        past.checkpoint, past.snapshots = self.checkpoint, earlier
        return position, past, len(earlier[-1].state.log)

    def _replay(
        self, moves: int, start: Checkpoint[S] | None, script: tuple[Roll, ...]
    ) -> tuple[Position[S], "History[S]"]:
        done, state = start or (0, self.opening)
        position = Position(state.copy())
        rolled = tuple(roll for played in self.played[done:] for roll in played.rolls)
        position.state.chance.script = rolled + script
        past = History(self.opening, self.played[:done], start)
        for played in self.played[done:moves]:
            past.record(position, _again(position, played.move))
        return position, past


def repeat(position: Position[S], move: Move) -> Played:
    """Make a past move again. Raises ``IllegalMove``."""
    return position.resolve(_again(position, move))


def _again(position: Position[S], move: Move) -> Move:
    """A past move, as it is offered now. Raises ``IllegalMove``."""
    if not (again := position.same_move(move)):
        raise IllegalMove(_OLDER_RULES)
    return again
