"""Services are the model: they need neither Jupyter nor threads, and widgets only link them."""

import asyncio
import subprocess
import sys
import threading

import pytest

from lore_widgets import widgets
from lore_widgets.app import App
from lore_widgets.games import GAMES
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
