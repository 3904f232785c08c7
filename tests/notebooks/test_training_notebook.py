"""Lesson 10 without its long cells. ``benchmarks/learning.py`` runs all of it."""

import nbformat
import pytest

from lore_widgets.bots import simulate
from lore_widgets.teaching.notebooks import folder


@pytest.fixture
def lesson():
    notebook, names = nbformat.read(folder() / "10-train-an-agent.ipynb", as_version=4), {}
    for cell in notebook.cells:
        if cell.cell_type == "code" and "skip-execution" not in cell.metadata.get("tags", ()):
            exec(cell.source, names)
    return names


def test_a_good_score_makes_a_choice_likelier_and_a_bad_one_less_so(lesson):
    table = lesson["table"]
    table.reset(seed=1)
    seen = table.last()[0]
    for score, direction in ((-20, -1), (60, 1)):
        features, legal, before = lesson["consider"](seen)
        lesson["learn"]([(features, legal, before, 0)], score)
        assert direction * (lesson["consider"](seen)[2][0] - before[0]) > 0


@pytest.mark.slow
def test_a_short_training_already_beats_random(lesson):
    lesson["train"](900)
    assert simulate([lesson["bot"], "random"], games=200, seed=1).by_bot["agent"].rate > 0.62
