"""Kills at random moments: ``python -m benchmarks.faults [KILLS] [--postgres]``.

Four players move as fast as they can while the kernels and the server that this run started
get SIGKILL. After each kill a player sends their last move again, answered or not. In the end
every acknowledged move must be stored, once, and each stored game must replay to its own state.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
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


class Player:
    def __init__(self, server: AppServer) -> None:
        self.server = server
        self.page = Client(server.url)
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
    return [page.moves()] if page.moves() or page.traits["table"]["view"]["result"] else None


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


def play_a_game(server: AppServer, players: list[Player], victims: list[str]) -> str:
    """It takes victims off the list as it strikes them, for as long as the game lasts."""
    for player in players:
        player.page = Client(server.url, player.page.secret)
    code: str = seat([player.page for player in players])

    def moves_made() -> int:
        return sum(len(player.acknowledged) for player in players)

    with ThreadPoolExecutor(SEATS) as pool:
        games = [pool.submit(player.play_out, code) for player in players]
        while victims and not any(game.done() for game in games):
            before = moves_made()
            eventually(lambda before=before: moves_made() > before or games[0].done())
            time.sleep(random.uniform(0, 0.25))
            if all(each.page.connected and each.page.version >= 0 for each in players):
                strike(server, players, victims.pop())
        for game in games:
            game.result()
    for player in players:
        player.page.close()
    return code


def main() -> None:
    kills = next((int(word) for word in sys.argv[1:] if word.isdigit()), 100)
    victims = random.choices(VICTIMS, k=kills)
    print(f"{kills} kills: {dict(Counter(victims))}", flush=True)
    with ExitStack() as stack:
        folder, options = Path(stack.enter_context(tempfile.TemporaryDirectory())), ["--shared"]
        if "--postgres" in sys.argv:
            options += ["--store", stack.enter_context(PostgresServer()).new_database()]
        server = stack.enter_context(AppServer(folder, *options))
        players, codes = [Player(server) for _ in range(SEATS)], []
        while victims:
            codes.append(play_a_game(server, players, victims))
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
    print(f"{len(games)} games, {acknowledged.total()} acknowledged moves, {stored.total()} stored")
    print(f"{sum(player.cut_off_in_mid_move for player in players)} moves were cut off in flight")
    print(", ".join(f"{count} {fault}" for fault, count in faults.items()))
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
