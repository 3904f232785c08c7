"""Voila, set up to serve one notebook to people whom it does not trust."""

import asyncio
import hmac
import logging
import re
import signal
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.web import Application, RedirectHandler, RequestHandler

from lore_widgets import built
from lore_widgets.app import assets, frames, handlers, visitor_cookie
from lore_widgets.app.internals import BareVoila
from lore_widgets.app.notifier import Notifier
from lore_widgets.app.opening_script import opening_script
from lore_widgets.app.page_socket import SocketHandler
from lore_widgets.app.pages import Pages
from lore_widgets.app.password import LoginHandler, SitePassword
from lore_widgets.app.site import Site
from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store
from lore_widgets.teaching import notebooks

T = TypeVar("T")

TEMPLATE = Path(__file__).with_name("template")
OPENING_SCRIPT = "static/opening.js"
LARGEST_REQUEST = 64 * 1024
IDLE_CONNECTION_SECONDS = 150
"""Longer than proxies keep theirs, so that it is they who close one."""
CLOSING_SECONDS = 5
KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"

log = logging.getLogger("lore_widgets")


class Server(BareVoila):
    def __init__(
        self, site: Site, *, base_url: str, password: str, most_pages: int, page_timeout: float
    ) -> None:
        super().__init__(
            TEMPLATE,
            notebook_path=str(notebooks.folder() / "app.ipynb"),
            base_url=base_url,
            connection_dir=site.run_folder,
            identity_provider_class=SitePassword,
        )
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # It names whole kernel ids.
        self.site, self.password = site, password
        self._most_pages, self._page_timeout = most_pages, page_timeout
        self._files = self._gather_files()
        opening = assets.versioned(base_url + OPENING_SCRIPT, self._files[OPENING_SCRIPT])
        self.tell_template(assets=site.assets, opening_script=opening)
        self._store_thread = ThreadPoolExecutor(1, "store")
        self._store = self._store_thread.submit(Store, site.store).result()

    async def with_store(self, work: Callable[[Store], T]) -> T:
        """On a thread of its own, so that a slow database holds up nobody's moves."""
        return await asyncio.wrap_future(self._store_thread.submit(work, self._store))

    async def serve(
        self,
        sockets: list[socket.socket],
        *,
        proxied: bool,
        notifier: Notifier | None,
        on_ready: Callable[[], None],
    ) -> None:
        """Run until SIGINT or SIGTERM. It leaves its kernels for the caller to end."""
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
        secret = await self.with_store(Store.secret)
        # Signed with the password too, so that changing it shuts everyone out.
        self.cookie_secret = hmac.digest(secret.encode(), self.password.encode(), "sha256")
        self.visitor_cookie = visitor_cookie.name_for(secret)
        self.app = Application(**self.init_settings())
        self.app.add_handlers(".*", self.init_handlers())
        self.pages = Pages(self.kernel_manager, self.site, self._most_pages, self._page_timeout)
        http = HTTPServer(
            self.app,
            xheaders=proxied,
            max_body_size=LARGEST_REQUEST,
            idle_connection_timeout=IDLE_CONNECTION_SECONDS,
        )
        http.add_sockets(sockets)
        chores = [PeriodicCallback(self.pages.tidy, 250), PeriodicCallback(self._sweep, 3_600_000)]
        if notifier:
            notify = partial(self._notify, notifier)
            chores.append(PeriodicCallback(notify, notifier.poll_seconds * 1000))
        for chore in chores:
            chore.start()
        await self._sweep()
        on_ready()

        await stopping.wait()
        log.info("Stopping. Every move is stored.")
        http.stop()
        for chore in chores:
            chore.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.with_store(Store.close), CLOSING_SECONDS)

    def init_settings(self) -> dict[str, Any]:
        public = urlsplit(self.site.public_url or "")
        return super().init_settings() | {
            # Some tunnels change the Host header, so that the site's own pages seem foreign.
            "allow_origin": public.netloc and f"{public.scheme}://{public.netloc}",
            "websocket_ping_interval": 0,  # A page sends heartbeats of its own.
            "compress_response": True,  # Voila ignores it in tornado_settings.
            "websocket_max_message_size": frames.LARGEST_MESSAGE,
            # A private server answers only to "localhost", and not to a name rebound to it.
            "allow_remote_access": self.site.shared,
            "allow_unauthenticated_access": True,
            "xsrf_cookie_kwargs": {"samesite": "Lax"},
            "default_handler_class": handlers.NotFoundHandler,
            "log_function": _log_request,
        }

    def init_handlers(self) -> list[Any]:
        """In place of Voila's, which also serve files, themes and templates by name."""
        routes: list[tuple[str, type[RequestHandler], dict[str, Any]]] = [
            ("", handlers.PageHandler, self.notebook_arguments()),
            ("visitor", handlers.VisitorHandler, {}),
            ("healthz", handlers.HealthHandler, {}),
            (f"api/kernels/{KERNEL_ID}", handlers.KernelStatusHandler, {}),
            (f"api/kernels/{KERNEL_ID}/channels", SocketHandler, {}),
            (f"voila/api/shutdown/{KERNEL_ID}", handlers.GoodbyeHandler, {}),
            ("((?:voila|static)/.*)", assets.AssetHandler, {"files": self._files}),
        ]
        if self.password:
            routes.append(("login", LoginHandler, {}))
        base = re.escape(self.base_url)
        found: list[Any] = [(base + path, *rest) for path, *rest in routes]
        if self.base_url != "/":
            found.append(
                (f"/|{base[:-1]}", RedirectHandler, {"url": self.base_url, "permanent": False})
            )
            found.append(("/healthz", handlers.HealthHandler))
        return found

    def _gather_files(self) -> dict[str, Path]:
        files = {f"static/{name}": built.path_of(name) for name in self.site.assets}
        files |= assets.files_under("static/served", built.FOLDER / "served")
        files["voila/labextensions/no-mathjax/no-mathjax.js"] = TEMPLATE / "no-mathjax.js"
        for url, folder in self.script_folders():
            files |= assets.files_under(url, folder)
        joined = Path(self.connection_dir, "opening.js")
        joined.write_bytes(opening_script(files))
        return files | {OPENING_SCRIPT: joined}

    async def _notify(self, notifier: Notifier) -> None:
        with suppress(StoreError):
            if waits := await self.with_store(notifier.claim_waits):
                await asyncio.to_thread(notifier.announce, waits)

    async def _sweep(self) -> None:
        try:
            if cleared := await self.with_store(lambda store: store.sweep(time.time())):
                log.info("Cleared %d expired tables", cleared)
        except StoreError as error:
            log.error("Expired tables were not cleared: %s", error)


def _log_request(handler: RequestHandler) -> None:
    """Only failures, and with no kernel's whole id: that would let a reader take over its page."""
    request, status = handler.request, handler.get_status()
    if status >= 400 and status != 404:
        path = re.sub(KERNEL_ID, lambda found: found[0][:8], request.path)
        log.warning("%d %s %.200s from %s", status, request.method, path, request.remote_ip)
