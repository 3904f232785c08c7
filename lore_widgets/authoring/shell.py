"""IPython with no front end. It runs a cell, and gives what the cell would have shown."""

import io
import os
import re
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from traitlets.config import Config

from lore_widgets.authoring.notebook import CellError
from lore_widgets.core.errors import summary
from lore_widgets.core.game import Game
from lore_widgets.teaching.exercises import Question, Task

LIVE = "live"
"""The key of an output that is the object itself, where the others have MIME types."""
PRINTED = "printed"
FRAME = "frame"
"""The key of a pandas table, as HTML in which all its text is escaped."""
MOST_FRAME_ROWS = 60
MOST_FRAME_COLUMNS = 40

Output = dict[str, Any]


class _Formatter(DisplayFormatter):
    def format(self, obj: object, include: Any = None, exclude: Any = None) -> Any:
        if isinstance(obj, Widget | Game | Task | Question):
            return {LIVE: obj}, {}
        if (pandas := sys.modules.get("pandas")) and isinstance(obj, pandas.DataFrame):
            table = obj.to_html(max_rows=MOST_FRAME_ROWS, max_cols=MOST_FRAME_COLUMNS, border=0)
            return {FRAME: table}, {}
        return super().format(obj, include, exclude)  # type: ignore[no-untyped-call]


class _Publisher(DisplayPublisher):
    def publish(self, data: Output, *_more: Any, **_options: Any) -> None:
        self.shell.show(data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.clear(wait=wait)


class _Hook(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Output, md_dict: Any = None) -> None:
        self.shell.show(format_dict)  # type: ignore[union-attr]

    def log_output(self, format_dict: Output) -> None:
        pass


class Shell(InteractiveShell):
    @classmethod
    def start(cls, folder: Path) -> "Shell":
        """``folder`` stands in for the user's own profile, which a lesson must not depend on."""
        os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
        config = Config({"HistoryManager": {"enabled": False}})
        shell: Shell = cls.instance(
            config=config,
            ipython_dir=str(folder),
            display_pub_class=_Publisher,
            displayhook_class=_Hook,
        )
        shell.display_formatter = _Formatter(parent=shell)
        return shell

    def outputs_of(self, source: str) -> list[Output]:
        """In order. Raises ``CellError`` if the cell fails."""
        self._outputs: list[Output] = []
        self._printed, self._stale = io.StringIO(), False
        with redirect_stdout(self._printed), redirect_stderr(io.StringIO()):
            outcome = self.run_cell(source, store_history=True)  # type: ignore[no-untyped-call]
        if error := outcome.error_before_exec or outcome.error_in_exec:
            raise CellError(_explained(error))
        self._take_printed()
        return self._outputs

    def show(self, output: Output) -> None:
        self._take_printed()
        self._add(output)

    def clear(self, *, wait: bool) -> None:
        """With ``wait``, what is shown stays until there is something to replace it."""
        self._take_printed()
        self._stale = wait
        if not wait:
            self._outputs.clear()

    def enable_gui(self, gui: object = None) -> None:
        """``%matplotlib inline`` asks for it, and needs none."""

    def _add(self, output: Output) -> None:
        self._outputs = [output] if self._stale else [*self._outputs, output]
        self._stale = False

    def _take_printed(self) -> None:
        if (text := _as_shown(self._printed.getvalue())).strip():
            self._add({PRINTED: text})
        self._printed.seek(0)
        self._printed.truncate()


def _as_shown(printed: str) -> str:
    """Without a terminal's colour codes, or the lines that a carriage return wrote over."""
    lines = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", printed).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def _explained(error: BaseException) -> str:
    """The error, after the line of the cell that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [each.lineno for each in frames if each.filename.startswith("<ipython-input")]
    if isinstance(error, SyntaxError):
        lines.append(error.lineno)
    return f"Line {lines[0]}: {summary(error)}" if lines else summary(error)
