"""A notebook shows its boards where no kernel runs."""

import re
from xml.etree import ElementTree

import nbformat
import pytest
from nbconvert import HTMLExporter, MarkdownExporter

from lore_widgets import new_game, widgets
from lore_widgets.app import App
from lore_widgets.teaching import Question
from lore_widgets.teaching.illustration import illustrated
from lore_widgets.teaching.notebooks import folder
from tests.widgets.test_inputs import make

LESSONS = sorted(set(folder().glob("*.ipynb")) - {folder() / "app.ipynb"})
WIDGET = "application/vnd.jupyter.widget-view+json"


def pictures(notebook):
    """Those that are the same on every run. A game with no seed is dealt anew."""
    cells = nbformat.reads(notebook, as_version=4).cells
    return [cell.outputs for cell in cells if "outputs" in cell and "Exercise(" in cell.source]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_carries_todays_pictures_and_no_other_output(path):
    text = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(text, as_version=4)
    nbformat.validate(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert {tuple(output.data) for output in outputs} == {("image/svg+xml", "text/plain")}
    assert path.stat().st_size < 400_000
    assert pictures(text) == pictures(illustrated(text)), (
        "Run: python -m lore_widgets.teaching.notebooks"
    )


@pytest.mark.parametrize("name", [*widgets.__all__, "App"])
def test_every_widgets_output_has_a_picture_and_words(name):
    data, _ = (App() if name == "App" else make(name))._repr_mimebundle_()
    assert data.keys() == {WIDGET, "image/svg+xml", "text/plain"}
    assert ElementTree.fromstring(data["image/svg+xml"]).tag.endswith("svg")
    assert len(data["text/plain"].split()) > 2
    assert " at 0x" not in data["text/plain"]


def test_an_exercise_shows_its_question_and_not_its_answer():
    question = Question("Who leads?", answer="Ada", wrong={"Bo": "Count again."}, why="She has 9.")
    data, _ = widgets.Exercise(question)._repr_mimebundle_()
    assert data["text/plain"].split("\n") == ["Who leads?", "Choose from: Ada; Bo."]
    assert "She has 9" not in data["image/svg+xml"]


def test_a_picture_is_of_the_widgets_own_seat():
    game = new_game("lore", ["Red", "Blue"], seed=7)
    secret = game.view(0)["heroes"][0]["dealt"][0]["name"].split()[-1]
    drawn = [widgets.Hand(game, "Red", seat=seat).picture().svg for seat in (0, 1, None, "every")]
    assert [secret in svg for svg in drawn] == [True, False, False, False]


def test_an_export_shows_every_picture():
    notebook = nbformat.read(LESSONS[0], as_version=4)
    count = sum(len(cell.get("outputs", ())) for cell in notebook.cells)
    html, _ = HTMLExporter().from_notebook_node(notebook)
    markdown, files = MarkdownExporter().from_notebook_node(notebook)
    assert html.count("data:image/svg+xml;base64,") >= count > 5
    assert len(re.findall(r"!\[svg\]", markdown)) == len(files["outputs"]) == count


def test_an_exercise_of_another_game_shows_its_whole_table():
    game = new_game("missions-in-pavel", ["Ada", "Bo"], seed=1)
    exercise = widgets.Exercise(Question("Who reads?", game, answer="Ada", wrong={"Bo": "No."}))
    assert exercise.picture().text.endswith(game.picture(game.to_act).text)
