"""A copy of the project gains a game, and then has its Python changed under its pages."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.app_server import AppServer
from tests.browser.harness import ROOT

pytestmark = pytest.mark.slow


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def run(copy, *command, cwd="."):
    environment = os.environ | {"PYTHONPATH": str(copy)}
    command = [sys.executable if word == "python" else word for word in command]
    return subprocess.run(command, cwd=copy / cwd, env=environment, capture_output=True, text=True)


def must(copy, *command, cwd="."):
    done = run(copy, *command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def copy(tmp_path):
    copy, skipped = tmp_path / "copy", shutil.ignore_patterns("node_modules", "__pycache__")
    for folder in ("lore_widgets", "js", "codegen", "notebooks", "docs", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=skipped)
    (copy / "js/node_modules").symlink_to(ROOT / "js/node_modules")
    return copy


def test_a_fifth_game_takes_two_folders_and_a_place_in_two_lists(copy, tmp_path, new_page):
    shutil.copytree(ROOT / "tests/fifth_game/python", copy / "lore_widgets/games/nim")
    shutil.copytree(ROOT / "tests/fifth_game/js", copy / "js/src/games/nim")
    edit(copy / "lore_widgets/games/__init__.py", '"realm",', '"realm", "nim",')
    listed = copy / "js/src/games/index.ts"
    edit(listed, "import { pavel }", 'import { nim } from "./nim/manifest";\nimport { pavel }')
    edit(listed, "realm]", "realm, nim]")
    must(copy, "python", "-m", "codegen")
    must(copy, "npm", "run", "lint", cwd="js")
    must(copy, "npm", "run", "build", cwd="js")
    assert "| `pebbles` | int | How many are left. |" in (copy / "docs/views/nim.md").read_text()
    must(copy, "python", "-m", "tests.fixtures.saves.write", "nim")
    suites = ("tests/bots", "tests/core", "tests/games")
    must(copy, "python", "-m", "pytest", "--import-mode=importlib", *suites, "-k", "nim")
    assert "4 games" in must(copy, "python", "-m", "lore_widgets", "simulate", "nim", "--games=4")
    code = (
        "import lore_widgets as lw; print(lw.Table(lw.new_game('nim', ['A', 'B'])).view['pebbles'])"
    )
    assert must(copy, "python", "-c", code) == "5\n"

    class Copied(AppServer):
        def environment(self):
            return super().environment() | {"PYTHONPATH": str(copy)}

    with Copied(tmp_path) as server:
        page = new_page()
        page.goto(server.url)
        page.get_by_role("article", name="Nim").get_by_role("link", name="Start").press("Enter")
        page.get_by_role("button", name="Begin").click()
        for left, take in ((5, 2), (3, 2), (1, 1)):
            expect(page.get_by_role("heading", name=f"Pebbles: {left}")).to_be_visible()
            page.get_by_role("button", name=f"Take {take}").dispatch_event("click")
        expect(page.get_by_label("Final score")).to_contain_text("Red took the last pebble.")


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("games/lore/view_types.py", "    glowing: bool", "    shining: bool"),
        ("games/lore/cards.py", "    boosted_strength: int", "    full_strength: int"),
        ("app/room.py", "def rematch(", "def play_again("),
        ("services/play_session.py", "def ready(self, seat: int)", "def ready(self, who: int)"),
    ],
    ids=["a key of a view", "a column of a card", "a request", "an argument"],
)
def test_a_name_changed_in_python_fails_the_lint_until_the_page_follows(copy, path, old, new):
    edit(copy / "lore_widgets" / path, old, new)
    if "cards" in path:
        edit(
            copy / "lore_widgets/games/lore/stand_ins/companions.csv",
            "boosted strength",
            "full strength",
        )
        edit(
            copy / "lore_widgets/games/lore/lessons/cards/companions.csv",
            "boosted strength",
            "full strength",
        )
    assert "is out of date" in run(copy, "python", "-m", "codegen", "--check").stderr
    must(copy, "python", "-m", "codegen")
    assert "error TS" in run(copy, "npx", "tsc", cwd="js").stdout


def test_shared_code_may_not_import_a_game(copy):
    edit(copy / "js/src/app/home.tsx", 'import "./home.css";', 'import "../games/lore/card.css";')
    assert "that belongs to lore" in run(copy, "node", "scripts/boundaries.mjs", cwd="js").stderr
