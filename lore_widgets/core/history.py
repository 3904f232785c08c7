"""The moves of a game, and the way back to any position in it.

Going back replays the moves from the opening, with the dice that they rolled, so that ordinary play
pays nothing for undo.
"""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from lore_widgets.core import log
from lore_widgets.core.chance import Roll
from lore_widgets.core.errors import IllegalMove
from lore_widgets.core.moves import Move, Played
from lore_widgets.core.position import Position
from lore_widgets.core.state import S

_OLDER_RULES = "This game was begun under older rules, so its moves cannot be replayed or undone."


class Checkpoint(NamedTuple, Generic[S]):
    """How a game stood when its save was upgraded. Later moves replay from here."""

    moves: int
    state: S


@dataclass(slots=True)
class History(Generic[S]):
    """Where a method takes a ``script``, that is the rolls which are fixed for the future."""

    opening: S
    played: list[Played] = field(default_factory=list)
    checkpoint: Checkpoint[S] | None = None

    def copy(self) -> "History[S]":
        return History(self.opening, self.played.copy(), self.checkpoint)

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
        position, past = self.replay(len(self.played) - 1, present.chance.script)
        before = position.state.copy()
        if (
            past.checkpoint is self.checkpoint
        ):  # Across one, ``can_replay`` has compared the tables.
            repeat(position, self.played[-1].move)
            if log.without_notes(position.state.log) != log.without_notes(present.log):
                raise IllegalMove(_OLDER_RULES)
        return before, History(self.opening, self.played[:-1], past.checkpoint)

    def recover(self, broken: S, script: tuple[Roll, ...]) -> S:
        """The state before a move that broke off half done. Raises ``IllegalMove``."""
        position, _ = self.replay(len(self.played), script)
        replayed = log.without_notes(position.state.log)
        if replayed != log.without_notes(broken.log)[: len(replayed)]:
            raise IllegalMove(_OLDER_RULES)
        return position.state

    def _replay(
        self, moves: int, checkpoint: Checkpoint[S] | None, script: tuple[Roll, ...]
    ) -> tuple[Position[S], "History[S]"]:
        done, start = checkpoint or (0, self.opening)
        position = Position(start.copy())
        rolled = tuple(roll for played in self.played[done:] for roll in played.rolls)
        position.state.chance.script = rolled + script
        again = [repeat(position, played.move) for played in self.played[done:moves]]
        return position, History(self.opening, self.played[:done] + again, checkpoint)


def repeat(position: Position[S], move: Move) -> Played:
    """Make a past move again. Raises ``IllegalMove``."""
    if not (again := position.same_move(move)):
        raise IllegalMove(_OLDER_RULES)
    return position.resolve(again)
