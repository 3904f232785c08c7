"""The whole app as one widget, so that a page loads one bundle."""

import json
from collections.abc import Iterable
from typing import Any

from traitlets import HasTraits

from lore_widgets.app.library import Library
from lore_widgets.app.navigation import Navigation
from lore_widgets.app.patches import PatchStream
from lore_widgets.app.site import Site
from lore_widgets.app.tools import TOOL_NAMES, make_tool
from lore_widgets.app.visitor import Visitor
from lore_widgets.pictures import Picture, captioned
from lore_widgets.services.service import Service
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import synced

_ToolSnapshots: Any = type(
    "_ToolSnapshots", (HasTraits,), {name: synced(Navigation.snapshot) for name in TOOL_NAMES}
)
"""Declares a trait for the snapshot of each tool, without importing any."""


class App(ServiceWidget, _ToolSnapshots):  # type: ignore[misc]
    """Play, score, learn and host. ``lore-widgets`` serves it, and it also works in a cell."""

    bundle = "app"

    app = synced(Navigation.snapshot)
    _patches: PatchStream | None = None

    def __init__(self, **traits: Any) -> None:
        self._site = Site.of_this_kernel()
        self._visitor = visitor = Visitor(self._site)
        self._navigation = Navigation(visitor)
        super().__init__(self._navigation, **traits)
        self._host(Library(visitor))
        self._navigation.observe(lambda _: self._send_afresh(), ["reconnections", "patches"])

    def picture(self) -> Picture:
        return captioned("Lore Widgets", ["The app runs here while the notebook has a kernel."])

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """A page that has asked for patches gets one in place of each new value of ``app``."""
        if self._patches and key is not None:
            key = {key} if isinstance(key, str) else set(key)
            if "app" in key:
                key.remove("app")
                self.send(self._patches.message_for(self.app))
        super().send_state(key)

    def _send_afresh(self) -> None:
        self._patches = PatchStream() if self._navigation.patches else None
        self.send_state(["app", *TOOL_NAMES])

    def _source(self) -> str:
        """Its own server has the bundle in parts, which are fetched as they are needed."""
        if url := self._site.assets.get("served/app.js"):
            module = f"await import(new URL({json.dumps(url)}, location))"
            return f"export default async () => ({module}).default;"
        return super()._source()

    def _find(self, name: str) -> Service | None:
        if name in TOOL_NAMES and name not in self._services:
            self._host(make_tool(name, self._visitor))
        return super()._find(name)
