"""The websocket between a page and its kernel, and the bounds on what a page can make it cost."""

import asyncio
import logging
from typing import Any

from lore_widgets.app import frames
from lore_widgets.app.handlers import BaseHandler
from lore_widgets.app.internals import KernelSocket

MOST_UNSENT = 2 * frames.LARGEST_MESSAGE

log = logging.getLogger("lore_widgets")


class SocketHandler(BaseHandler, KernelSocket):
    _unsent = 0

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Or each small message waits 40 ms for the one before it.
        self.server.pages.connected(kernel_id, self, self.address)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if not self.is_open:
            return
        try:
            frames.check(message, self.selected_subprotocol)
            super().on_message(message)
        except Exception as error:  # Its words may quote the message, and so a secret.
            self._cut_off(f"sent a malformed message ({type(error).__name__})")
        else:
            self.server.pages.hear(self.kernel_id)

    def write_message(self, message: str | bytes, binary: bool = False) -> None:
        if not self.is_open:
            return
        if self._unsent > MOST_UNSENT:
            self._cut_off("has stopped reading")
        elif sending := super().write_message(message, binary):
            size = len(message)
            self._unsent += size
            sending.add_done_callback(lambda sent: self._count_sent(sent, size))

    def _count_sent(self, sent: asyncio.Future[Any], size: int) -> None:
        self._unsent -= size
        sent.exception()  # That the socket closed first is no error worth a traceback.

    def _cut_off(self, why: str) -> None:
        log.warning("Page %.8s %s, and was disconnected", self.kernel_id, why)
        self.close()
