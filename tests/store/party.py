"""Ways to get people to a table."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from lore_widgets import LoreError, new_game
from lore_widgets.store.class_records import Result
from lore_widgets.store.hosting import HostedTableClient, open_table
from lore_widgets.store.records import GameSettings, SeatRecord, TableRecord
from lore_widgets.store.store import Store


def pass_and_play(store, owner="ada", **fields):
    game = new_game("lore", ["Red", "Blue"], seed=1)
    table = TableRecord(
        game="lore", owner=owner, seats=[SeatRecord("Red"), SeatRecord("Blue")], **fields
    )
    store.add(table, game)
    return HostedTableClient(store, table.id, owner)


def lobby(store, *names, game="lore"):
    """A visit for each name, seated in order. The first is the host."""
    table = open_table(store, names[0], game, GameSettings())
    visits = [HostedTableClient(store, table.id, name) for name in names]
    for seat, client in enumerate(visits):
        client.sit(seat, client.visitor.title())
    return visits


def started(store, *names, game="lore"):
    visits = lobby(store, *names, game=game)
    visits[0].start()
    for client in visits:
        client.refresh()
    return visits


def play(client, move, **how):
    client.commit(lambda game: game.play(move), **how)


def play_until(visits, done):
    while True:
        visits[0].refresh()
        game = visits[0].game
        if done(game):
            return
        play(visits[game.to_act], game.moves()[-1])


def let_pass(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def stored_game(client):
    return client.store.game(client.store.table(client.table.id))


def at_once(location, table, deeds):
    """Do each (visitor, deed) on a connection of its own, all together. Gives the refusals."""
    gate = threading.Barrier(len(deeds))

    def do(visitor, deed):
        with closing(Store(location)) as store:
            client = HostedTableClient(store, table.id, visitor)
            gate.wait(60)
            try:
                deed(client)
            except LoreError as error:
                return error
            return None

    with ThreadPoolExecutor(len(deeds)) as pool:
        return [error for error in pool.map(do, *zip(*deeds, strict=True)) if error]


TAUGHT = {
    "Ada": {"6/Two dice": Result(attempts=1, stars=3)},
    "Zoë": {"6/Two dice": Result(attempts=1, hints=1, wrong=["1/3"])},
    "李": {"week3.ipynb/Nine rolls": Result(attempts=2, stars=2, wrong=["50%"])},
}


def taught(store):
    """A class of two students who joined, and one who handed in a file."""
    classes = store.classes
    record = classes.open("teacher", "Year 9")
    for name in ("Ada", "Zoë"):
        classes.join(record, name.lower(), name)
    classes.note("ada", "6/Two dice", Result.with_solution)
    classes.note("zoë", "6/Two dice", lambda result: result.with_hint().with_miss("1/3"))
    classes.take_in(record, "00112233", "李", TAUGHT["李"])
    return record


def results_in(store, record):
    return {student.name: student.results for student in store.classes.roll(record).students}
