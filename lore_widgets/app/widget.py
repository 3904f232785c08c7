"""The whole app as one widget, so that a page loads one bundle."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any, Literal

from msgspec import Meta

from lore_widgets.app.library import Library
from lore_widgets.app.room import Room
from lore_widgets.app.site import Site
from lore_widgets.app.visitor import Visitor
from lore_widgets.store.hosting import HostedVisit
from lore_widgets.store.presence import BIG_SCREEN
from lore_widgets.widgets.component import Component, emblems
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.setup import Setup

Secret = Annotated[str, Meta(min_length=32, max_length=128)]
Door = Literal["game", "table", "screen"]
"""A pass-and-play game by its id, a hosted table by its code, or that table on a big screen."""

ON_FIRST_REQUEST: dict[str, Callable[["App"], Service]] = {
    "learn": lambda app: import_module("lore_widgets.widgets.learn").Learn(app),
    "tracker": lambda _: import_module("lore_widgets.widgets.lorcana_tracker").TrackerDesk(),
    "deck": lambda app: import_module("lore_widgets.widgets.lorcana_deck").DeckDesk(app),
    "codex": lambda _: import_module("lore_widgets.widgets.realm_codex").CodexDesk(),
    "packs": lambda app: import_module("lore_widgets.widgets.card_editor").PackDesk(app),
    "pack_files": lambda _: import_module("lore_widgets.widgets.pack_files").PackFiles(),
}


class App(Component):
    """Play, score, learn and host. ``lore-widgets`` serves it, and it also works in a cell."""

    bundle = "app"

    def __init__(self) -> None:
        self._site = Site.of_this_kernel()
        super().__init__()
        visitor = Visitor(self._site)
        self._serve("app", Shell(self, visitor))
        self._serve("library", Library(visitor))
        self._serve("setup", Setup())

    def _source(self) -> str:
        """Its own server has the bundle as a file, which the browser can cache."""
        if url := self._site.assets.get("app.js"):
            module = f"await import(new URL({json.dumps(url)}, location))"
            return f"export default async () => ({module}).default;"
        return super()._source()

    def _service(self, name: str) -> Service:
        if name in ON_FIRST_REQUEST and name not in self._services:
            self._serve(name, ON_FIRST_REQUEST[name](self))
        return super()._service(name)


class Shell(Service):
    def __init__(self, app: App, visitor: Visitor) -> None:
        self._app, self._visitor = app, visitor

    def snapshot(self) -> dict[str, Any]:
        site = self._visitor.site
        return {
            "shared": site.shared,
            "public_url": site.public_url,
            "lan_url": site.lan_url,
            "emblems_url": site.assets.get("emblems.json"),
        }

    @request
    def hello(self, secret: Secret, again: bool = False) -> None:
        """After a break in the line, the page may have missed any update."""
        self._visitor.identify(secret)
        if again:
            self._app.send_state(list(self._app._services.keys() & set(self._app.keys)))

    @request
    def beat(self) -> None:
        self._visitor.hear()

    @request
    def enter(self, door: Door, name: str, key: str) -> None:
        """Go to a table. The page chooses a key, by which it knows the room that it asked for."""
        visitor = self._visitor
        table = visitor.table(name) if door == "game" else visitor.table_with(name)
        who = BIG_SCREEN if door == "screen" else visitor.fingerprint
        visit = HostedVisit(visitor.store, table.id, who)
        self._app._serve("room", Room(self._app, visitor, visit, key))

    @request
    def leave(self, key: str) -> None:
        room = self._app._services.get("room")
        if isinstance(room, Room) and room.key == key:
            self._app._serve("room", Service())

    @request
    def emblems(self) -> dict[str, str]:
        return emblems()
