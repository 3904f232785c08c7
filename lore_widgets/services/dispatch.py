"""Taking a page's requests to its services, and their replies back."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.services.errors import explain
from lore_widgets.services.service import Service

MOST_AWAITED = 64
LARGEST_KEPT_REPLY = 2**20
"""In characters. Only a file is larger, and it does no harm to make one twice."""

_Id = Annotated[str, msgspec.Meta(max_length=64)]
Reply = dict[str, Any]


class _Request(msgspec.Struct):
    id: str
    """The page that asks, and then that page's number for the request: ``k3x9.12``."""
    name: str
    """The path of a service, and then the name of one of its requests: ``table.coach.hint``."""
    args: dict[str, Any]
    awaited: Annotated[list[_Id], msgspec.Meta(max_length=MOST_AWAITED)] | None = None
    """The requests that the page has no reply to, this one included, and so may send again."""


def _page_of(id: str) -> str:
    return id.rpartition(".")[0]


class Dispatcher:
    """Every request gets a reply, which holds a ``result`` or an ``error``.

    One that comes again after a break in the line gets the same reply, and is not carried out.
    """

    def __init__(
        self, find: Callable[[str], Service | None], send: Callable[[Reply], None]
    ) -> None:
        self._find, self._send = find, send
        self._tasks: set[asyncio.Task[None]] = set()
        self._replies: dict[str, Reply | None] = {}
        """To each request that a page may still await. None while it is being worked out."""

    def receive(self, message: object) -> None:
        try:
            request = msgspec.convert(message, _Request)
        except msgspec.ValidationError as error:
            self._send({"id": None, "error": f"That message is malformed: {error}."})
            return
        if request.id not in self._replies:
            self._remember(request)
            self._carry_out(request)
        elif reply := self._replies[request.id]:
            self._send(reply)

    def _remember(self, request: _Request) -> None:
        if awaited := request.awaited:
            page = _page_of(request.id)
            elsewhere = [id for id in self._replies if _page_of(id) != page][-MOST_AWAITED:]
            known = self._replies | {request.id: None}
            self._replies = {id: known[id] for id in elsewhere + awaited if id in known}

    def _carry_out(self, request: _Request) -> None:
        path, _, method = request.name.rpartition(".")
        try:
            result = self._service_at(path).answer(method, request.args)
        except Exception as error:
            self._answer({"id": request.id, "error": explain(error)})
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
            self._answer({"id": id, "result": msgspec.to_builtins(outcome())})
        except Exception as error:
            self._answer({"id": id, "error": explain(error)})

    def _answer(self, reply: Reply) -> None:
        if (id := reply["id"]) in self._replies:
            self._replies[id] = reply
            if len(str(reply)) > LARGEST_KEPT_REPLY:
                del self._replies[id]
        self._send(reply)
