import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from lore_widgets.store import rate_limits as rations
from lore_widgets.store.rate_limits import WRONG_CODES, WRONG_PASSWORDS, RateLimit, TooOften

limits = pytest.mark.parametrize("limit", [WRONG_CODES, WRONG_PASSWORDS], ids=["code", "password"])


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr(rations, "time", clock)
    return clock


def guess_until_refused(store, limit, address, browsers):
    """Gives the number of wrong guesses that were looked at."""
    seen = []
    with store.db.transaction(), suppress(TooOften):
        for browser in browsers:
            limit.guess(store, address, str(browser), lambda: seen.append(1))
    return len(seen)


def test_only_wrong_guesses_are_rationed_and_they_come_back_one_by_one(store, clock):
    ration = RateLimit("wrong codes", 2, 60)
    for found in ("right", None, "right", None):
        assert ration.guess(store, "here", lambda found=found: found) == found
    with pytest.raises(TooOften, match=r"Too many wrong codes.* 30 s"):
        ration.guess(store, "here", lambda: "right")
    assert ration.guess(store, "there", lambda: "right")
    clock.now += 30
    assert ration.guess(store, "here", lambda: "right")
    assert ration.guess(store, "here", lambda: None) is None
    with pytest.raises(TooOften):
        ration.guess(store, "here", lambda: "right")


@limits
def test_a_class_of_poor_typists_gets_in(store, limit, clock):
    assert guess_until_refused(store, limit, "school", [*range(30)] * 5) == 150
    assert all(limit.guess(store, "school", str(pupil), lambda: True) for pupil in range(30))


def test_a_pupil_who_guesses_for_hours_locks_out_nobody_else(store, clock):
    for _ in range(20):
        assert guess_until_refused(store, WRONG_CODES, "school", ["joker"] * 99) == 20
        assert WRONG_CODES.guess(store, "school", "ada", lambda: True)
        clock.now += 600


@limits
def test_posing_as_many_browsers_gains_300_guesses_and_then_240_an_hour(store, limit, clock):
    assert guess_until_refused(store, limit, "2001:db8::1", range(1000)) == 300
    with pytest.raises(TooOften, match=r"from this network\. Try again in 15 s"):
        limit.guess(store, "2001:db8::2", "new", lambda: True)
    assert limit.guess(store, "2001:db8:0:1::1", "new", lambda: True)
    clock.now += 3600
    assert guess_until_refused(store, limit, "2001:db8::3", range(1000, 2000)) == 240


def test_ipv4_addresses_are_told_apart_however_they_are_written(store, clock):
    ration = RateLimit("new games", 1, 60)
    ration.spend(store, "::ffff:192.0.2.1")
    ration.spend(store, "::ffff:192.0.2.2")
    with pytest.raises(TooOften):
        ration.spend(store, "192.0.2.1")
