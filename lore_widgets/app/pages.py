"""The open pages. Each has a kernel, which is freed when the page closes or falls silent."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from lore_widgets.app.site import Site

SPARE_AFTER_SECONDS = 30
"""On a full server, a page that has been silent this long gives way to a new one."""

log = logging.getLogger("lore_widgets")


class Pages:
    def __init__(self, kernels: Any, site: Site, most: int, page_timeout: float) -> None:
        self.most = most
        self._kernels, self._site, self._page_timeout = kernels, site, page_timeout
        self._heard: dict[str, float] = {}
        self._sockets: dict[str, WebSocketHandler] = {}
        self._opening = 0
        self._freeing: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._heard) + self._opening

    def admit(self) -> bool:
        """Reserve a place for a new page, if there is one. Follow it with ``opened``."""
        if len(self) >= self.most and self._heard:
            quietest = max(self._heard, key=self.silence)
            if self.silence(quietest) > SPARE_AFTER_SECONDS:
                self.free(quietest, "made way for another")
        if len(self) >= self.most:
            return False
        self._opening += 1
        return True

    def opened(self, kernel_id: str | None) -> None:
        self._opening -= 1
        if kernel_id:
            self._heard[kernel_id] = time.monotonic()
            process = self._kernels.get_kernel(kernel_id).provisioner.pid
            log.info("Page %.8s opened in process %d (%d open)", kernel_id, process, len(self))

    def connected(self, kernel_id: str, socket: WebSocketHandler, address: str) -> None:
        """A page has one socket at a time, as each takes descriptors, and none once freed."""
        if kernel_id not in self:
            socket.close()
            return
        if earlier := self._sockets.get(kernel_id):
            earlier.close()
        self._sockets[kernel_id] = socket
        self.hear(kernel_id)
        with suppress(OSError):
            self._site.address_file(kernel_id).write_text(address)

    def hear(self, kernel_id: str) -> None:
        if kernel_id in self._heard:
            self._heard[kernel_id] = time.monotonic()

    def __contains__(self, kernel_id: str) -> bool:
        return kernel_id in self._heard

    def silence(self, kernel_id: str) -> float:
        """Seconds since the page last sent anything. What its kernel sends does not count."""
        return time.monotonic() - self._heard[kernel_id]

    async def tidy(self) -> None:
        for kernel_id in list(self._heard):
            if not await self.is_alive(kernel_id):
                self.free(kernel_id, "lost its kernel")
            elif kernel_id in self and self.silence(kernel_id) > self._page_timeout:
                self.free(kernel_id, "fell silent")

    def free(self, kernel_id: str, why: str) -> None:
        if self._heard.pop(kernel_id, None) is None:
            return
        log.info("Page %.8s %s (%d open)", kernel_id, why, len(self))
        if socket := self._sockets.pop(kernel_id, None):
            socket.close()
        self._site.address_file(kernel_id).unlink(missing_ok=True)
        task = asyncio.create_task(self.shut_down(kernel_id))
        self._freeing.add(task)
        task.add_done_callback(self._freeing.discard)

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self._kernels and await self._kernels.get_kernel(kernel_id).is_alive()

    async def shut_down(self, kernel_id: str) -> None:
        with suppress(HTTPError):  # It has gone already.
            await self._kernels.shutdown_kernel(kernel_id, now=True)
