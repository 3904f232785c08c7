import nbformat
import pytest
from nbclient import NotebookClient

from lore_widgets.games.lore.lessons import notebooks
from lore_widgets.teaching.lessons import LESSONS
from lore_widgets.teaching.notebooks import folder
from tests.browser.harness import ROOT

TRAINING = "10-train-an-agent.ipynb"
WRITE_AGAIN = "Run: python -m lore_widgets.teaching.notebooks"


def shipped(number):
    return (folder() / notebooks.file_name(number)).read_text(encoding="utf-8")


def code_cells(number):
    notebook = nbformat.reads(shipped(number), as_version=4)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("number", LESSONS)
def test_the_notebook_is_the_lesson_that_the_app_shows(number):
    def sources(notebook):
        return [cell.source for cell in nbformat.reads(notebook, as_version=4).cells]

    assert sources(shipped(number)) == sources(notebooks.notebook(number)), WRITE_AGAIN


def test_no_notebook_is_left_over_from_another_title():
    found = {path.name for path in folder().glob("[0-9]*.ipynb")}
    assert found == {*map(notebooks.file_name, LESSONS), notebooks.LAST_NOTEBOOK, TRAINING}


@pytest.mark.parametrize("number", LESSONS)
def test_cells_are_a_line_or_two(number):
    assert max(len(cell.source.splitlines()) for cell in code_cells(number)) <= 2


def test_every_notebook_runs_and_every_exercise_is_failed_and_solved():
    """They share a kernel, which is slow to start, but no names."""
    solve = "from tests.notebooks.learner import work_through\nwork_through(lesson, Out.values())"
    cells = []
    for number in LESSONS:
        cells += [*code_cells(number), *map(nbformat.v4.new_code_cell, (solve, "%reset -f"))]
    for place, cell in enumerate(cells):
        cell.id = f"cell-{place}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    where = {"metadata": {"path": str(ROOT)}}
    NotebookClient(
        notebook, timeout=300, startup_timeout=300, store_widget_state=False, resources=where
    ).execute()

    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.data["text/plain"] for output in outputs if "data" in output]
    assert [text[0] for text in shown if text[0] in "✓✗"] == list("✓✓✗✗✗")
