"""Public names that are imported only when they are first asked for."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def lazy_names(package: str, modules: Mapping[str, list[str]]) -> Callable[[str], Any]:
    """A ``__getattr__`` for a package, given the names that it takes from each other module."""

    def find(name: str) -> Any:
        for module, names in modules.items():
            if name in names:
                return getattr(import_module(f"lore_widgets.{module}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
