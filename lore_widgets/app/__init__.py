"""The standalone app: a Voila server, and the one widget that its notebook shows."""

from typing import TYPE_CHECKING

from lore_widgets.lazy import lazy_names

if TYPE_CHECKING:
    from lore_widgets.app.widget import App

__all__ = ["App"]

__getattr__ = lazy_names(__name__, {"app.widget": ["App"]})
