import json
import sys
import urllib.request

import pytest

from lore_widgets.cli import main
from lore_widgets.games.lore.lessons import notebooks
from lore_widgets.teaching.lessons import LESSONS
from tests.browser.harness import ROOT, Lab

NOTEBOOKS = sorted(
    [
        *map(notebooks.file_name, LESSONS),
        "9-build-your-own-table.ipynb",
        "10-train-an-agent.ipynb",
        *("missions-in-pavel.ipynb", "lorcana.ipynb", "arthurs-realm.ipynb"),
    ]
)


def copy_to(folder):
    with pytest.raises(SystemExit) as stop:
        main(["lessons", str(folder), "--copy-only"])
    return stop.value.code


def test_the_lessons_are_copied_and_a_readers_edits_are_kept(tmp_path, capsys):
    folder = tmp_path / "my class" / "wéek 1"
    assert copy_to(folder) == 0
    assert sorted(path.name for path in folder.iterdir()) == NOTEBOOKS

    edited, deleted = (folder / notebooks.file_name(number) for number in (1, 2))
    edited.write_text("my notes")
    deleted.unlink()
    capsys.readouterr()
    assert copy_to(folder) == 0
    assert edited.read_text() == "my notes"
    assert deleted.read_bytes() == (ROOT / "notebooks" / deleted.name).read_bytes()
    assert {f"Kept your {edited}", f"Copied {deleted}"} <= {*capsys.readouterr().out.splitlines()}


@pytest.mark.parametrize(("inside", "message"), [("", "is a file"), ("more", "Cannot copy")])
def test_a_file_in_the_way_is_one_clear_error(tmp_path, inside, message):
    (tmp_path / "notes").write_text("mine")
    assert message in copy_to(tmp_path / "notes" / inside)
    assert (tmp_path / "notes").read_text() == "mine"


class LessonsLab(Lab):
    def command(self):
        options = ("--no-browser", "--allow-root", f"--port={self.port}")
        return [sys.executable, "-m", "lore_widgets", "lessons", *options]

    def environment(self):
        return super().environment() | {"JUPYTER_TOKEN": "test"}


def test_jupyterlab_opens_on_the_first_lesson(tmp_path):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    opener.addheaders = [("Authorization", "token test")]
    with LessonsLab(tmp_path) as lab:
        with opener.open(lab.url, timeout=120) as page:
            assert f"/lab/tree/{notebooks.file_name(1)}" in page.url
        with opener.open(f"{lab.url}/api/contents", timeout=120) as listing:
            assert len(json.load(listing)["content"]) == len(NOTEBOOKS)
