"""Everything that the server answers, but for its files, its websockets and its password."""

import logging
from collections.abc import Callable
from http.client import responses
from typing import Any, Protocol, TypeVar

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import Finish, HTTPError, RequestHandler, authenticated

from lore_widgets.app import visitor_cookie
from lore_widgets.app.internals import WARM_KERNELS, NotebookHandler, Rendered
from lore_widgets.app.pages import Pages
from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store

T = TypeVar("T")

POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
PRIVATE = (
    "It answers only to localhost. To reach it by another name, as through a tunnel or a proxy, "
    "start it with --public-url or --shared."
)
RETRY_SECONDS = 10

log = logging.getLogger("lore_widgets")


class Server(Protocol):
    """What the handlers need of the server that runs them."""

    base_url: str
    password: str
    visitor_cookie: str
    pages: Pages

    async def with_store(self, work: Callable[[Store], T]) -> T: ...


class BaseHandler(RequestHandler):
    """Knows its server, and answers an error with a small page of ours."""

    @property
    def server(self) -> Server:
        server: Server = self.settings["voila"]
        return server

    @property
    def address(self) -> str:
        return self.request.remote_ip or "unknown"

    @property
    def cookie_options(self) -> dict[str, Any]:
        """Behind a tunnel, only the browser's Origin header tells that the site has HTTPS."""
        origin = self.request.headers.get("Origin", "")
        secure = self.request.protocol == "https" or origin.startswith("https:")
        return {"path": self.server.base_url, "httponly": True, "samesite": "Lax", "secure": secure}

    def notice(self, title: str, text: str, **more: Any) -> None:
        """Answer with a small page that needs no kernel."""
        page = self.settings["voila_jinja2_env"].get_template("notice.html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(page.render(title=title, text=text, home=self.server.base_url, **more))

    def write_error(self, status_code: int, **details: Any) -> None:
        if status_code == 404:
            self.notice("No such page", "Nothing lies this way.")
        elif status_code < 500:
            text = f"The server said {status_code}: {responses[status_code]}."
            self.notice("That was refused", text)
        else:
            self.notice("Something went wrong", "The server's log has the details.", retry=2)


class NotFoundHandler(BaseHandler):
    def prepare(self) -> None:
        raise HTTPError(404)


class PageHandler(BaseHandler, NotebookHandler):
    content_security_policy = POLICY

    def check_host(self) -> bool:
        """Jupyter's own refusal gives advice that does not apply here."""
        if not super().check_host():
            self.set_status(403)
            self.notice("This server is private", PRIVATE)
            raise Finish
        return True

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
        page = None
        try:
            page = await self._working_page()
        finally:
            pages.opened(page.kernel_id if page else None)
        self.finish(visitor_cookie.restore(page.html, self, self.server.visitor_cookie))

    async def _working_page(self) -> Rendered:
        """A warm kernel may have died or stalled, so go through the pool if need be."""
        for _ in range(WARM_KERNELS + 1):
            page = await self.run_notebook()
            if page.has_widget and await self.server.pages.is_alive(page.kernel_id):
                return page
            await self.server.pages.shut_down(page.kernel_id)
        log.error("No kernel could start the app")
        raise HTTPError(500)


class KernelStatusHandler(BaseHandler, KernelHandler):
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


class VisitorHandler(BaseHandler, JupyterHandler):
    """Sets the cookie that backs a browser's secret."""

    @authenticated
    def post(self) -> None:
        secret = self.get_body_argument("secret")
        if not visitor_cookie.SECRET.fullmatch(secret):
            raise HTTPError(400)
        name, days = self.server.visitor_cookie, visitor_cookie.DAYS
        self.set_cookie(name, secret, expires_days=days, **self.cookie_options)
        self.set_status(204)


class GoodbyeHandler(BaseHandler, JupyterHandler):
    @authenticated
    def post(self, kernel_id: str) -> None:
        self.server.pages.free(kernel_id, "closed")
        self.set_status(204)


class HealthHandler(BaseHandler):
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
