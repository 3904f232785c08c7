"""Hosts the app's services in a browser's worker, as the ``App`` widget does in a kernel.

Whatever the services say waits in an outbox until the browser has stored what led to it. So no
move is shown that a killed tab could lose.
"""

import asyncio
import functools
from importlib import resources
from typing import Any

import msgspec

from lore_widgets.app.library import Library
from lore_widgets.app.navigation import Navigation
from lore_widgets.app.site import Site
from lore_widgets.app.tools import TOOL_NAMES, make_tool
from lore_widgets.app.visitor import Visitor
from lore_widgets.serverless.archive import LESSONS
from lore_widgets.serverless.browser import Browser
from lore_widgets.serverless.mirror import Mirror
from lore_widgets.serverless.thinking import elsewhere
from lore_widgets.services import background
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.services.errors import explain
from lore_widgets.services.service import Service

REFUSALS = {
    "stale": "This game has just moved on in another tab, so that was not played.",
    "full": "This browser has no room left, so that was not stored and has not happened. "
    "Everything before it is safe. Delete a game or free some space, then try again.",
}


class Host:
    def __init__(self, browser: Browser, site: Site) -> None:
        self._browser = browser
        self._visitor = visitor = Visitor(site)
        self._mirror = Mirror(visitor.store, browser)
        self._navigation = Navigation(visitor)
        self._services: dict[str, Service] = {}
        self._dispatcher = Dispatcher(self._find, self._reply)
        self._replies: list[dict[str, Any]] = []
        self._redrawn: set[str] = set()
        self._changed_elsewhere: set[str] = set()
        self._wake = asyncio.Event()
        for service in (self._navigation, Library(visitor)):
            self._host(service)

    async def start(self) -> None:
        await self._mirror.pull(None)
        self._running = asyncio.ensure_future(self._run())

    def receive(self, message: str) -> None:
        self._dispatcher.receive(msgspec.json.decode(message))

    def hear_of(self, ids: str) -> None:
        """Another tab, or a restored backup, has changed these games."""
        self._changed_elsewhere.update(msgspec.json.decode(ids))
        self._wake.set()

    def _find(self, name: str) -> Service | None:
        if name in TOOL_NAMES and name not in self._services:
            self._host(make_tool(name, self._visitor))
        return self._services.get(name)

    def _host(self, service: Service) -> None:
        def redraw(_change: object = None) -> None:
            self._redrawn.add(service.name)
            self._wake.set()

        self._services[service.name] = service
        if service.has_trait("snapshot"):
            service.observe(redraw, "snapshot")
            redraw()

    def _reply(self, reply: dict[str, Any]) -> None:
        self._replies.append(reply)
        self._wake.set()

    async def _run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            try:
                await self._store_and_send()
                if ids := list(self._changed_elsewhere):
                    self._changed_elsewhere.clear()
                    await self._mirror.pull(ids)
            except Exception as error:
                self._post([{"trouble": explain(error)}])

    async def _store_and_send(self) -> None:
        replies, self._replies = self._replies, []
        states = {name: self._services[name].trait_values()["snapshot"] for name in self._redrawn}
        self._redrawn.clear()
        changes = self._mirror.changes()
        outcome = await self._mirror.push(changes) if changes else "done"
        messages: list[dict[str, Any]] = []
        if outcome != "done":
            # What was answered while the browser was being asked rested on the same changes.
            replies, self._replies = replies + self._replies, []
            replies = [{"id": each["id"], "error": REFUSALS[outcome]} for each in replies]
            self._navigation.enter_again()
            states.pop(Navigation.name, None)
        if changes:
            messages.append({"trouble": REFUSALS["full"] if outcome == "full" else None})
        self._post([*messages, {"state": states}, *({"reply": each} for each in replies)])

    def _post(self, messages: list[dict[str, Any]]) -> None:
        self._browser.post(msgspec.json.encode(messages).decode())


async def start(browser: Browser, emblems_url: str) -> Host:
    background.run_with(functools.partial(elsewhere, browser))
    site = Site(store="/games.sqlite", assets={"emblems.json": emblems_url})
    if (lessons := resources.files("lore_widgets") / LESSONS).is_file():
        site.keep_lessons(lessons.read_bytes())
    host = Host(browser, site)
    await host.start()
    return host
