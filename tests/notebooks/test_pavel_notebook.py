import nbformat
from nbclient import NotebookClient

from lore_widgets.teaching.notebooks import folder
from tests.browser.harness import ROOT

WORK_THROUGH = """
from tests.notebooks.learner import fail_then_solve, touch
reader, *others = [each for each in Out.values() if isinstance(each, Exercise)]
touch(reader, "Roll Fate")  # It is the only move, and so cannot be got wrong.
for widget, exercise in zip(others, list(EXERCISES.values())[1:], strict=True):
    fail_then_solve(widget, exercise)
[widget.solved for widget in (reader, *others)].count(True)
"""


def test_the_notebook_runs_and_its_exercises_are_failed_and_solved():
    notebook = nbformat.read(folder() / "missions-in-pavel.ipynb", as_version=4)
    nbformat.validate(notebook)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert max(len(source.splitlines()) for source in code) <= 2
    notebook.cells.append(nbformat.v4.new_code_cell(WORK_THROUGH))
    where = {"metadata": {"path": str(ROOT)}}
    NotebookClient(
        notebook, timeout=300, startup_timeout=300, store_widget_state=False, resources=where
    ).execute()
    assert notebook.cells[-1].outputs[-1].data["text/plain"] == "8"
