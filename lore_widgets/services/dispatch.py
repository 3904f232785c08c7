"""Taking a page's requests to its services, and their replies back."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.services.errors import explain
from lore_widgets.services.service import Service


class _Request(msgspec.Struct):
    id: str
    name: str
    """The path of a service, and then the name of one of its requests: ``table.coach.hint``."""
    args: dict[str, Any]


class Dispatcher:
    """Every message gets one reply, which holds a ``result`` or an ``error``."""

    def __init__(
        self, find: Callable[[str], Service | None], send: Callable[[dict[str, Any]], None]
    ) -> None:
        self._find, self._send = find, send
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, message: object) -> None:
        try:
            request = msgspec.convert(message, _Request)
        except msgspec.ValidationError as error:
            self._send({"id": None, "error": f"That message is malformed: {error}."})
            return
        path, _, method = request.name.rpartition(".")
        try:
            result = self._service_at(path).answer(method, request.args)
        except Exception as error:
            self._send({"id": request.id, "error": explain(error)})
            return
        if inspect.isawaitable(result):
            task = asyncio.ensure_future(self._reply_later(request.id, result))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        else:
            self._reply(request.id, lambda: result)

    def _service_at(self, path: str) -> Service:
        name, *parts = path.split(".")
        service = self._find(name)
        for part in parts:
            service = service and service.part(part)
        if service is None:
            raise LoreError(f"Nothing here answers for {path:.40}.")
        return service

    async def _reply_later(self, id: str, result: Awaitable[Any]) -> None:
        work = asyncio.ensure_future(result)
        await asyncio.wait([work])
        self._reply(id, work.result)

    def _reply(self, id: str, outcome: Callable[[], Any]) -> None:
        try:
            self._send({"id": id, "result": msgspec.to_builtins(outcome())})
        except Exception as error:
            self._send({"id": id, "error": explain(error)})
