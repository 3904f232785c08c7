"""The moves of a game, and the way back to any position in it.

Going back replays moves with the dice that they rolled. An undo starts from a recent snapshot, so
it costs the same early and late in a game, and ordinary play pays one copy in 100 moves for that.
"""

from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from lore_widgets.core import log
from lore_widgets.core.chance import Roll
from lore_widgets.core.errors import IllegalMove
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.position import Position
from lore_widgets.core.state import S

SNAPSHOT_EVERY = 100

_OLDER_RULES = "This game was begun under older rules, so its moves cannot be replayed or undone."


class Checkpoint(NamedTuple, Generic[S]):
    """How a game stood after a number of moves. Later moves can replay from here."""

    moves: int
    state: S


@dataclass(slots=True)
class History(Generic[S]):
    """Where a method takes a ``script``, that is the rolls which are fixed for the future."""

    opening: S
    recent: list[Played] = field(default_factory=list)
    """The moves since the last snapshot."""
    checkpoint: Checkpoint[S] | None = None
    """Where the game stood when its save was upgraded."""
    snapshots: tuple[Checkpoint[S], ...] = ()
    """The latest two. They are not saved, so the first undo after loading replays every move."""
    earlier: tuple[Played, ...] = ()
    """The moves before the recent ones, which every copy shares."""

    @property
    def played(self) -> list[Played]:
        return [*self.earlier, *self.recent]

    @property
    def count(self) -> int:
        return len(self.earlier) + len(self.recent)

    @property
    def last(self) -> Played | None:
        latest = self.recent or self.earlier
        return latest[-1] if latest else None

    def copy(self) -> "History[S]":
        recent = self.recent.copy()
        return History(self.opening, recent, self.checkpoint, self.snapshots, self.earlier)

    def snapshot(self, state: S) -> None:
        """Keep the state that this history has led to. It is due every ``SNAPSHOT_EVERY`` moves."""
        self.snapshots = (*self.snapshots[-1:], Checkpoint(self.count, state.copy()))
        self.earlier, self.recent = (*self.earlier, *self.recent), []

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
        last = self.last
        return last is not None and not last.revealed and self.can_replay(self.count - 1)

    def undone(self, present: S) -> tuple[S, "History[S]"]:
        """The state and the history before the last move. Raises ``IllegalMove``."""
        *kept, last = self.played
        position, past = self._rewind(len(kept), present.chance.script)
        before = position.state.copy()
        # Across a checkpoint, ``can_replay`` has compared the tables.
        if past.checkpoint is self.checkpoint:
            repeat(position, last.move)
            if position.state.table() != present.table():
                raise IllegalMove(_OLDER_RULES)
        # The replayed moves have other decision numbers than those that were made.
        shared = len(past.earlier)
        return before, replace(past, earlier=tuple(kept[:shared]), recent=kept[shared:])

    def recover(self, broken: S, script: tuple[Roll, ...]) -> S:
        """The state before a move that broke off half done. Raises ``IllegalMove``."""
        position, _ = self._rewind(self.count, script)
        replayed = log.outline(position.state.log)
        if replayed != log.outline(broken.log)[: len(replayed)]:
            raise IllegalMove(_OLDER_RULES)
        return position.state

    def _rewind(self, moves: int, script: tuple[Roll, ...]) -> tuple[Position[S], "History[S]"]:
        """As ``replay``, but from a snapshot if it can, and so with other decision numbers."""
        usable = tuple(each for each in self.snapshots if each.moves <= moves)
        if not usable:
            return self.replay(moves, script)
        position, past = self._replay(moves, usable[-1], script)
        past.checkpoint, past.snapshots = self.checkpoint, (*usable, *past.snapshots)[-2:]
        return position, past

    def _replay(
        self, moves: int, start: Checkpoint[S] | None, script: tuple[Roll, ...]
    ) -> tuple[Position[S], "History[S]"]:
        done, state = start or (0, self.opening)
        position, played = Position(state.copy()), self.played
        rolled = tuple(roll for each in played[done:] for roll in each.rolls)
        position.state.chance.script = rolled + script
        past = History(self.opening, checkpoint=start, earlier=tuple(played[:done]))
        for each in played[done:moves]:
            if len(past.recent) >= SNAPSHOT_EVERY:
                past.snapshot(position.state)
            past.recent.append(repeat(position, each.move))
        return position, past


def repeat(position: Position[S], move: Move) -> Played:
    """Make a past move again. Raises ``IllegalMove``."""
    if not (again := position.same_move(move)):
        raise IllegalMove(_OLDER_RULES)
    return position.resolve(again)
