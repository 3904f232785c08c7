import asyncio
import threading

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.bots import coach
from lore_widgets.widgets import Review
from lore_widgets.widgets.coach import Coach
from lore_widgets.widgets.sitting import Sitting
from tests.bots.playing import finished


@pytest.fixture
def game():
    return new_game("lore", ["Red", "Blue"], seed=1)


def ask(service, name, **arguments):
    answer = service.answer(name, arguments)
    return asyncio.run(answer) if asyncio.iscoroutine(answer) else answer


def test_a_hint_is_one_of_the_viewers_moves(game):
    hint = ask(Coach(Sitting(game, seat=1)), "hint")
    move = game.find_move(1, hint["decision"], hint["verb"], hint["target"])
    assert str(move).removeprefix("Keep ") in hint["why"]


@pytest.mark.parametrize("seat", [None, "every", 0], ids=["spectator", "curtain", "answered"])
def test_there_is_no_hint_about_anothers_decision(game, seat):
    game.play(game.moves(0)[0])
    with pytest.raises(LoreError, match="only while it is your decision"):
        ask(Coach(Sitting(game, seat=seat)), "hint")


def test_the_coach_thinks_off_the_event_loop_and_once_for_each_position(game, monkeypatch):
    threads = []

    def hint(game, seat):
        threads.append(threading.current_thread())
        return game.moves(seat)[0], "Why not?"

    monkeypatch.setattr(coach, "hint", hint)
    service = Coach(Sitting(game, seat=1))
    assert ask(service, "hint") == ask(service, "hint")
    assert len(threads) == 1
    game.play(game.moves(0)[0])
    ask(service, "hint")
    assert len(threads) == 2
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    ("name", "arguments"), [("review", {}), ("costliest", {"seat": 1}), ("position", {"number": 0})]
)
def test_nothing_is_reviewed_before_the_end(game, name, arguments):
    with pytest.raises(LoreError, match="once it is over"):
        ask(Coach(Sitting(game, seat=0)), name, **arguments)


def test_a_position_is_what_the_mover_saw():
    game = finished()
    service = Coach(Sitting(game, seat=0))
    assert ask(service, "position", number=1) == game.at(1).view(1)
    assert ask(service, "position", number=len(game.history)) == game.view(None)


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("position", {"number": -1}, "not -1"),
        ("position", {"number": 10**6}, "not 1000000"),
        ("costliest", {"seat": 2}, "no seat 2"),
    ],
)
def test_a_move_or_seat_that_never_was_is_refused(name, arguments, message):
    with pytest.raises(LoreError, match=message):
        ask(Coach(Sitting(finished())), name, **arguments)


def test_the_review_widget_needs_a_finished_game(game):
    with pytest.raises(LoreError, match="once it is over"):
        Review(game)
    with pytest.raises(LoreError, match="not a game"):
        Review("lore")
