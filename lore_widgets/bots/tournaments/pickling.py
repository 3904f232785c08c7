"""Pickling a bot, be it a lambda or a closure, along with the source that its tracebacks need."""

import io
import linecache
import marshal
import pkgutil
import sys
from contextlib import suppress
from types import CodeType
from typing import Any

import cloudpickle

from lore_widgets.bots.protocol import Bot

_IMPORTABLE = {"lore_widgets", *sys.stdlib_module_names}


def pickle_bot(bot: Bot) -> tuple[bytes, dict[str, str]]:
    """Gives the pickle, and the source of each file or notebook cell that has code in it.

    The bot's own module goes by value if it can, since a worker may be unable to import it.
    """
    name = getattr(getattr(bot, "bot", bot), "__module__", None) or ""
    if (
        name in sys.modules
        and name.partition(".")[0] not in _IMPORTABLE
        and name not in cloudpickle.list_registry_pickle_by_value()
    ):
        cloudpickle.register_pickle_by_value(sys.modules[name])
        try:
            with suppress(Exception):
                return _dump(bot)
        finally:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
    return _dump(bot)


def _dump(bot: Bot) -> tuple[bytes, dict[str, str]]:
    file = io.BytesIO()
    pickler = _SourcePickler(file)
    pickler.dump(bot)
    return file.getvalue(), {name: "".join(linecache.getlines(name)) for name in pickler.files}


class _SourcePickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Keeps the file names in code objects, which cloudpickle drops.

    A function such as ``random.choice`` goes by name. As the method that it is, it would take along
    a copy of this process's generator, which no worker seeds.
    """

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.files: set[str] = set()
        self._random_functions = {
            id(getattr(module, name)): f"{module.__name__}:{name}"
            for module in filter(None, map(sys.modules.get, ("random", "numpy.random")))
            for name in module.__all__
        }

    def reducer_override(self, value: object) -> Any:
        if name := self._random_functions.get(id(value)):
            return pkgutil.resolve_name, (name,)
        if not isinstance(value, CodeType):
            return super().reducer_override(value)
        self.files.add(value.co_filename)
        return marshal.loads, (marshal.dumps(value),)
