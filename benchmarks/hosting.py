"""A busy server, and a full store: ``python -m benchmarks.hosting [PAGES] [--postgres]``.

Players, forty unless told, sit four to a table, each with a kernel and a websocket but no browser.
Every table moves once a second. A delay runs from sending a move until another seat has it.
Then the same moves are stored beside 10 games and beside 10,000, turn and turn about.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import psutil

from lore_widgets import new_game
from lore_widgets.core.game import Game
from lore_widgets.store.client import TableClient
from lore_widgets.store.records import SeatRecord, TableRecord
from lore_widgets.store.store import Store
from tests.app.client import Client, seat
from tests.browser.app_server import AppServer
from tests.store.postgres import PostgresServer

SEATS = 4
SECONDS = 60
PLAYERS = ["Red", "Blue", "Green", "Yellow"]


def play_at(players: list[Client], number: int) -> list[float]:
    """The delays at one table, in milliseconds. Any error ends the run."""
    chance = random.Random(number)
    begins, delays = time.perf_counter() + chance.random(), []
    for version in range(1, SECONDS + 1):
        time.sleep(max(0, begins + version - time.perf_counter()))
        mover = next(each for each in players if each.moves())
        sent = time.perf_counter()
        mover.play(chance.choice(mover.moves()))
        for other in players:
            other.reach(version)
        delays += [(each.shown_at[version] - sent) * 1000 for each in players if each is not mover]
    return delays


def load(folder: str, store: str, pages: int) -> None:
    count = pages // SEATS
    with AppServer(Path(folder), "--shared", "--store", store, "--max-pages", str(pages)) as server:
        tables = [[Client(server.url) for _ in range(SEATS)] for _ in range(count)]
        for players in tables:
            seat(players)
        began = time.perf_counter()
        with ThreadPoolExecutor(count) as pool:
            delays = [each for table in pool.map(play_at, tables, range(count)) for each in table]
        took = time.perf_counter() - began
        processes = [psutil.Process(server.process.pid), *server.descendants()]
        memory = sum(each.memory_full_info().pss for each in processes) / 1e6
        errors = server.log.read_text().count(" ERROR ")
    cuts = statistics.quantiles(delays, n=100)
    print(f"{count * SECONDS} moves by {pages} players in {took:.0f} s, {errors} errors")
    print(
        f"To the other seats: median {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms (target: under 250)"
    )
    print(f"The whole server used {memory:.0f} MB")


def visit_among(store: Store, games: int) -> TableClient:
    game = new_game("lore", PLAYERS, seed=1)
    with store.db.transaction():
        for number in range(games):
            table = TableRecord(
                game="lore", owner=str(number), seats=[SeatRecord(name) for name in PLAYERS]
            )
            store.add(table, game)
    return TableClient(store, table.id, table.owner)


def cost_of_a_move(few: Store, many: Store) -> None:
    visits = [visit_among(few, 10), visit_among(many, 10_000)]
    times: list[list[float]] = [[], []]
    choose = random.Random(0).choice
    while (game := visits[0].game) and not game.result:
        change = partial(Game.play, move=choose(game.moves()))
        for visit, taken in zip(visits, times, strict=True):
            began = time.perf_counter()
            visit.commit(change)
            taken.append((time.perf_counter() - began) * 1000)
    beside_few, beside_many = map(statistics.median, times)
    print(f"Storing a move: {beside_few:.2f} ms beside 10 games, {beside_many:.2f} beside 10,000")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=int, nargs="?", default=40)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    if arguments.pages < SEATS or arguments.pages % SEATS:
        parser.error(f"the pages must fill tables of {SEATS}")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        new_store: Callable[[], str] = partial(next, (f"{folder}/{n}.sqlite" for n in range(3)))
        if arguments.postgres:
            new_store = stack.enter_context(PostgresServer()).new_database
        print(f"Load average before the run: {psutil.getloadavg()[0]:.1f}")
        load(folder, new_store(), arguments.pages)
        few, many = (stack.enter_context(closing(Store(new_store()))) for _ in range(2))
        cost_of_a_move(few, many)


if __name__ == "__main__":
    main()
