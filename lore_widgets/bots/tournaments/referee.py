"""Keeping the real game and the clock, while the bots play in a process of their own."""

import json
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, NamedTuple

from lore_widgets.bots.records import Dealer, GameRecord, seat_names
from lore_widgets.bots.running import LONGEST_GAME
from lore_widgets.bots.tournaments import worker
from lore_widgets.bots.tournaments.entrants import Entrant
from lore_widgets.bots.tournaments.worker import Fault, Request
from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.players import check_names

START_SECONDS = 120.0
LOAD_SECONDS = 30.0
"""For a bot's file to run, with its imports."""
LAST_WORDS_SECONDS = 1.0
"""For a worker to say where its bot is stuck."""
LONGEST_STREAK = 1_000
"""More moves in a row than any seat needs."""

_GONE = object()


class Fixture(NamedTuple):
    """A game to be played. The bots are by seat."""

    number: int
    deal: int
    names: tuple[str, ...]
    entrants: tuple[Entrant, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    record: GameRecord
    fault: Fault | None = None
    """If there is one, the seat that did not win has forfeited."""


class _Forfeit(Exception):
    def __init__(self, seat: int, fault: Fault) -> None:
        self.seat, self.fault = seat, fault


class Referee:
    """Plays a game at a time. Its worker is started when needed, and again after a bot ends it.

    The worker is a plain subprocess. So it is the same on every system, a script needs no
    ``__main__`` guard, and it can be started from Dask's workers, which ``multiprocessing`` cannot.
    """

    def __init__(self, dealer: Dealer, move_seconds: float | None) -> None:
        self._dealer, self._move_seconds = dealer, move_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._closed, self._lock = False, threading.Lock()

    def try_loading(self, entrant: Entrant) -> Fault | None:
        """What goes wrong, if anything does."""
        try:
            self._begin(Request(self._dealer, [entrant]))
        except _Forfeit as forfeit:
            return forfeit.fault
        return None

    def play(self, fixture: Fixture) -> Outcome:
        game = self._dealer.deal(fixture.deal, _players(fixture.names))
        picks: list[int] = []
        forfeit = None
        try:
            self._begin(Request(self._dealer, fixture.entrants, fixture.deal, game.players))
            self._follow(game, picks)
        except _Forfeit as error:
            forfeit = error
        record = GameRecord.of(game, fixture.number, fixture.deal, fixture.names, picks)
        if not forfeit:
            return Outcome(record)
        won = tuple(seat != forfeit.seat for seat in range(len(fixture.names)))
        return Outcome(replace(record, won=won), forfeit.fault)

    def close(self) -> None:
        """End the worker for good. Another thread may call this in the middle of a game."""
        self._closed = True
        self._stop_worker()

    def _begin(self, request: Request) -> None:
        self._start_worker()
        try:
            self._send(request)
            self._hear(0, START_SECONDS, "to start")
        except _Forfeit as error:
            reason = error.fault.reason
            raise LoreError(f"The process for the bots did not start. {reason}") from None
        for seat in range(len(request.entrants)):
            self._hear(seat, LOAD_SECONDS, "to load")

    def _follow(self, game: Game, picks: list[int]) -> None:
        """Make each move as it is heard. A game without end is lost by the busier seat."""
        made: Counter[int] = Counter()
        last, streak = None, 0
        while not game.result:
            seat = game.waiting[0]
            last, streak = seat, streak + 1 if seat == last else 1
            if streak > LONGEST_STREAK or len(picks) >= LONGEST_GAME:
                self._stop_worker()
                seat = seat if streak > LONGEST_STREAK else made.most_common()[0][0]
                raise _Forfeit(seat, Fault("It went in circles, so the game could not end."))
            pick = self._hear(seat, self._move_seconds, "over a move")
            game.play(game.moves()[pick])
            picks.append(pick)
            made[seat] += 1

    def _hear(self, seat: int, seconds: float | None, doing: str) -> Any:
        """The worker's next reply. Anything but an answer in time is that seat's forfeit."""
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            fault = Fault(f"It took more than {seconds:g} s {doing}.", self._where_it_is_stuck())
            self._stop_worker()
            raise _Forfeit(seat, fault) from None
        if reply is _GONE:
            code = self._stop_worker()
            raise _Forfeit(seat, Fault(f"Its process ended, with exit code {code}."))
        if isinstance(reply, list):
            raise _Forfeit(seat, Fault(*reply))
        return reply

    def _where_it_is_stuck(self) -> str:
        self._send(None)
        with suppress(queue.Empty):
            if isinstance(reply := self._replies.get(timeout=LAST_WORDS_SECONDS), list):
                return Fault(*reply).traceback.rstrip()
        return ""

    def _send(self, request: Request | None) -> None:
        """A worker that has gone is noticed when it does not reply."""
        if (process := self._process) and process.stdin:
            with suppress(OSError, ValueError):
                process.stdin.write(pickle.dumps(request))
                process.stdin.flush()

    def _start_worker(self) -> None:
        if self._process and self._process.poll() is not None:
            self._stop_worker()
        with self._lock:
            if self._closed:
                raise LoreError("The tournament has been stopped.")
            if self._process:
                return
            path = os.pathsep.join(str(Path(folder).absolute()) for folder in sys.path)
            # One hash seed keeps sets in one order, and UTF-8 lets a bot print anything.
            settings = {"PYTHONPATH": path, "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {worker.__name__} import main; main()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | settings,
                start_new_session=True,
            )
            self._replies = queue.SimpleQueue()
            pipe = self._process.stdout
            threading.Thread(target=_relay, args=(pipe, self._replies), daemon=True).start()

    def _stop_worker(self) -> int | None:
        """Gives its exit code."""
        with self._lock:
            process, self._process = self._process, None
        if not process:
            return None
        process.kill()
        if process.stdin:
            with suppress(OSError):
                process.stdin.close()
        return process.wait()


def _relay(pipe: IO[bytes], replies: "queue.SimpleQueue[Any]") -> None:
    """A queue can be waited on with a time limit, which on Windows a pipe cannot."""
    with pipe, suppress(ValueError):
        for line in pipe:
            replies.put(json.loads(line))
    replies.put(_GONE)


def _players(names: tuple[str, ...]) -> tuple[str, ...]:
    """The bots' names, unless one is no name for a player, as a long file name is not."""
    try:
        return check_names(names)
    except SetupError:
        return tuple(seat_names(len(names)))
