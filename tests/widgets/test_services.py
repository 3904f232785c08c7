"""Services are the model: they need neither Jupyter nor threads, and widgets only link them."""

import asyncio
import subprocess
import sys
import threading
from random import Random

import pytest

from lore_widgets import widgets
from lore_widgets.app import App
from lore_widgets.games import GAMES
from lore_widgets.games.lorcana.services.match_tracker import MatchTracker
from lore_widgets.games.lorcana.tracker import Match
from lore_widgets.services import background
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.services.table_session import TableSession
from lore_widgets.services.tools import TOOLS


def test_every_service_loads_without_jupyter():
    code = """
import sys
from lore_widgets.app import library, navigation
from lore_widgets.services.play_session import PlaySession
from lore_widgets.services.tools import TOOLS
PlaySession.part_types(), [tool.load()() for tool in TOOLS.values()]
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "lore_widgets.games.realm.services.codex" in loaded
    assert not {"IPython", "anywidget", "comm", "ipywidgets", "tornado"} & loaded


def test_with_no_threads_a_bot_plays_and_the_coach_answers(game, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    async def play():
        session, replies = TableSession(game, bots={1: "heuristic"}, pause=0), asyncio.Queue()
        await session._bot_task
        dispatcher = Dispatcher({"table": session}.get, replies.put_nowait)
        dispatcher.receive({"id": "1", "name": "table.coach.hint", "args": {}})
        return await replies.get()

    async def at_once(lane, work, arguments):
        return work(*arguments)

    monkeypatch.setattr(background, "_runner", at_once)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert asyncio.run(play())["result"]["verb"] == "keep"
    assert [move.seat for move in game.history] == [1]


def test_a_request_that_comes_again_is_carried_out_once_while_the_page_awaits_it():
    tracker, replies = MatchTracker(Match.new(["A", "B"], "standard", 1, Random(0))), []
    dispatcher = Dispatcher({"tracker": tracker}.get, replies.append)

    def tap(id, *earlier):
        args = {"entry": {"type": "lore", "seat": 0, "by": 1}}
        awaited = [*earlier, id]
        dispatcher.receive({"id": id, "name": "tracker.enter", "args": args, "awaited": awaited})
        return tracker.lore["A"]

    assert [tap("a"), tap("b", "a"), tap("a", "b"), tap("b", "a")] == [1, 2, 2, 2]
    assert replies[2:] == replies[:2]
    assert [tap("c"), tap("a")] == [3, 4], "A reply that the page has had is forgotten."
    assert [tap("one.a"), tap("two.a"), tap("one.a")] == [5, 6, 6], "Each page speaks for itself."


def test_a_request_that_comes_again_before_its_reply_gets_that_one_reply(game):
    async def ask_twice():
        replies = []
        dispatcher = Dispatcher({"table": TableSession(game)}.get, replies.append)
        for _ in range(2):
            dispatcher.receive(
                {"id": "1", "name": "table.coach.hint", "args": {}, "awaited": ["1"]}
            )
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
        return replies

    assert [reply["id"] for reply in asyncio.run(ask_twice())] == ["1"]


@pytest.mark.parametrize("kind", ["tools", "table_services", "commands"])
def test_no_two_games_use_one_name(kind):
    names = [name for manifest in GAMES.values() for name in getattr(manifest, kind)]
    assert len(names) == len(set(names)) > 0


@pytest.mark.parametrize("name", TOOLS)
def test_a_tool_has_the_name_that_it_is_listed_under(name):
    assert TOOLS[name].load().name == name


@pytest.mark.parametrize("name", ["table.nobody.hint", "table.session.play", "coach.hint", "hint"])
def test_only_a_declared_part_can_be_asked(game, ask, name):
    assert "Nothing here answers" in ask(widgets.Table(game), name)["error"]


def test_no_trait_is_added_while_the_app_runs(ask):
    app = App()
    declared = app.trait_names()
    assert (
        ask(
            app,
            "learn.open",
            lesson=1,
            stage=ask(app, "learn.course")["result"][0]["stages"][0]["title"],
        )["result"]
        is None
    )
    assert ask(app, "tracker.begin", players=["Ada", "Bo"], variant="standard", best_of=1)["result"]
    assert app.learn["exercise"]["table"]["view"]["game"] == "lore"
    assert app.tracker["match"]["players"] == ("Ada", "Bo")
    assert app.trait_names() == declared
