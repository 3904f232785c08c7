"""Running each notebook in a process of its own, so that nothing it does can reach the server."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from lore_widgets.authoring.notebook import read_cells
from lore_widgets.core.errors import LoreError
from lore_widgets.teaching import portable

PATIENCE_SECONDS = 300
LESSON, PLACE, REFUSAL = "lesson", "place", "refusal"
"""The files that the process writes: its result, the cell that it has reached, or what is wrong."""


def build_lessons(notebooks: Sequence[Path]) -> bytes:
    """The file that ``load_course`` reads. A broken notebook raises ``LoreError``."""
    names = [path.name for path in notebooks]
    for path in notebooks:
        read_cells(path)  # A mistyped name is told before any notebook is run.
        if names.count(path.name) > 1:
            raise LoreError(f"Two lessons are called {path.name}. Results are kept by that name.")
    return portable.dumps([_build(path.absolute()) for path in notebooks])


def _build(notebook: Path) -> bytes:
    with TemporaryDirectory(prefix="lore-", ignore_cleanup_errors=True) as folder:
        lesson, place, refusal = (Path(folder, name) for name in (LESSON, PLACE, REFUSAL))
        place.write_text(notebook.name, encoding="utf-8")
        # The process must find this very package, wherever that was imported from.
        package = str(Path(__file__).parents[2])
        search = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), package)))
        try:
            ended = subprocess.run(
                [sys.executable, "-P", "-m", "lore_widgets.authoring.running", notebook, folder],
                env=os.environ | {"PYTHONPATH": search},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                timeout=PATIENCE_SECONDS,
            )
            why = f"It stopped Python, with status {ended.returncode}."
        except subprocess.TimeoutExpired:
            why = f"The notebook was still running after {PATIENCE_SECONDS} seconds."
        if lesson.exists():
            return lesson.read_bytes()
        why = refusal.read_text(encoding="utf-8") if refusal.exists() else why
        raise LoreError(f"{place.read_text(encoding='utf-8')}: {why}")
