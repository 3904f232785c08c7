"""Kills at random moments: ``python -m benchmarks.faults [KILLS] [--postgres]``.

Four players move as fast as they can while the kernels and the server that this run started
get SIGKILL. After each kill a player sends their last move again, answered or not. In the end
every acknowledged move must be stored, once, and each stored game must replay to its own state.
SIGTERM ends the killing early, and what has been played is still checked.
"""

import argparse
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

import psutil
from websockets.exceptions import WebSocketException

from tests.app.client import Client, Refused, seat
from tests.browser.app_server import AppServer, eventually
from tests.store.postgres import PostgresServer

SEATS = 4
VICTIMS = ["a kernel"] * 3 + ["the server", "the server and every kernel"]

Made = tuple[str, int, int, str, str]
"""A table's code, and a move's seat, decision, verb and target."""


class Kills:
    def __init__(self, wanted: int) -> None:
        self.wanted = wanted
        self.made: Counter[str] = Counter()

    def go_on(self) -> bool:
        return self.made.total() < self.wanted

    def next_victim(self) -> str:
        victim = random.choice(VICTIMS)
        self.made[victim] += 1
        return victim

    def stop(self, *_signal: object) -> None:
        self.wanted = 0


class Player:
    page: Client

    def __init__(self, server: AppServer) -> None:
        self.server = server
        self.acknowledged: list[Made] = []
        self.sent: set[Made] = set()
        self.cut_off_in_mid_move = 0

    def play_out(self, code: str) -> None:
        """Until the game is over, coming back after every fault."""
        last: dict[str, Any] | None = None
        while True:
            try:
                if not self.page.connected:
                    self.page = Client(self.server.url, self.page.secret)
                page = self.page.enter(code)
                if last:
                    self._send(code, last)
                while moves := page.until(lambda page=page: _moves_or_end(page))[0]:
                    self._send(code, last := random.choice(moves))
                return
            except (OSError, WebSocketException):
                self.page.connected = False
                time.sleep(0.05)

    def _send(self, code: str, move: dict[str, Any]) -> None:
        made = (code, move["seat"], move["decision"], move["verb"], move["target"])
        self.sent.add(made)
        try:
            self.page.play(move)
        except Refused:
            return
        except ConnectionError:
            self.cut_off_in_mid_move += 1
            raise
        self.acknowledged.append(made)


def _moves_or_end(page: Client) -> list[Any] | None:
    return [page.moves()] if page.moves() or page.table["view"]["result"] else None


def strike(server: AppServer, players: list[Player], victim: str) -> None:
    """A lone kernel is that of a seat whose turn it is, if there is one."""
    if victim == "a kernel":
        pages = [player.page for player in players]
        page = next((each for each in pages if each.moves()), pages[0])
        server.kernel(page.kernel_id).kill()
        eventually(lambda: not page.connected)
        return
    others = server.descendants() if "every" in victim else []
    server.kill()
    for process in others:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    server.start()


def play_a_game(server: AppServer, players: list[Player], kills: Kills) -> str:
    """It goes on killing for as long as the game lasts."""
    for player in players:
        player.page = Client(server.url)  # A new visitor, as each may keep only so many games.
    code: str = seat([player.page for player in players])

    def moves_made() -> int:
        return sum(len(player.acknowledged) for player in players)

    with ThreadPoolExecutor(SEATS) as pool:
        games = [pool.submit(player.play_out, code) for player in players]
        while kills.go_on() and not any(game.done() for game in games):
            before = moves_made()
            eventually(lambda before=before: moves_made() > before or games[0].done())
            time.sleep(random.uniform(0, 0.25))
            if all(each.page.connected and each.page.version >= 0 for each in players):
                strike(server, players, kills.next_victim())
        for game in games:
            game.result()
    for player in players:
        player.page.close()
    return code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=100)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    kills = Kills(arguments.kills)
    signal.signal(signal.SIGTERM, kills.stop)
    with ExitStack() as stack:
        folder, options = stack.enter_context(tempfile.TemporaryDirectory()), ["--shared"]
        if arguments.postgres:
            options += ["--store", stack.enter_context(PostgresServer()).new_database()]
        # A killed server cannot remove its temporary files.
        server = stack.enter_context(AppServer(folder, *options, variables={"TMPDIR": folder}))
        players, codes = [Player(server) for _ in range(SEATS)], []
        while kills.go_on():
            codes.append(play_a_game(server, players, kills))
            print(f"Game {len(codes)} is over, after {kills.made.total()} kills", flush=True)
        games = {code: server.stored_game(code) for code in codes}

    stored = Counter(
        (code, move.seat, move.decision, move.verb, move.target)
        for code, game in games.items()
        for move in game.history
    )
    acknowledged = Counter(made for player in players for made in player.acknowledged)
    faults = {
        "lost": len(acknowledged.keys() - stored.keys()),
        "doubled": sum(count > 1 for count in (stored | acknowledged).values()),
        "made by nobody": len(stored.keys() - set().union(*(player.sent for player in players))),
        "games that replay differently": sum(
            game.at(len(game.history)).view() != game.view() for game in games.values()
        ),
    }
    print(f"{kills.made.total()} kills: {dict(kills.made)}")
    print(f"{len(games)} games, {acknowledged.total()} acknowledged moves, {stored.total()} stored")
    print(f"{sum(player.cut_off_in_mid_move for player in players)} moves were cut off in flight")
    print(", ".join(f"{count} {fault}" for fault, count in faults.items()))
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
