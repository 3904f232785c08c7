import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from lore_widgets import LoreError
from lore_widgets.bots import coach
from lore_widgets.services.coach import Coach
from lore_widgets.services.play_session import PlaySession
from lore_widgets.widgets import Review
from tests.bots.playing import finished


def answer_of(service, name, **arguments):
    """The loop gets a thread of its own, as Playwright may be holding this one's."""
    answer = service.answer(name, arguments)
    if not asyncio.iscoroutine(answer):
        return answer
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, answer).result()


def test_a_hint_is_one_of_the_viewers_moves(game):
    hint = answer_of(Coach(PlaySession(game, seat=1)), "hint")
    move = game.find_move(1, hint["decision"], hint["verb"], hint["target"])
    assert str(move).removeprefix("Keep ") in hint["why"]


@pytest.mark.parametrize("seat", [None, "every", 0], ids=["spectator", "curtain", "answered"])
def test_there_is_no_hint_about_anothers_decision(game, seat):
    game.play(game.moves(0)[0])
    with pytest.raises(LoreError, match="only while it is your decision"):
        answer_of(Coach(PlaySession(game, seat=seat)), "hint")


def test_the_coach_thinks_off_the_event_loop_and_once_for_each_position(game, monkeypatch):
    thoughts = []

    def hint(game, seat):
        with pytest.raises(RuntimeError, match="no running event loop"):
            asyncio.get_running_loop()
        thoughts.append(seat)
        return game.moves(seat)[0], "Why not?"

    monkeypatch.setattr(coach, "hint", hint)
    service = Coach(PlaySession(game, seat=1))
    assert answer_of(service, "hint") == answer_of(service, "hint")
    assert len(thoughts) == 1
    game.play(game.moves(0)[0])
    answer_of(service, "hint")
    assert len(thoughts) == 2


@pytest.mark.parametrize(
    ("name", "arguments"), [("review", {}), ("costliest", {"seat": 1}), ("position", {"number": 0})]
)
def test_nothing_is_reviewed_before_the_end(game, name, arguments):
    with pytest.raises(LoreError, match="once it is over"):
        answer_of(Coach(PlaySession(game, seat=0)), name, **arguments)


def test_a_position_is_what_the_mover_saw():
    game = finished()
    service = Coach(PlaySession(game, seat=0))
    assert answer_of(service, "position", number=1) == game.at(1).view(1)
    assert answer_of(service, "position", number=len(game.history)) == game.view(None)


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
        answer_of(Coach(PlaySession(finished())), name, **arguments)


def test_the_review_widget_needs_a_finished_game(game):
    with pytest.raises(LoreError, match="once it is over"):
        Review(game)
    with pytest.raises(LoreError, match="not a game"):
        Review("lore")
