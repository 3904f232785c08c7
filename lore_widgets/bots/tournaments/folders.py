"""The modules beside a bot's file. Two students may each have a ``_helper``, and get their own."""

import functools
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

from lore_widgets.bots.protocol import Bot, Situation
from lore_widgets.core.moves import Move


class Folder:
    def __init__(self, path: str) -> None:
        # It is searched after the libraries, but before the current folder, which may be a rival's.
        current = [each for each in sys.path if Path(each) == Path.cwd()]
        self._libraries = [each for each in sys.path if each not in current]
        self._search_path = [*self._libraries, path, *current]
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def importable(self) -> Iterator[None]:
        """Outside the block, its modules are put away, with any change made to ``sys.path``."""
        shared, search_path = set(sys.modules), sys.path
        sys.modules.update(self._modules)
        sys.path = self._search_path
        try:
            yield
        finally:
            self._search_path, sys.path = sys.path, search_path
            added = sys.modules.keys() - shared
            packages = (name for name in added if "." not in name)
            own = {name for name in packages if name in self._modules or self._holds(name)}
            self._modules = {
                name: sys.modules.pop(name) for name in added if name.partition(".")[0] in own
            }

    def call(self, bot: Bot, situation: Situation) -> Move:
        """A bot may import a module only when it first needs it."""
        with self.importable():
            return bot(situation)

    def _holds(self, name: str) -> bool:
        """Whether the imported module of that name is the bot's own, and no library."""
        own = [each for each in self._search_path if each not in self._libraries]
        here = PathFinder.find_spec(name, own)
        return here is not None and here.origin == getattr(sys.modules[name], "__file__", None)


folder_at = functools.cache(Folder)
