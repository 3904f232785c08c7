"""Whether a review slows another table: ``python -m benchmarks.reviews_beside_play``.

Four players share a table of Lore on a real server, each with a kernel and a websocket but no
browser. A delay runs from sending a move until another seat has it. Meanwhile a fifth visitor is
idle and reviews a game of Arthur's Realm by turns, so that a busy machine slows both alike.
"""

import base64
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from benchmarks.coach import played
from tests.app.client import Client, seat
from tests.browser.app_server import AppServer

ROUNDS, MOVES_A_ROUND, PAUSE = 8, 12, 0.15
TARGET = 2


@contextmanager
def reviewing(visitor: Client, save: bytes) -> Iterator[None]:
    """The game is opened afresh, so that the coach knows nothing of it."""
    visitor.enter(visitor.ask("library.upload", data=base64.b64encode(save).decode()), door="game")
    done = threading.Event()

    def review() -> None:
        for player in range(len(visitor.table["view"]["players"])):
            while visitor.ask("app.room.table.coach.costliest", seat=player)["progress"] < 1:
                if done.is_set():
                    return
        raise RuntimeError("The review ended before the round did.")

    thread = threading.Thread(target=review)
    thread.start()
    yield
    done.set()
    thread.join()


def delays(players: list[Client], chance: random.Random) -> Iterator[float]:
    for _ in range(MOVES_A_ROUND):
        time.sleep(PAUSE)
        mover = next(each for each in players if each.moves())
        version, sent = mover.version + 1, time.perf_counter()
        mover.play(chance.choice(mover.moves()))
        for other in players:
            other.reach(version)
        yield from (1000 * (each.shown_at[version] - sent) for each in players if each is not mover)


def main() -> bool:
    save, chance = played("arthurs-realm", 6).to_bytes(), random.Random(0)
    alone: list[float] = []
    beside: list[float] = []
    with tempfile.TemporaryDirectory() as folder, AppServer(Path(folder), "--shared") as server:
        visitor, *players = (Client(server.url) for _ in range(5))
        seat(players)
        for _ in range(ROUNDS):
            for taken in (alone, beside):
                with reviewing(visitor, save) if taken is beside else nullcontext():
                    taken.extend(delays(players, chance))
    cuts = [statistics.quantiles(each, n=100) for each in (alone, beside)]
    for label, each in zip(("Alone", "Beside a review"), cuts, strict=True):
        print(f"{label}: median {each[49]:.0f} ms, p95 {each[94]:.0f} ms")
    ratio = cuts[1][94] / cuts[0][94]
    print(f"p95 is {ratio:.2f} times as long (target: under {TARGET})")
    return ratio < TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else "The target is missed.")
