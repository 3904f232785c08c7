"""The process in which bots run, so that one can be stopped, or crash, at no cost to the others.

It reads pickled requests from standard input, and writes a line of JSON for each reply.

- To a ``Request`` it replies ``None`` when it is ready and as each bot is loaded, and then the
  place of each move among those on offer. A ``Fault`` ends the replies early.
- To ``None`` it replies with a ``Fault`` that shows where the bot has got to, and exits.
"""

import json
import os
import pickle
import queue
import random
import signal
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from textwrap import indent
from typing import IO, NamedTuple

import lore_widgets
from lore_widgets.bots.protocol import Bot, decide
from lore_widgets.bots.records import Dealer
from lore_widgets.bots.roster import make_bot
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.bots.tournaments.entrants import Entrant
from lore_widgets.core.errors import LoreError

_OUR_FOLDER = f"{Path(lore_widgets.__file__).parent}{os.sep}"
_LONGEST_REASON = 300
_MOST_FRAMES = 30


class Request(NamedTuple):
    """Load some bots, and play a deal between them. With no players, they are only loaded."""

    dealer: Dealer
    entrants: Sequence[Entrant]
    deal: int = 0
    players: Sequence[str] = ()


class Fault(NamedTuple):
    reason: str
    """One line."""
    traceback: str = ""

    def __str__(self) -> str:
        return f"{self.reason}\n{indent(self.traceback, '    ')}".rstrip()


def main() -> None:
    """The pipes are moved aside first, so that ``print`` and ``input`` cannot reach them."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, outgoing, requests), daemon=True).start()
    while True:
        request = requests.get()
        try:
            for reply in _carry_out(request):
                _send(outgoing, reply)
        except BaseException as error:
            _send(outgoing, _fault(error))


def _listen(incoming: IO[bytes], outgoing: int, requests: "queue.SimpleQueue[Request]") -> None:
    """Ends the process when the referee has gone, even while a bot is in a loop."""
    try:
        while request := pickle.load(incoming):
            requests.put(request)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        _send(outgoing, Fault("", _format(traceback.extract_stack(frame)[1:])))
    finally:
        os._exit(0)


def _send(outgoing: int, reply: int | Fault | None) -> None:
    os.write(outgoing, f"{json.dumps(reply)}\n".encode())


def _carry_out(request: Request) -> Iterator[int | None]:
    dealer, seed = request.dealer, request.dealer.seed_of(request.deal)
    game = dealer.deal(request.deal, request.players) if request.players else None
    strategy_for(dealer.game)  # Imported now, so that no bot's clock runs meanwhile.
    yield None
    bots = []
    for entrant in request.entrants:
        bots.append(make_bot(_load(entrant, seed), seed))
        yield None
    while game and not game.result:
        move = decide(bots[game.waiting[0]], game)
        yield game.moves().index(move)
        game.play(move)


def _load(entrant: Entrant, seed: str) -> Bot:
    """With ``random`` and ``numpy.random`` seeded, for bots that ignore ``situation.random``."""
    random.seed(seed)
    number = random.getrandbits(32)
    with suppress(ImportError):
        import_module("numpy.random").seed(number)
    return entrant.load()


def _fault(error: BaseException) -> Fault:
    if isinstance(error.__cause__, StopIteration):  # ``decide`` has wrapped it.
        error = error.__cause__
    frames = _format(traceback.extract_tb(error.__traceback__))
    described = traceback.format_exception_only(error)
    reason = described[-1 if isinstance(error, SyntaxError) else 0]
    if isinstance(error, LoreError) and not frames:
        return Fault(str(error))
    ending = "".join(line[: _LONGEST_REASON * 10] for line in described)
    return Fault(" ".join(reason.split())[:_LONGEST_REASON], (frames + ending).rstrip())


def _format(frames: Sequence[traceback.FrameSummary]) -> str:
    """From the first frame that is the bot's own."""
    theirs = [not frame.filename.startswith(_OUR_FOLDER) for frame in frames]
    if not any(theirs):
        return ""
    lines = traceback.format_list(frames[theirs.index(True) :])[-_MOST_FRAMES:]
    return "".join(["Traceback (most recent call last):\n", *lines])
