"""Everything that the server answers, but for its files and its password."""

import logging
import re
from typing import TYPE_CHECKING, Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler, authenticated
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from lore_widgets.store.database import StoreError

if TYPE_CHECKING:
    from lore_widgets.app.server import Server

KERNEL_ID = re.compile(r'"kernelId": "([\w-]+)"')
POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
RETRY_SECONDS = 10

log = logging.getLogger("lore_widgets")


class Plain(RequestHandler):
    @property
    def server(self) -> "Server":
        server: Server = self.settings["voila"]
        return server

    @property
    def address(self) -> str:
        return self.request.remote_ip or "unknown"

    def notice(self, title: str, text: str, **more: Any) -> None:
        """Answer with a small page that needs no kernel."""
        page = self.settings["voila_jinja2_env"].get_template("notice.html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(page.render(title=title, text=text, home=self.server.base_url, **more))

    def write_error(self, status_code: int, **details: Any) -> None:
        if status_code == 404:
            self.notice("No such page", "Nothing lies this way.")
        elif status_code < 500:
            self.notice("That was refused", f"The server said {status_code}: {self._reason}.")
        else:
            self.notice("Something went wrong", "The server's log has the details.", retry=2)


class NotFoundHandler(Plain):
    def prepare(self) -> None:
        raise HTTPError(404)


class PageHandler(Plain, VoilaHandler):  # type: ignore[misc]
    content_security_policy = POLICY

    @authenticated
    async def get(self) -> None:
        pages = self.server.pages
        if not pages.admit():
            log.warning("Turned %s away: %d pages are open", self.address, len(pages))
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            text = "This server has all the visitors it can seat. We will let you in when we can."
            self.notice("The inn is full", text, retry=RETRY_SECONDS)
            return
        _ = self.xsrf_token  # Reading it sets the cookie, without which a page cannot say goodbye.
        kernel_id = None
        try:
            page, kernel_id = await self._render()
        finally:
            pages.opened(kernel_id)
        self.finish(page)

    async def _render(self) -> tuple[str, str]:
        """A warm kernel may have died while it waited, so go through the pool if need be."""
        for _ in range(self.voila_configuration.default_pool_size + 1):
            page = "".join([part async for part in self.get_generator()])
            [kernel_id] = KERNEL_ID.findall(page)
            if await self.server.pages.is_alive(kernel_id):
                return page, kernel_id
            await self.server.pages.shut_down(kernel_id)
        raise HTTPError(500, "No kernel stays alive.")


class KernelStatusHandler(Plain, KernelHandler):
    """Tells a page that hears nothing whether its kernel is gone, cut off or only busy."""

    SUPPORTED_METHODS = ("GET",)

    @authenticated
    async def get(self, kernel_id: str) -> None:
        pages = self.server.pages
        if kernel_id not in pages:
            raise HTTPError(404)
        self.set_header("Cache-Control", "no-store")
        model = self.kernel_manager.kernel_model(kernel_id)
        self.finish(model | {"silence": pages.silence(kernel_id)})


class SocketHandler(Plain, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # Or each small message waits 40 ms for the one before it.
        self.server.pages.connected(kernel_id, self, self.address)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        self.server.pages.hear(self.kernel_id)
        super().on_message(message)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self.ws_connection and not self.ws_connection.is_closing():
            return super().write_message(message, binary)
        return None


class GoodbyeHandler(Plain, JupyterHandler):
    @authenticated
    def post(self, kernel_id: str) -> None:
        self.server.pages.free(kernel_id, "closed")
        self.set_status(204)


class HealthHandler(Plain):
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        pages = self.server.pages
        report = {"status": "ok", "pages": len(pages), "most_pages": pages.most}
        try:
            await self.server.with_store(lambda store: store.secret())
        except StoreError as error:
            log.error("Unhealthy: %s", error)
            self.set_status(503)
            report["status"] = "the store cannot be reached"
        self.finish(report)

    head = get
