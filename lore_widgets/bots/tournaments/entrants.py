"""Packing a bot up in the user's process, and unpacking it in a worker's."""

import functools
import linecache
import os
import pickle
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from lore_widgets.bots.protocol import Bot
from lore_widgets.bots.roster import BOTS, make_bot
from lore_widgets.bots.tournaments.folders import folder_at
from lore_widgets.core.errors import LoreError, SetupError

Entry = str | Bot | os.PathLike[str]
"""A built-in bot's name, a function, or the path of a file that defines ``bot``."""


@dataclass(frozen=True)
class PickledBot:
    pickled: bytes
    sources: dict[str, str]
    """The text of the files or notebook cells that it was defined in, by their names."""

    def load(self) -> Bot:
        for name, source in self.sources.items():
            _show_in_tracebacks(name, source)
        bot: Bot = pickle.loads(self.pickled)
        return bot


@dataclass(frozen=True)
class BotFile:
    """It carries its contents, so a file that is edited meanwhile changes nothing."""

    path: str
    contents: bytes

    def load(self) -> Bot:
        """Run the file afresh. It may import the modules that lie beside it."""
        code = compile(self.contents, self.path, "exec", dont_inherit=True)
        _show_in_tracebacks(self.path, decode_source(self.contents))
        folder = folder_at(str(Path(self.path).parent))
        module = ModuleType(f"<{Path(self.path).stem}>")
        module.__file__ = self.path
        sys.modules[module.__name__] = module  # Dataclasses look their module up.
        with folder.importable():
            exec(code, vars(module))
        if not callable(bot := getattr(module, "bot", None)):
            raise LoreError(f"{Path(self.path).name} must define a function called bot.")
        return functools.partial(folder.call, make_bot(bot))


Entrant = PickledBot | BotFile


def pack_up(entry: Entry) -> Entrant:
    """Raises ``SetupError`` if it is no bot at all, and ``LoreError`` if it cannot be sent."""
    if isinstance(entry, os.PathLike) or (isinstance(entry, str) and entry.endswith(".py")):
        path = Path(entry).absolute()
        try:
            return BotFile(str(path), path.read_bytes())
        except OSError as error:
            raise LoreError(f"Cannot read {entry}: {error.strerror}.") from error
    from lore_widgets.bots.tournaments.pickling import pickle_bot  # A browser has no cloudpickle.

    bot = make_bot(entry)
    try:
        return PickledBot(*pickle_bot(bot))
    except Exception as error:
        raise LoreError(f"It cannot be sent to another process: {error}.") from error


def find_bots(paths: Iterable[str]) -> dict[str, Entry]:
    """The bots in some files and folders, by name. A built-in bot's name may stand among them."""
    found: dict[str, Entry] = {}
    for given in paths:
        entries: dict[str, Entry] = (
            {given: given}
            if given in BOTS and not Path(given).exists()
            else {file.stem: file.absolute() for file in _files(Path(given).expanduser())}
        )
        for name, entry in entries.items():
            if (other := found.setdefault(name, entry)) != entry:
                raise SetupError(f"Two bots are called {name}: {other} and {entry}. Rename one.")
    return found


def passed_over(folder: Path) -> list[str]:
    """The names of whatever else was handed in, in a folder of bots."""
    return [each.name for each in _handed_in(folder) if not _is_bot(each)]


def _handed_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!._]*"))


def _is_bot(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.is_dir()


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise SetupError(f"There is no file or folder called {path}.")
    if not (files := list(filter(_is_bot, _handed_in(path) if path.is_dir() else [path]))):
        raise SetupError(f"{path} {'has no' if path.is_dir() else 'is not a'} .py file.")
    return files


def _show_in_tracebacks(file_name: str, source: str) -> None:
    linecache.cache[file_name] = len(source), None, source.splitlines(keepends=True), file_name
