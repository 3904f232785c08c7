import pytest

from lore_widgets.app.tools import TOOL_NAMES
from lore_widgets.services.bot_editor import MOST_PRINTED, BotEditor

FIRST = "A bot is a function"


@pytest.fixture(scope="module")
def editor():
    return BotEditor()


def test_no_server_hosts_it():
    assert BotEditor.name not in TOOL_NAMES


def test_no_starter_is_a_solution_and_each_one_runs(editor):
    stages = editor.lesson()["stages"]
    assert [editor.check(each["title"], each["starter"])["status"] for each in stages] == [
        "wrong"
    ] * 5


@pytest.mark.parametrize(
    ("code", "text", "where"),
    [
        ("def bot(situation)\n    pass", "SyntaxError: expected ':'", "line 1"),
        ("def my_bot(situation): pass", "must define a function called bot", ""),
        ("def bot(situation):\n    return situation.move", "AttributeError", "line 2, in bot"),
        ("def bot(situation):\n    return 3", "3", ""),
        ("raise SystemExit", "SystemExit", "line 1"),
        ("def bot(situation):\n    return bot(situation)", "RecursionError", "repeated"),
    ],
)
def test_a_fault_is_named_with_its_line_in_the_students_file(editor, code, text, where):
    for run in (editor.check(FIRST, code), editor.race(code, "random")):
        assert run["status"] == "failed"
        assert text in run["text"]
        assert where in run["traceback"]
        assert "lore_widgets" not in run["traceback"]


def test_only_the_end_of_what_is_printed_is_kept(editor):
    run = editor.check(FIRST, "for n in range(9999): print(n)\nbot = lambda it: it.moves[-1]")
    assert (run["status"], len(run["printed"])) == ("solved", MOST_PRINTED)
    assert run["printed"].endswith("9998\n")
