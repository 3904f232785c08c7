import nbformat
from nbclient import NotebookClient

from lore_widgets.teaching.notebooks import folder
from tests.browser.harness import ROOT

WORK_THROUGH = """
from tests.notebooks.learner import fail_then_solve
widgets = [each for each in Out.values() if isinstance(each, Exercise)]
for widget, exercise in zip(widgets, EXERCISES.values(), strict=True):
    fail_then_solve(widget, exercise)
sum(widget.solved for widget in widgets)
"""


def test_the_notebook_runs_and_its_exercises_are_failed_and_solved():
    notebook = nbformat.read(folder() / "lorcana.ipynb", as_version=4)
    nbformat.validate(notebook)
    assert all(cell.source.count("\n") < 2 for cell in notebook.cells if cell.cell_type == "code")
    notebook.cells.append(nbformat.v4.new_code_cell(WORK_THROUGH))
    patience = {"timeout": 300, "startup_timeout": 300}
    resources = {"metadata": {"path": str(ROOT)}}
    NotebookClient(notebook, store_widget_state=False, resources=resources, **patience).execute()
    assert notebook.cells[-1].outputs[-1].data["text/plain"] == "7"
