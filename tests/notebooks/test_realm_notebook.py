import nbformat

from lore_widgets.games.realm.lessons import EXERCISES
from lore_widgets.teaching.notebooks import folder
from tests.notebooks.learner import fail_then_solve


def test_every_cell_runs_and_every_exercise_is_failed_and_solved():
    """In this process, as a kernel takes longer to start than the lesson does to run."""
    notebook = nbformat.read(folder() / "arthurs-realm.ipynb", as_version=4)
    nbformat.validate(notebook)
    names, shown = {}, []
    for source in (cell.source for cell in notebook.cells if cell.cell_type == "code"):
        assert len(source.splitlines()) <= 2
        if source.startswith("Exercise("):
            shown.append(eval(source, names))
        else:
            exec(source, names)
    for widget, exercise in zip(shown, EXERCISES.values(), strict=True):
        fail_then_solve(widget, exercise)
        assert widget.solved
