"""Programs written against a release keep working.

Each fixture holds a release's ``__all__`` lists, and the code of its docs and notebooks.
"""

import json
import runpy
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot, strategy
from lore_widgets.bots.coach import hint
from lore_widgets.cli import commands
from lore_widgets.games.lore.lessons import notebooks
from lore_widgets.teaching import illustration
from tests.games.lorcana_decks.invented import CARD_FILE, LEGAL

RELEASES = [
    json.loads(path.read_bytes()) for path in Path(__file__).parent.glob("fixtures/released/*")
]


def released(kind):
    pairs = [pair for release in RELEASES for pair in release[kind].items()]
    return pytest.mark.parametrize(("where", "what"), pairs, ids=[where for where, _ in pairs])


@released("names")
def test_every_public_name_is_where_it_was(where, what):
    module = import_module(where)
    assert set(what) <= set(module.__all__)
    assert all(hasattr(module, name) for name in what)


@released("programs")
def test_every_example_and_notebook_runs(where, what, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "allCards.json").write_bytes(CARD_FILE)
    (tmp_path / "mine.txt").write_text(LEGAL)
    names = {}
    for block in what:
        fewer_games = block.replace("10_000", "4").replace(
            "Client()", "Client(processes=False, dashboard_address=None)"
        )
        exec(compile(fewer_games, where, "exec"), names)
    assert len(names) > 1


def test_a_strategy_that_is_listed_chooses_and_explains(monkeypatch, request):
    class Mine(strategy.Strategy):
        def choose(self, game, moves, random):
            return moves[-1]

        def horizon(self, game):
            return self.turn(game) + 1

        def explain(self, game, move):
            return "Because."

    monkeypatch.setitem(sys.modules, "my_strategy", SimpleNamespace(STRATEGY=Mine()))
    monkeypatch.setitem(strategy.STRATEGIES, "lore", "my_strategy")
    strategy.strategy_for.cache_clear()
    request.addfinalizer(strategy.strategy_for.cache_clear)
    game = new_game("lore", ["Ada", "Ben"], seed=1)
    assert decide(make_bot("heuristic"), game) == game.moves()[-1]
    assert hint(game, 0).reason == "Because."


def test_every_command_is_there():
    released = {
        "backup",
        "deck",
        "export-pad",
        "lessons",
        "pack",
        "restore",
        "score",
        "serve",
        "simulate",
    }
    assert all(commands.get_command(None, name) for name in released)


def test_the_notebooks_are_written_by_the_same_command(monkeypatch):
    folders = []
    monkeypatch.setattr(Path, "write_text", lambda *_, **__: None)
    monkeypatch.setattr(illustration, "illustrated", str)
    monkeypatch.setattr(notebooks, "write_notebooks", folders.append)
    runpy.run_path(import_module("lore_widgets.teaching.notebooks").__file__, run_name="__main__")
    assert [folder.name for folder in folders] == ["notebooks"]
