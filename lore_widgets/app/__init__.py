"""The standalone app: a Voila server, and the one widget that its notebook shows."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lore_widgets.app.widget import App

__all__ = ["App"]


def __getattr__(name: str) -> Any:
    """The widget is imported when first asked for, as the server has no use for it."""
    if name != "App":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.widget").App
