"""A game in progress: it offers moves, checks them and runs the steps that follow."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

import msgspec

from lore_widgets.core import asking, log, pictured, saves, words
from lore_widgets.core.chance import Chance, Roll, read_script
from lore_widgets.core.errors import IllegalMove, LoreError, MalformedMove, SetupError, suggest
from lore_widgets.core.figures import Row
from lore_widgets.core.history import SNAPSHOT_EVERY, History
from lore_widgets.core.interrupts import interrupt_deferred
from lore_widgets.core.move_rows import move_rows
from lore_widgets.core.moves import Move
from lore_widgets.core.numbers import plain
from lore_widgets.core.options import read_option
from lore_widgets.core.position import Position
from lore_widgets.core.rules import Pack, Rules
from lore_widgets.core.seating import Seating
from lore_widgets.core.state import Result, S
from lore_widgets.core.views import CommonView, LogEntry, View

if TYPE_CHECKING:
    from lore_widgets.pictures import Picture

LOG_IN_VIEW = 40


class Game(Position[S]):
    """Made by ``new_game`` or ``load_game``."""

    __slots__ = (
        "__weakref__",
        "_followers",
        "_history",
        "_recent",
        "_rules",
        "seating",
        "table_bots",
    )

    def __init__(self, rules: Rules[S], state: S, save: saves.Save | None = None) -> None:
        super().__init__(state, *((save.clock, save.decisions) if save else (0, None)))
        self._rules = rules
        self._history: History[S] = save.history if save else History(state.copy())
        self._recent = log.RecentEntries(LOG_IN_VIEW)
        self._followers: tuple[Callable[[], None], ...] = ()
        self.seating: Seating = save.seating if save and save.seating else Seating()
        """Its bots, and who passes automatically. Tables act on it, and ``play`` does not."""
        self.table_bots: dict[int, str] | None = None
        """The bots that a table was last given. A save takes them, but no other table does."""

    @property
    def rules(self) -> Rules[S]:
        return self._rules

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
        return [played.move for played in self._history.played]

    @property
    def move_count(self) -> int:
        """The length of ``history``, without the cost of making it."""
        return self._history.count

    @property
    def last_move(self) -> Move | None:
        last = self._history.last
        return last.move if last else None

    def seat_of(self, player: int | str) -> int:
        """The seat of a player given by name or seat. Raises ``SetupError`` if there is none."""
        if not isinstance(player, str):
            self._checked(player)
            return plain(player)
        if player not in self.players:
            raise SetupError(f"{player:.40} is not playing. {suggest(player, self.players)}")
        return self.players.index(player)

    def moves(self, seat: int | None = None) -> list[Move]:
        """The legal moves of a seat, or of ``to_act``, in a stable order."""
        if seat is None:
            for moves in self._offered.values():
                return moves.copy()
            return []
        return list(self._offered.get(cast(int, self._checked(seat)), ()))

    def play(self, move: Move) -> None:
        """Make one of the offered moves. Anything else raises ``IllegalMove``."""
        if type(move) is not Move or type(move.seat) is not int:
            raise MalformedMove(f"{move!r:.60} is not a move. Play one of game.moves().")
        state, offered, history = self._state, self._offered, self._history
        if move not in offered.get(move.seat, ()):
            raise asking.refusal(state, offered, move.seat, move.decision, move.verb, move.target)
        clock, script, count = self._clock, state.chance.script, len(history.recent)
        if count >= SNAPSHOT_EVERY:
            history.snapshot(state)
            count = 0
        try:
            history.recent.append(self.resolve(move))
        except BaseException:
            self._go_back(count, clock, offered, script)
            raise
        if self._followers:
            self._tell_followers()

    def view(self, seat: int | None = None) -> View:
        """What a seat may see, ready for JSON. None is a spectator."""
        state, seat = self._state, self._checked(seat)
        common: CommonView = {
            "game": self._rules.name,
            "players": list(state.names),
            "seat": seat,
            "waiting": list(self._offered),
            "log": self._recent.read(state.log, seat),
            "prompt": asking.prompt(state, self._offered, seat),
            "result": msgspec.to_builtins(state.result),
            "tokens": [],
            "unavailable": {},
        }
        return {**common, **self._rules.view(state, seat)}

    def log(self, seat: int | None = None, last: int | None = None) -> list[LogEntry]:
        """The log as a seat may read it: all of it, or its last entries."""
        last = read_option("last", last, int | None)
        return log.read(self._state.log, self._checked(seat), last)

    def move_rows(self) -> list[Row]:
        """A flat dict for each move so far, ready for a DataFrame. Secret moves are included."""
        return list(move_rows(self._rules, self._history))

    def copy(self) -> "Game[S]":
        """An independent game with the same future dice."""
        twin: Game[S] = object.__new__(Game)
        twin._rules = self._rules
        twin._state = self._state.copy()
        twin._recent = self._recent
        twin._followers = ()
        twin._offered = self._offered
        twin._clock = self._clock
        twin._history = self._history.copy()
        twin.seating = self.seating.copy()
        twin.table_bots = None
        return twin

    def without_past(self) -> "Game[S]":
        """A copy that begins here, so that nothing in it can be undone."""
        return Game(self._rules, self._state.copy())

    def __getstate__(self) -> Any:
        """A pickle leaves out the widgets that follow the game."""
        twin = self.copy()
        twin.table_bots = self.table_bots
        return object.__getstate__(twin)

    def __copy__(self) -> "Game[S]":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game[S]":
        return self.copy()

    def sample(self, seat: int | None, seed: int | str) -> "Game[S]":
        """A game that looks the same from a seat, with new hidden cards, new dice and no past."""
        seat = self._checked(seat)
        twin = self.copy()
        state = twin._state
        state.chance = Chance(f"sample {seed}")
        state.log = [
            entry for entry in state.log if entry.only_for is None or seat in entry.only_for
        ]
        self._rules.reshuffle_hidden(state, seat)
        twin._advance(self._decisions())
        twin._recent = log.RecentEntries(LOG_IN_VIEW)  # This game's holds other seats' secrets.
        twin._history = History(state.copy())
        return twin

    def script(self, **rolls: object) -> None:
        """Fix the next rolls of the named dice: ``script(monster=["red"], dueling=["green"])``."""
        self._state.chance.script += read_script(self._rules.dice(self._state), rolls)

    def at(self, moves: int) -> "Game[S]":
        """A new game, as this one stood after that many moves."""
        played, moves = self.move_count, plain(moves)
        if type(moves) is not int or not 0 <= moves <= played:
            raise LoreError(f"This game has had {words.count(played, 'move')}, not {moves!r:.30}.")
        position, history = self._history.replay(moves, self._state.chance.script)
        save = saves.Save(position.state, history, position._clock, position._decisions())
        return Game(self._rules, position.state, save)

    def can_replay(self) -> bool:
        """Whether ``at`` can reach every position. A few upgraded saves cannot go that far back."""
        return self._history.can_replay(1)

    def can_undo(self, seat: int | None = None) -> bool:
        """Whether the last move revealed nothing and, if a seat is given, was that seat's."""
        last = self.last_move
        if self.result or not last:
            return False
        return seat in (None, last.seat) and self._history.can_undo()

    def undo(self) -> None:
        """Take back the last move, unless it rolled a die or revealed a card."""
        if not self.can_undo():
            raise IllegalMove("Nothing to undo: dice rolls and revealed cards are final.")
        state, history = self._history.undone(self._state)
        clock = self._clock + 1  # Decision numbers are never reused, so a late click stays stale.
        offered = Position(state, clock, self._still_deciding(state))._offered
        self._state, self._offered, self._clock, self._history = state, offered, clock, history
        self._tell_followers()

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
        save = saves.Save(self._state, self._history, self._clock, self._decisions(), seating)
        return saves.encode(self._rules, save)

    def picture(self, seat: int | str | None = None) -> "Picture":
        """The table as a seat or a named player sees it, in SVG. None is a spectator."""
        seat = self.seat_of(seat) if isinstance(seat, str) else seat
        return pictured.draw("pictures:picture_of", self.view(seat))

    def _repr_svg_(self) -> str:
        return self.picture().svg

    def __repr__(self) -> str:
        if self.result:
            status = self.result.reason
        else:
            waiting = asking.waiting_names(self._state, self._offered)
            status = f"Waiting for {waiting}: {asking.question(self._state).prompt(self._state)}"
        return f"<{self._rules.title} for {', '.join(self.players)}. {status}>"

    def _still_deciding(self, earlier: S) -> dict[int, int]:
        """The seats that keep their numbers when another takes back its answer to a poll."""
        if not asking.same_poll(self._state, earlier):
            return {}
        mover = cast(Move, self.last_move).seat
        return {seat: number for seat, number in self._decisions().items() if seat != mover}

    def _go_back(
        self, recent: int, clock: int, offered: asking.Offered, script: tuple[Roll, ...]
    ) -> None:
        """To before a move that broke off half done, as on a faulty pack or Ctrl-C."""
        while True:
            with suppress(KeyboardInterrupt):  # A second Ctrl-C must not leave it half done.
                del self._history.recent[recent:]
                state = self._history.recover(self._state, script)
                self._state, self._offered, self._clock = state, offered, clock
                return

    def _tell_followers(self) -> None:
        """One that raises does not keep the news from the rest."""
        errors = []
        with interrupt_deferred():
            for follower in self._followers:
                try:
                    follower()
                except BaseException as error:
                    errors.append(error)
        if errors:
            raise errors[0]

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and type(seat) is not int:
            seat = plain(seat)
        last = len(self._state.names) - 1
        if seat is not None and (type(seat) is not int or not 0 <= seat <= last):
            raise SetupError(f"There is no seat {seat!r:.30}: seats run from 0 to {last}.")
        return seat


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise SetupError(f"{game!r:.40} is not a game. Make one with new_game() or position().")
    return game
