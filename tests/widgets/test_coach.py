import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from lore_widgets import LoreError
from lore_widgets.bots import coach
from lore_widgets.services.background import in_background
from lore_widgets.services.coach import Coach
from lore_widgets.services.play_session import PlaySession
from lore_widgets.widgets import Review
from tests.bots.playing import finished


def run(coroutine):
    """The loop gets a thread of its own, as Playwright may be holding this one's."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def answer_of(service, name, **arguments):
    answer = service.answer(name, arguments)
    return run(answer) if asyncio.iscoroutine(answer) else answer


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
    ("name", "arguments"),
    [("review", {}), ("chances", {}), ("costliest", {"seat": 1}), ("position", {"number": 0})],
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


def test_a_costly_decision_says_when_it_was_and_what_was_asked():
    service = Coach(PlaySession(game := finished()))
    while not (lapses := answer_of(service, "costliest", seat=0)["lapses"]):
        pass
    view = game.at(lapses[0]["number"]).view(0)
    assert lapses[0]["period"] == f"Day {view['clock']['day']}"
    assert lapses[0]["question"] == view["prompt"]["text"]


def test_a_review_goes_on_from_where_it_was_only_when_asked():
    service = Coach(PlaySession(finished()))
    first, *_, later = (answer_of(service, "costliest", seat=0) for _ in range(4))
    assert first["progress"] < later["progress"] < 1
    assert answer_of(Coach(PlaySession(finished())), "costliest", seat=0) == first


def test_a_question_that_is_still_waiting_when_its_page_leaves_is_dropped():
    session = PlaySession(finished())
    service = Coach(session)

    async def leave():
        asked = [asyncio.ensure_future(service.costliest(seat)) for seat in (0, 1)]
        await asyncio.sleep(0)
        session.close()
        return await asyncio.gather(*asked, return_exceptions=True)

    begun, waiting = run(leave())
    assert begun["progress"] < 1
    assert "no longer on a page" in str(waiting)


def test_no_amount_of_coaching_keeps_a_bot_waiting():
    gate = threading.Event()

    async def crowd():
        coaching = asyncio.gather(*(in_background(gate.wait, lane="coach") for _ in range(40)))
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(in_background(str, "moved"), 30)
        finally:
            gate.set()
            await coaching

    assert run(crowd()) == "moved"
