"""A teacher's notebook as a lesson. Each that is run costs a process, so most are in one."""

import json
import re
import subprocess
import sys
from html import unescape

import pytest
from ipywidgets import HBox

from lore_widgets import LoreError
from lore_widgets.authoring import building
from lore_widgets.authoring.building import build_lessons
from lore_widgets.authoring.exhibits import parts_of
from lore_widgets.authoring.outline import Outline
from lore_widgets.authoring.prose import blocks_of
from lore_widgets.authoring.shell import LIVE
from lore_widgets.cli import main
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.services.learn import Learn
from lore_widgets.services.play_session import EVERY_SEAT
from lore_widgets.teaching import Question, Task, portable, position
from lore_widgets.teaching.lessons import LESSONS
from lore_widgets.teaching.lorcana import EXERCISES as LORCANA
from lore_widgets.teaching.pavel import EXERCISES as PAVEL
from lore_widgets.teaching.realm import EXERCISES as REALM
from lore_widgets.widgets import CharacterBoard, Fields
from tests.browser.harness import ROOT

PRELUDE = """from lore_widgets import *
from lore_widgets.teaching import *
from lore_widgets.widgets import *
game = position("Ada", "Bo", phase="movement")"""


def code(source, *tags):
    return {"cell_type": "code", "source": source, "metadata": {"tags": tags}}


def text(source):
    return {"cell_type": "markdown", "source": source}


def notebook(folder, *cells):
    path = folder / "week.ipynb"
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8")
    return path


def served(folder, path):
    (folder / "lessons").write_bytes(build_lessons([path]))
    return Learn(str(folder / "lessons"))


def ask(learn, name, **args):
    replies = []
    Dispatcher({"learn": learn}.get, replies.append).receive({"id": "", "name": name, "args": args})
    return replies[0]["result"]


def html_of(markdown, attachments=None):
    return "".join(block.html for block in blocks_of(markdown, attachments or {}))


def test_the_example_is_served_with_its_text_boards_and_exercises(tmp_path):
    learn = served(tmp_path, ROOT / "docs/week3.ipynb")
    *built_in, lesson = learn.course()
    assert (len(built_in), lesson["id"], lesson["title"]) == (
        7,
        "week3.ipynb",
        "The odds of a duel",
    )
    assert {stage["title"]: stage["shows"] for stage in lesson["stages"]} == {
        "Nine rolls": "exercise",
        "Try other numbers": "tool",
        "Look around": "table",
        "Pick a fight": "exercise",
        "See it again": "replay",
        "Next week": "text",
    }
    assert all(part in lesson["stages"][0]["html"] for part in ("Count", "<mfrac>", "<table>"))
    assert lesson["stages"][2]["boards"] == ["fields", "hand"]

    # A later cell played on this game, and an earlier visit on the other.
    for stage in ("Look around", "Look around", "Pick a fight"):
        learn.open("week3.ipynb", stage)
        table = learn.table or learn.exercise.table
        assert table.game.history == []
        table.commit(lambda game: game.play(game.moves()[0]))
    learn.open("week3.ipynb", "Pick a fight")
    for words in ("Duel", "Roll"):
        [move] = [move for move in learn.exercise.game.moves() if str(move).startswith(words)]
        where = {key: getattr(move, key) for key in ("seat", "decision", "verb", "target")}
        ask(learn, "learn.exercise.table.play", **where)
    assert learn.snapshot["result"] == {"attempts": 1, "hints": 0, "stars": 3, "wrong": []}


@pytest.mark.parametrize(
    "markdown",
    [r"\begin{align}a&=b\\c&=d\end{align}", r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$"],
)
def test_lines_of_working_are_set_in_rows(markdown):
    html = html_of(markdown)
    assert (html.count("<mtr>"), html.count("&amp;")) == (2, 0)


def test_progress_that_a_cell_prints_is_shown_as_it_ended(tmp_path):
    path = notebook(
        tmp_path,
        code("from IPython.display import clear_output\nprint('old')\nclear_output()"),
        code("for n in 1, 2:\n    print('round', n)\n    clear_output(wait=True)"),
        code(r"print('50%\r\x1b[32m100%\x1b[0m')"),
    )
    [stage] = served(tmp_path, path).course()[-1]["stages"]
    assert stage["html"] == "<pre>round 2</pre><pre>100%</pre>"


def test_what_else_a_notebook_may_do(tmp_path):
    (tmp_path / "beside.txt").write_text("<b>7</b>")
    path = notebook(
        tmp_path,
        code(PRELUDE),
        code("%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.plot([1, 2])"),
        code("print(open('beside.txt').read())\n1 + 1;"),
        code("ScorePad()", "remove-output"),
        code("1 / 0", "remove-cell"),
        code("Table(new_game('lorcana', ['A', 'B']), bots={'B': 'heuristic'})"),
        code("import numpy\nfor n in numpy.arange(2):\n    display(Question('?', answer=n))"),
        code("def moves(n):\n    return 0 if n == 0 else 1 + moves(n - 1)\nwanted = 2"),
        code("Task('Stay', game, solution=['Stay'], done=lambda v, n=2: moves(n) == wanted)"),
        code("wanted = 3"),
    )
    learn = served(tmp_path, path)
    lesson = learn.course()[-1]
    titles = [stage["title"] for stage in lesson["stages"]]
    assert titles == ["Introduction", "Exercise 1", "Exercise 2", "Exercise 3"]
    picture, printed = lesson["stages"][0]["html"].split("<pre>")
    assert picture.startswith('<img src="data:image/png;base64,')
    assert printed == "&lt;b&gt;7&lt;/b&gt;</pre>"
    learn.open("week.ipynb", "Introduction")
    assert learn.snapshot["table"]["bots"] == [1]

    without_numpy = f"""
import sys
sys.modules["numpy"] = sys.modules["ipywidgets"] = None
from lore_widgets.services.course import load_course
stages = load_course({str(tmp_path / "lessons")!r})["week.ipynb"].stages
assert stages[2].exercise.check("100%") and stages[3].exercise.check(["Stay"])"""
    subprocess.run([sys.executable, "-c", without_numpy], check=True)


slow = pytest.mark.slow


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\nTask('?', game, solution=['Fly'])", "Line 2: SetupError: The solution cannot"),
        pytest.param("def (", "Line 1: SyntaxError", marks=slow),
        pytest.param("input()", "Line 1: EOFError", marks=slow),
        pytest.param("raise SystemExit(4)", "Line 1: SystemExit: 4", marks=slow),
        pytest.param("import os; os._exit(4)", "It stopped Python, with status 4", marks=slow),
        pytest.param("ScorePad()", "cannot show the widget ScorePad", marks=slow),
        pytest.param("from IPython.display import HTML\nHTML('hi')", "show HTML", marks=slow),
        pytest.param("Table(game, bots={1: lambda it: 0})", "only the built-in bots", marks=slow),
        pytest.param(
            "import numpy\nTask('?', game, solution=['Stay'], done=lambda v: numpy.any(1))",
            "needs numpy",
            marks=slow,
        ),
        pytest.param(
            "class Goal:\n  def __call__(self, view): return True\n"
            "Task('?', game, solution=['Stay'], done=Goal())",
            "uses Goal, which the notebook defines",
            marks=slow,
        ),
    ],
)
def test_a_broken_cell_is_named(tmp_path, source, message):
    path = notebook(tmp_path, text("# Week"), code(PRELUDE), code(source))
    with pytest.raises(LoreError, match=rf"^week.ipynb, cell 3 \(“.*”\): .*{message}"):
        build_lessons([path])


@slow
def test_a_cell_that_never_ends_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "PATIENCE_SECONDS", 20)
    with pytest.raises(LoreError, match=r"cell 1 .* still running after 20 seconds"):
        build_lessons([notebook(tmp_path, code("import time; time.sleep(999)"))])


@pytest.mark.parametrize("command", [["--no-browser"], ["export-site", "site"]])
@pytest.mark.parametrize(
    ("contents", "message"),
    [(None, "Cannot open"), (b"\xff{", "not a Jupyter notebook"), (b'{"cells": [7]}', "cell 1")],
)
def test_both_commands_refuse_a_broken_file_first(
    command, contents, message, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    if contents:
        (tmp_path / "week.ipynb").write_bytes(contents)
    with pytest.raises(SystemExit, match=message):
        main([*command, "--lesson", "week.ipynb"])
    assert not (tmp_path / "site").exists()


def test_two_notebooks_cannot_share_a_name(tmp_path):
    with pytest.raises(LoreError, match="Two lessons are called"):
        build_lessons([notebook(tmp_path, text("Hello"))] * 2)


def test_stages_begin_at_headings_and_no_two_share_a_title(tmp_path):
    outline, question = Outline(tmp_path / "week.ipynb"), Question("?", answer=1)
    for part in ("# A *title*\n\nOne.\n\nTwo.\n\n## Sums\n\n### Go", question, "## Go", question):
        for each in blocks_of(part, {}) if isinstance(part, str) else [part]:
            outline.add(each)
    lesson = outline.lesson()
    assert (lesson.title, lesson.summary) == ("A title", "One.")
    assert [stage.title for stage in lesson.stages] == ["Introduction", "Go", "Go (2)"]


def test_markdown_keeps_its_text_as_text():
    assert html_of("Type <name>, for $5 or $6. <!-- 4/9 -->") == (
        "<p>Type &lt;name&gt;, for $5 or $6. </p>\n"
    )
    assert "&lt;script&gt;" in html_of(r"$\text{<script>} \le 1$")
    assert html_of("[Next](week4.ipynb)") == "<p><a>Next</a></p>\n"
    assert "base64,AAAA" in html_of("![Dice](attachment:d.png)", {"d.png": {"image/png": "AAAA"}})


def test_a_bare_web_address_is_a_link_and_a_files_name_is_not():
    html = html_of("Read https://example.org/a_b, then edit bot.py.")
    assert re.findall('href="(.*?)"', html) == ["https://example.org/a_b"]


def test_a_formula_may_touch_a_digit_as_it_may_in_jupyter():
    html = html_of(r"A 3$\times$3 grid has $n$ cells, or $\approx$44%.")
    assert (
        re.sub("<span.*?</math></span>", "_", html) == "<p>A 3_3 grid has _ cells, or _44%.</p>\n"
    )


@pytest.mark.parametrize(
    "markdown",
    [
        *("<div>Hi</div>", "Press <kbd>Enter</kbd>.", "<ul><li>One", "<video src='a.mp4'>"),
        *(f"x<{tag}>2" for tag in ("a", "span", "font", "iframe", "script", "sub", "sup")),
        *("![](gone.png)", "![](https://example.org/a.png)", r"$\left($"),
    ],
)
def test_markdown_that_cannot_be_shown_is_refused(markdown):
    with pytest.raises(LoreError, match=r"HTML|picture|formula"):
        html_of(markdown)


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("| a | b |\n|-|-|\n| $P(A\\|B)$ | `$x$` |", "abP(A|B)$x$"),
        ("| a | b |\n|-|-|\n| Axe | $5 |\n| Bow | $10 |", "abAxe$5Bow$10"),
        ("- Axe: $5\n- Bow: $10", "Axe:$5Bow:$10"),
        ("From $5 to $120.\n\nFrom 4$ to 6$.", "From$5to$120.From4$to6$."),
        ("$5 for $n$ cards, or $2 + 2 $.", "$5forncards,or2+2."),
        ("    $ one\n    $ two", "$one$two"),
        ("$$\nP(A)\n> 0.5 % or so\n+ x\n$$", "P(A)>0.5+x"),
        ("So $$\nz = 1\n$$", "Soz=1"),
        (r"$$\begin{pmatrix}1\\[2pt]3\end{pmatrix}$$", "(13)"),
        ("So\n$$\nz = 1\n+ 2\n$$", "Soz=1+2"),
        (r"$$y = 2 \tag{3}$$", "y=2(3)"),
        (r"\begin{equation} x = 1 \label{one} \end{equation}", "x=1"),
        (r"\begin{eqnarray} a &=& b \\ c &=& d \end{eqnarray}", "a=bc=d"),
        (r"$\text{win \& pay \$5}$", "win&pay$5"),
        ("one<BR>two", "onetwo"),
        (r"So \\(x_1 * y_2 * z\\) and \\[\pi\\], not `\\(x\\)`", r"Sox1*y2*zandπ,not\\(x\\)"),
    ],
)
def test_what_jupyter_would_show_is_shown(markdown, shown):
    assert unescape(re.sub(r"<.*?>|\s", "", html_of(markdown))) == shown


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        (r"$\E[X]$", r"has \\E, which"),
        (r"## Is $\frac12$ fair?", "heading"),
        ("| a | b |\n|-|-|\n| $P(A|B)$ | 1 |", "more cells"),
    ],
)
def test_latex_is_never_shown_raw(markdown, message):
    with pytest.raises(LoreError, match=message):
        html_of(markdown)


def test_a_data_frame_is_a_whole_table_even_beside_a_plot(tmp_path):
    frame = "pandas.DataFrame({f'<b>column {n}': [n] for n in range(12)})"
    path = notebook(tmp_path, code(f"import pandas\ndisplay(df := {frame})\ndf.plot()"))
    [stage] = served(tmp_path, path).course()[-1]["stages"]
    assert re.findall(r"<th>&lt;b&gt;column (\d+)", stage["html"]) == list(map(str, range(12)))
    assert ("<img" in stage["html"], "Axes" in stage["html"]) == (True, False)


def test_the_exercises_under_a_heading_share_its_title_and_its_text(tmp_path):
    outline, question = Outline(tmp_path / "week.ipynb"), Question("?", answer=1)
    for part in (
        "## Bag\n\nIt has 8.",
        question,
        question,
        "Now 9.",
        question,
        question,
        "## Die",
        question,
    ):
        for each in blocks_of(part, {}) if isinstance(part, str) else [part]:
            outline.add(each)
    assert {stage.title: stage.html.strip() for stage in outline.lesson().stages} == {
        "Bag": "<p>It has 8.</p>",
        "Bag (2)": "<p>It has 8.</p>",
        "Bag (3)": "<p>Now 9.</p>",
        "Bag (4)": "<p>It has 8.</p>",
        "Die": "",
    }


def test_a_value_that_is_only_html_is_refused():
    frame = {"text/html": "<table></table>", "text/plain": "Empty DataFrame"}
    assert [part.html for part in parts_of([frame])] == ["<pre>Empty DataFrame</pre>"]
    with pytest.raises(LoreError, match="cannot show HTML"):
        parts_of([frame | {"text/plain": "<pandas.io.formats.style.Styler at 0x7f42>"}])


@pytest.mark.parametrize(
    ("players", "seat"), [([], EVERY_SEAT), (["Bo", 1], 1), (["Ada", "Bo", "Ada"], EVERY_SEAT)]
)
def test_a_games_boards_are_one_table_that_can_be_played(players, seat):
    game = position("Ada", "Bo", phase="action")
    boards = [Fields(game), *(CharacterBoard(game, player) for player in players)]
    [table] = parts_of([{LIVE: HBox(boards)}])
    assert (table.seat, table.boards) == (seat, ["fields", "character"][: len(boards)])


def test_a_board_of_a_rivals_is_shown_from_the_seat_that_it_was_given():
    board = CharacterBoard(position("Ada", "Bo"), "Bo", seat="Ada")
    assert [table.seat for table in parts_of([{LIVE: board}])] == [0]


@pytest.mark.parametrize(
    ("value", "parts"), [("Fraction(2, 3)", 2), ("[<Line2D at 0x7f>]", 1), ("(0.0, 1.0)", 1)]
)
def test_a_value_beside_a_picture_is_kept_unless_it_is_matplotlibs(value, parts):
    assert len(parts_of([{"image/png": "AAAA"}, {"text/plain": value}])) == parts


def test_each_of_several_lambdas_on_a_line_travels_as_itself():
    two = 2
    functions = [lambda x: x + two, lambda x: [x * n for n in (1, two)], (lambda y: lambda x: y)(9)]
    assert [each(5) for each in portable.loads(portable.dumps(functions))] == [7, [5, 10], 9]


def test_every_built_in_task_travels():
    exercises = [stage.exercise for lesson in LESSONS.values() for stage in lesson.all_stages]
    exercises += [*LORCANA.values(), *PAVEL.values(), *REALM.values()]
    tasks = [each for each in exercises if isinstance(each, Task)]
    assert len(tasks) > 30
    for task in tasks:
        assert portable.loads(portable.dumps(task)).check(task.solution), task.goal


def test_learn_shows_a_move_that_does_not_end_the_exercise():
    learn = Learn()
    ask(learn, "learn.open", lesson=1, stage="Three alike")
    ask(learn, "learn.exercise.table.play", seat=0, decision=0, verb="redeal", target="")
    assert learn.snapshot["exercise"]["table"]["version"] == 1
