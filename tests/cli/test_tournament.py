import csv
import json
import re
from pathlib import Path

import pytest

from lore_widgets import load_game
from lore_widgets.cli import main
from tests.browser.harness import ROOT

LAST = "def bot(situation):\n    return situation.moves[-1]\n"
FEW = ["--games", "2", "--seed", "4", "--workers", "1", "--move-seconds", "120"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command beside a folder called ``class``, which holds the files given."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class").mkdir()

    def tournament(files, *args):
        for name, source in files.items():
            contents = source if isinstance(source, bytes) else source.encode()
            (tmp_path / "class" / name).write_bytes(contents)
        with pytest.raises(SystemExit) as exit:
            main(["tournament", *FEW, *args])
        return exit.value.code, *capsys.readouterr()

    return tournament


def test_a_folder_plays_and_the_files_that_do_not_load_are_named(run):
    files = {
        "ann.py": f"print('hello')\n{LAST}\nif __name__ == '__main__':\n    raise SystemExit",
        "Zoë Ng.py": f"# é\n{LAST}".replace("\n", "\r\n").encode("utf-8-sig"),
        "json.py": "import json\nfrom _shared import bot\njson.dumps",
        "_shared.py": LAST,
        "._ann.py": b"\0\5",
        "notes.txt": "Not a bot.",
        "typo.py": "def bot(situation)\n",
        "empty.py": "",
        "quits.py": "import sys\nsys.exit()",
        "wide.py": LAST.encode("utf-16"),
    }
    code, out, err = run(files, "class", "random", "--json")
    result = json.loads(out)
    assert (code, result["seed"], len(result["games"]), result["forfeits"]) == (0, 4, 12, [])
    assert {row["name"] for row in result["standings"]} == {"ann", "Zoë Ng", "json", "random"}
    assert [row["name"] for row in result["left_out"]] == ["empty", "quits", "typo", "wide"]
    assert "typo was left out. SyntaxError" in err
    assert "empty.py must define a function called bot" in err


def test_an_author_gets_the_traceback_and_the_position(run):
    files = {"=1+1.py": "def bot(situation):\n    return situation.mvoes[0]\n", "ann.py": LAST}
    _, out, _ = run(files, "class/=1+1.py", "class/ann.py", "--csv=games.csv", "--saves=saves")
    assert re.search(r"^1  ann +100.0%", out, re.MULTILINE)
    assert "=1+1 forfeited game 0 and 1 other. AttributeError" in out
    assert "return situation.mvoes[0]" in out
    position = load_game("saves/1.json")
    assert position.players[position.to_act] == "=1+1"
    with Path("games.csv").open(encoding="utf-8-sig") as file:
        assert [row["forfeit"] for row in csv.DictReader(file)] == ["'=1+1"] * 2


@pytest.mark.parametrize(
    ("files", "args", "message"),
    [
        ({}, ["nowhere"], "no file or folder called nowhere"),
        ({}, ["class"], "class has no .py file"),
        ({"a.txt": LAST}, ["class/a.txt"], "is not a .py file"),
        ({"a.py": LAST, "b.py": "import nothing"}, ["class"], "b does not load. ModuleNotFound"),
        ({"random.py": LAST}, ["class", "random"], "Two bots are called random"),
        ({}, ["random", "search", "--csv", "nowhere/games.csv"], "Cannot write"),
        ({}, ["random", "search", "--move-seconds", "0"], "--move-seconds"),
    ],
)
def test_bad_input_gets_one_message(run, files, args, message):
    code, out, err = run(files, *args)
    assert code != 0
    assert not out
    assert message in f"{code}{err}"


@pytest.mark.parametrize(
    "page", ["data.md", pytest.param("tournaments.md", marks=pytest.mark.slow)]
)
def test_the_examples_in_the_manual_run(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), names)
    assert names["game"].history


def test_what_else_was_handed_in_is_named(run):
    Path("class/fay").mkdir()
    files = {"ann.py": LAST, "bo.py": LAST, "dee.py.txt": LAST, ".DS_Store": ""}
    code, _, err = run(files, "class")
    assert (code, err) == (0, "Left out of class, since only .py files play: dee.py.txt, fay\n")
