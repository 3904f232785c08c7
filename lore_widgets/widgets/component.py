"""What all the widgets share: a bundle, traits that only Python writes, and requests."""

import asyncio
import functools
import inspect
import json
import logging
import sys
from collections.abc import Awaitable, Callable, Iterable
from importlib.resources import files
from typing import Any, ClassVar, TypeVar

import anywidget
import msgspec
import traitlets

from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.widgets.service import Service

T = TypeVar("T", bound=traitlets.TraitType[Any, Any])

# A kernel sends sys.stderr to a cell, which nobody sees. The real one is the server's log.
log = logging.getLogger("lore_widgets")
log.addHandler(logging.StreamHandler(sys.__stderr__))


@functools.cache
def static(name: str) -> str:
    try:
        return (files("lore_widgets") / "static" / name).read_text(encoding="utf-8")
    except FileNotFoundError:
        raise LoreError(f"{name} is not built. Run `npm ci && npm run build` in js/.") from None


def emblems(names: Iterable[str] | None = None) -> dict[str, str]:
    """The pictures of the named emblems, or of all those bundled."""
    bundled: dict[str, str] = json.loads(static("emblems.json"))
    return bundled if names is None else {name: bundled[name] for name in names if name in bundled}


def emblems_of(game: Game) -> dict[str, str]:
    cards = (row.get("emblem", "") for rows in game.pack.tables.values() for row in rows)
    return emblems([*cards, *game.view()["tokens"]])


def synced(trait: T) -> T:
    """Make a trait one that the browser draws from, and that only the widget itself writes."""
    trait.read_only = True
    return trait.tag(sync=True)


def explain(error: Exception) -> str:
    """Words for the page. A fault of ours, and not the user's, is also logged."""
    if isinstance(error, LoreError):
        return str(error)
    log.error("Internal error", exc_info=error)
    kind = type(error).__name__
    return f"Something went wrong inside Lore Widgets ({kind}). The server log has the details."


class _Request(msgspec.Struct):
    id: str
    name: str
    args: dict[str, Any]


class Component(anywidget.AnyWidget):
    bundle: ClassVar[str]
    """The name of its file in js/src/entries."""

    def __init__(self, **traits: Any) -> None:
        self._services: dict[str, Service] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._esm = self._source()
        super().__init__(**traits)
        self.on_msg(self._on_request)

    def _source(self) -> str:
        return static(f"{self.bundle}.js")

    def _serve(self, name: str, service: Service) -> None:
        """Take requests for ``name.method``, and publish snapshots as the trait ``name``."""
        if previous := self._services.get(name):
            previous.close()
        self._services[name] = service
        service.attach(lambda: self._show(name, service.snapshot()))

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        if not self.has_trait(name):
            if snapshot is None:
                return
            self.add_traits(**{name: synced(traitlets.Dict(default_value=None, allow_none=True))})
        self.set_trait(name, snapshot)

    def _service(self, name: str) -> Service:
        if name not in self._services:
            raise LoreError(f"Nothing here answers for {name:.40}.")
        return self._services[name]

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A browser can write any synced trait, even a read-only one. Put it right instead."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        for service in getattr(self, "_services", {}).values():
            service.close()
        super().close()

    def _on_request(self, _widget: object, content: object, _buffers: object) -> None:
        try:
            request = msgspec.convert(content, _Request)
        except msgspec.ValidationError as error:
            self.send({"id": None, "error": f"That message is malformed: {error}."})
            return
        service, _, method = request.name.rpartition(".")
        try:
            result = self._service(service).answer(method, request.args)
        except Exception as error:
            self.send({"id": request.id, "error": explain(error)})
            return
        if inspect.isawaitable(result):
            task = asyncio.ensure_future(self._reply_later(request.id, result))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        else:
            self._reply(request.id, lambda: result)

    async def _reply_later(self, id: str, result: Awaitable[Any]) -> None:
        work = asyncio.ensure_future(result)
        await asyncio.wait([work])
        self._reply(id, work.result)

    def _reply(self, id: str, outcome: Callable[[], Any]) -> None:
        try:
            self.send({"id": id, "result": msgspec.to_builtins(outcome())})
        except Exception as error:
            self.send({"id": id, "error": explain(error)})
