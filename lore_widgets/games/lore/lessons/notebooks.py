"""The lessons as notebooks. After changing one: ``python -m lore_widgets.teaching.notebooks``."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lore_widgets.games.lore.lessons.course import LESSONS
from lore_widgets.teaching.lesson import Stage

_PYTHON_BLOCK = re.compile(r"^```python\n(.*?)\n```$", re.MULTILINE | re.DOTALL)

LAST_NOTEBOOK = "9-build-your-own-table.ipynb"
"""It has no exercises, and so is written as a notebook from the start."""

_OPENING = """# Lesson {number}: {lesson.title}

{lesson.summary}

Choose **Run ▸ Run All Cells**, then play on each board by touching what is lit. The cards are
stand-ins of this project's invention, so those in your box will differ.

```python
from lore_widgets.teaching.lessons import LESSONS
from lore_widgets.widgets import Exercise
```

```python
lesson = LESSONS[{number}]
```"""


def file_name(number: int) -> str:
    words = re.findall(r"\w+", LESSONS[number].title.lower())
    return f"{number}-{'-'.join(words)}.ipynb"


def notebook(number: int) -> str:
    """The contents of a lesson's file."""
    # Splitting on the blocks leaves prose at the even places and code at the odd ones.
    parts = enumerate(_PYTHON_BLOCK.split("\n\n".join(_markdown(number))))
    cells = [_cell(place, text.strip()) for place, text in parts if text.strip()]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    document = {
        "cells": cells,
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _markdown(number: int) -> Iterator[str]:
    lesson = LESSONS[number]
    yield _OPENING.format(number=number, lesson=lesson)
    for stage in lesson.stages:
        yield from _stage(f"## {stage.title}", stage)
    yield "## Exercises"
    for count, stage in enumerate(lesson.exercises, 1):
        yield from _stage(f"### {count}. {stage.title}", stage)
    if following := LESSONS.get(number + 1):
        yield f"---\n\nNext: [{following.title}]({file_name(number + 1)})"
    else:
        yield f"---\n\nNext: [Build your own table]({LAST_NOTEBOOK})"


def _stage(heading: str, stage: Stage) -> Iterator[str]:
    yield from (heading, stage.text, f'```python\nExercise(lesson["{stage.title}"])\n```')
    if stage.in_python:
        yield stage.in_python


def _cell(place: int, text: str) -> dict[str, Any]:
    cell = {"id": f"cell-{place}", "metadata": {}, "source": text.splitlines(keepends=True)}
    if place % 2:
        return cell | {"cell_type": "code", "execution_count": None, "outputs": []}
    return cell | {"cell_type": "markdown"}


def write_notebooks(folder: Path) -> None:
    for number in LESSONS:
        (folder / file_name(number)).write_text(notebook(number), encoding="utf-8")
