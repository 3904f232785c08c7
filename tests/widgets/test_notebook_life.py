"""Cells that are run again, observers that raise, and bots that do."""

import asyncio
import pickle
import signal

import pytest
from ipywidgets import Dropdown, Label, dlink, link
from traitlets import TraitError

from lore_widgets.services.table_session import TableSession
from lore_widgets.widgets import Stepper, Table, TimeOfDay


def test_an_observer_that_raises_stops_nothing(begun, capsys):
    first, second = Table(begun), TimeOfDay(begun)
    first.observe(lambda _: 1 / 0, "view")
    while begun.state.time == "dawn":
        begun.play(begun.moves()[-1])
    assert second.time == first.table["view"]["clock"]["time"] == "day"
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_follower_that_raises_keeps_the_news_from_nobody(game):
    game.follow(lambda: 1 / 0)
    table = Table(game)
    with pytest.raises(ZeroDivisionError):
        game.play(game.moves()[0])
    assert table.waiting == game.waiting == [1]


def test_a_widget_that_is_made_again_stops_following_and_is_right_when_read(game):
    tables, steppers = [Table(game) for _ in range(5)], [Stepper(game) for _ in range(5)]
    assert len(game._followers) == 2
    game.play(game.moves()[0])
    assert [table.waiting for table in tables] == [[1]] * 5
    assert [stepper.get_state()["step"] for stepper in steppers] == [1] * 5


def test_a_widget_that_is_shown_or_observed_goes_on_following(game):
    shown, heard = Table(game), []
    shown.set_state({"_shown": True})
    observed = Table(game)
    newest = Table(game)
    observed.observe(lambda change: heard.append(change.new), "waiting")
    newest.set_state({"_shown": False})
    assert len(game._followers) == 2
    game.play(game.moves()[0])
    assert heard == [[1]]
    assert shown._trait_values["waiting"] == [1]


def test_bots_play_only_at_a_table_that_is_shown(game):
    async def watch():
        table = Table(game, bots={0: "random"})
        table._service._pause = 0
        table.set_state({"_shown": False})
        await table._service._bot_task
        assert not game.history
        table.set_state({"_shown": True})
        await table._service._bot_task
        assert len(game.history) == 1

    asyncio.run(watch())


def test_a_bot_that_is_thinking_does_not_move_in_the_tables_next_game(game):
    async def watch():
        session, twin = (
            TableSession(game, bots={0: lambda it: it.moves[0]}, pause=0.05),
            game.copy(),
        )
        twin.play(twin.moves(0)[1])
        await asyncio.sleep(0.01)
        session.game = twin
        await session._bot_task
        return session, twin

    session, twin = asyncio.run(watch())
    assert (len(game.history), len(twin.history), session.snapshot["trouble"]) == (0, 1, None)


@pytest.mark.parametrize("error", [ZeroDivisionError, StopIteration, SystemExit])
def test_a_readers_bot_that_raises_is_named_with_its_own_traceback(game, error):
    def mine(situation):
        raise error("oops")

    async def watch():
        session = TableSession(game, bots={0: mine}, pause=0)
        await asyncio.wait_for(session._bot_task, 30)
        return session.snapshot

    shown = asyncio.run(watch())
    assert shown["trouble"] == f"Red cannot move. The bot mine raised {error.__name__}: oops"
    assert 'raise error("oops")' in shown["traceback"]
    assert "lore_widgets" not in shown["traceback"].replace(__file__, "")


def test_a_game_that_is_shown_can_be_pickled(begun):
    table = Table(begun)
    begun.play(begun.moves()[0])
    twin = pickle.loads(pickle.dumps(begun))
    assert (twin.view(0), twin.to_bytes()) == (begun.view(0), begun.to_bytes())
    twin.undo()
    assert TimeOfDay(twin).table["version"] == table.table["version"] + 1


def test_a_widget_whose_observers_have_gone_or_watch_only_its_seat_stops_following(game):
    for _ in range(3):
        observed = Table(game)
        observed.observe(print, "result")
        observed.unobserve(print, "result")
        dlink((Table(game), "waiting"), (Label(), "value"), str).unlink()
        link((Dropdown(options=["Red", "Blue"]), "value"), (Table(game), "seat"))
    assert len(game._followers) == 1


def test_a_widget_that_cannot_be_made_does_not_follow(game):
    with pytest.raises(TraitError):
        Table(game, layout=3)
    assert not game._followers


@pytest.fixture
def ctrl_c():
    """Tests that are run as a background job begin with it ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda *_: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_in_the_middle_of_a_redraw_lets_it_finish(game, ctrl_c):
    table, heard = Table(game), []
    table.observe(ctrl_c, "waiting")
    table.observe(lambda change: heard.append(change.new), "waiting")
    with pytest.raises(KeyboardInterrupt):
        game.play(game.moves()[0])
    assert heard == [[1]]
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_second_ctrl_c_stops_an_observer_that_hangs(game, ctrl_c):
    def hang():
        while True:
            ctrl_c()

    game.follow(hang)
    with pytest.raises(KeyboardInterrupt):
        game.play(game.moves()[0])
