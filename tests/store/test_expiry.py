import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from lore_widgets.store import expiry
from lore_widgets.store.expiry import DAY, GRACE_DAYS, KEPT_DAYS
from lore_widgets.store.rate_limits import WRONG_CODES
from lore_widgets.store.roles import Roles
from lore_widgets.store.store import NoSuchTable, Store
from tests.store.party import pass_and_play, play, started

YEAR = 365 * DAY


@pytest.fixture
def run_for(monkeypatch):
    """Lets days pass on the monotonic clock."""
    clock = SimpleNamespace(seconds=0, monotonic=lambda: clock.seconds)
    monkeypatch.setattr(expiry, "time", clock)
    return lambda days: setattr(clock, "seconds", clock.seconds + days * DAY)


def in_days(days):
    return time.time() + days * DAY


def test_old_tables_expire_after_their_grace_but_not_those_on_ones_own_computer(store, run_for):
    hosted, own = started(store, "ada", "bo")[0], pass_and_play(store, lasting=True)
    assert store.sweep(in_days(0)) == 0
    day = 0
    for days, deleted in [(KEPT_DAYS - 1, 0), (2, 0), (GRACE_DAYS - 1, 0), (1, 1)]:
        run_for(days)
        assert store.sweep(in_days(day := day + days)) == deleted
    assert store.db.run("SELECT DISTINCT table_id FROM documents") == [(own.table.id,)]
    with pytest.raises(NoSuchTable):
        hosted.refresh()


def test_no_number_of_starts_with_a_wrong_clock_deletes_a_table(store, location, run_for):
    table = pass_and_play(store).table
    for years in (1, 1, 2, 30, -30, 1):
        run_for(1000)  # With no server running.
        with closing(Store(location)) as server:
            assert server.sweep(time.time() + years * YEAR) == 0
            run_for(1)
            assert server.sweep(time.time() + years * YEAR + DAY) == 0
    assert store.table(table.id) == table


def test_grace_adds_up_over_restarts_but_not_over_servers_side_by_side(store, location, run_for):
    pass_and_play(store)
    with closing(Store(location)) as east, closing(Store(location)) as west:
        for _ in range(GRACE_DAYS):
            assert east.sweep(in_days(100)) == west.sweep(in_days(100)) == 0
            run_for(1)
    assert store.sweep(in_days(100)) == 0
    run_for(1)
    assert store.sweep(in_days(100)) == 1


@pytest.mark.parametrize("reprieve", ["the clock is put right", "a move"])
def test_a_reprieved_table_gets_its_whole_grace_again(store, run_for, reprieve):
    client = pass_and_play(store)
    store.sweep(in_days(365))
    run_for(GRACE_DAYS - 1)
    if reprieve == "a move":
        play(client, client.game.moves()[0])
    else:
        store.sweep(in_days(0))
    run_for(2)
    assert store.sweep(in_days(365)) == 0
    run_for(GRACE_DAYS)
    assert store.sweep(in_days(365)) == 1


def test_a_damaged_date_deletes_nothing(store, run_for):
    pass_and_play(store)
    store.db.run("UPDATE tables SET kept_until = 1")
    store.sweep(in_days(0))
    run_for(GRACE_DAYS)
    assert store.sweep(in_days(GRACE_DAYS)) == 0


def test_nothing_dated_by_a_fast_clock_outlasts_its_correction(store, monkeypatch):
    ahead = in_days(365)
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: ahead)
        ada, _ = started(store, "ada", "bo")
        ada.presence.renew()
        for _ in range(WRONG_CODES.by_browser.most):
            WRONG_CODES.guess(store, "school", "ada", lambda: None)
    assert WRONG_CODES.guess(store, "school", "ada", lambda: "right")
    assert len(store.waits(before=time.time())) == 1
    assert store.sweep(time.time()) == 0
    assert store.db.run("SELECT who FROM attempts UNION SELECT page FROM presence") == []
    ada.presence.renew()
    attendance = ada.presence.attendance()
    assert attendance.present == {"ada"}
    assert Roles(ada.table, attendance).is_idle(0)
