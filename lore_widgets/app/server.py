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
from pathlib import Path
from typing import Any, TypeVar

from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyterlab_server.config import get_federated_extensions
from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.web import Application, RedirectHandler, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from lore_widgets.app import assets, handlers, launching
from lore_widgets.app.pages import Pages
from lore_widgets.app.password import Doorkeeper, LoginHandler
from lore_widgets.app.site import Site
from lore_widgets.store.database import StoreError
from lore_widgets.store.store import Store

T = TypeVar("T")

PACKAGE = Path(__file__).parents[1]
TEMPLATE = Path(__file__).with_name("template")
EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
WARM_KERNELS = 4
LARGEST_MESSAGE = 16 * 1024 * 1024
LARGEST_REQUEST = 64 * 1024
KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"

log = logging.getLogger("lore_widgets")


def notebook() -> Path:
    """A wheel carries it inside the package. A checkout has it beside the package."""
    carried = PACKAGE / "notebooks" / "app.ipynb"
    return carried if carried.exists() else PACKAGE.parent / "notebooks" / "app.ipynb"


def _configuration() -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        template="base",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        extension_allowlist=EXTENSIONS,
        kernel_spec_manager_class=launching.ThisPython,
        preheat_kernel=True,
        default_pool_size=WARM_KERNELS,
        http_keep_alive_timeout=3600,
    )
    config.MappingKernelManager.update(
        kernel_manager_class=f"{launching.__name__}.Kernel",
        # A page that reconnects asks for the present, and has no use for what it missed.
        buffer_offline_messages=False,
    )
    config.VoilaKernelManager.fill_delay = 2.0  # Until the page that took one has loaded.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config


class _OwnNotebook(FileContentsManager):
    def mark_trusted_cells(self, nb: Any, path: str = "") -> None:
        """It has no outputs to trust, so the user's database of signatures is left alone."""


class Server(Voila):  # type: ignore[misc]
    """It reads no Jupyter configuration, so nothing set for another app can open it up."""

    def __init__(
        self, site: Site, *, base_url: str, password: str, most_pages: int, patience: float
    ) -> None:
        super().__init__(
            config=_configuration(),
            notebook_path=str(notebook()),
            base_url=base_url,
            connection_dir=site.run_folder,
            identity_provider_class=Doorkeeper,
            log_level=logging.ERROR,  # Its warnings name whole kernel ids.
        )
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # So do these.
        self.site, self.password = site, password
        self._most_pages, self._patience = most_pages, patience
        self._clerk = ThreadPoolExecutor(1, "store")
        self._store = self._clerk.submit(Store, site.store).result()
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths = [str(TEMPLATE)]

    async def with_store(self, work: Callable[[Store], T]) -> T:
        """On a thread of its own, so that a slow database holds up nobody's moves."""
        return await asyncio.wrap_future(self._clerk.submit(work, self._store))

    async def serve(
        self, sockets: list[socket.socket], *, proxied: bool, on_ready: Callable[[], None]
    ) -> None:
        """Run until SIGINT or SIGTERM."""
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
        secret = await self.with_store(Store.secret)
        # Signed with the password too, so that changing it shuts everyone out.
        self.cookie_secret = hmac.digest(secret.encode(), self.password.encode(), "sha256")
        self.app = Application(**self.init_settings())
        self.app.add_handlers(".*", self.init_handlers())
        self.pages = Pages(self.kernel_manager, self.site, self._most_pages, self._patience)
        http = HTTPServer(self.app, xheaders=proxied, max_body_size=LARGEST_REQUEST)
        http.add_sockets(sockets)
        chores = [PeriodicCallback(self.pages.tidy, 250), PeriodicCallback(self._sweep, 3_600_000)]
        for chore in chores:
            chore.start()
        await self._sweep()
        on_ready()

        await stopping.wait()
        log.info("Stopping. Every move is stored.")
        http.stop()
        for chore in chores:
            chore.stop()
        # Voila would report each kernel that was still starting as a failure.
        self.log.setLevel(logging.CRITICAL)
        loop.set_exception_handler(lambda *_: None)
        await self.kernel_manager.shutdown_all(now=True)
        await self.with_store(Store.close)

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.config.VoilaConfiguration.resources = {"assets": self.site.assets}
        self.contents_manager = _OwnNotebook(parent=self)
        return settings | {
            "contents_manager": self.contents_manager,
            "websocket_ping_interval": 0,  # A page sends heartbeats of its own.
            "compress_response": True,  # Voila ignores it in tornado_settings.
            "websocket_max_message_size": LARGEST_MESSAGE,
            # A private server answers only to "localhost", and not to a name rebound to it.
            "allow_remote_access": self.site.shared,
            "allow_unauthenticated_access": True,
            "xsrf_cookie_kwargs": {"samesite": "Lax"},
            "default_handler_class": handlers.NotFoundHandler,
            "log_function": _log_request,
        }

    def init_handlers(self) -> list[Any]:
        """In place of Voila's, which also serve files, themes and templates by name."""
        page = {
            "notebook_path": notebook().name,
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        routes: list[tuple[str, type[RequestHandler], dict[str, Any]]] = [
            ("", handlers.PageHandler, page),
            ("healthz", handlers.HealthHandler, {}),
            (f"api/kernels/{KERNEL_ID}", handlers.KernelStatusHandler, {}),
            (f"api/kernels/{KERNEL_ID}/channels", handlers.SocketHandler, {}),
            (f"voila/api/shutdown/{KERNEL_ID}", handlers.GoodbyeHandler, {}),
            ("((?:voila|static)/.*)", assets.AssetHandler, {"files": self._files()}),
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

    def _files(self) -> dict[str, Path]:
        files = {f"static/{name}": assets.built_file(name) for name in self.site.assets}
        files["voila/labextensions/no-mathjax/no-mathjax.js"] = TEMPLATE / "no-mathjax.js"
        for folder in reversed(self.static_paths):
            if "voila" in Path(folder).parts[-4:]:
                files |= assets.files_under(f"voila/static/{self.version}", Path(folder))
        for name, extension in get_federated_extensions(self.labextensions_path).items():
            if name in EXTENSIONS:
                files |= assets.files_under(
                    f"voila/labextensions/{name}", Path(extension["ext_path"])
                )
        return files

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
