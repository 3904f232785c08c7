"""The process that turns one notebook into a lesson. ``building`` starts it."""

import os
import sys
from pathlib import Path

from lore_widgets.authoring.building import LESSON, PLACE, REFUSAL
from lore_widgets.authoring.exhibits import checked_copy, parts_of
from lore_widgets.authoring.notebook import name_cell, read_cells
from lore_widgets.authoring.outline import Outline
from lore_widgets.authoring.prose import blocks_of
from lore_widgets.authoring.shell import Shell
from lore_widgets.core.errors import LoreError
from lore_widgets.teaching import portable
from lore_widgets.teaching.course import Exhibit


def run(notebook: Path, folder: Path) -> bytes:
    """The lesson, pickled. It keeps the name of the cell under way in a file."""
    os.chdir(notebook.parent)
    sys.path.insert(0, str(notebook.parent))
    shell, outline = Shell.start(folder), Outline(notebook)
    for number, cell in enumerate(read_cells(notebook), 1):
        _write(folder / PLACE, name_cell(notebook, number, cell))
        if "remove-cell" in cell.metadata.tags:
            continue
        if cell.cell_type == "markdown":
            for block in blocks_of(cell.text, cell.attachments or {}):
                outline.add(block)
        elif cell.cell_type == "code":
            outputs = shell.outputs_of(cell.text)
            for part in () if "remove-output" in cell.metadata.tags else parts_of(outputs):
                # Copied now, since a later cell may change its game, or a name that it uses.
                outline.add(checked_copy(part) if isinstance(part, Exhibit) else part)
    _write(folder / PLACE, notebook.name)
    return portable.dumps(outline.lesson())


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace")


if __name__ == "__main__":
    notebook, folder = map(Path, sys.argv[1:])
    try:
        (folder / LESSON).write_bytes(run(notebook, folder))
    except LoreError as error:
        _write(folder / REFUSAL, str(error))
    os._exit(0)  # Whatever threads the notebook has left running.
