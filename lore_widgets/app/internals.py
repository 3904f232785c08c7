"""Every use of the parts of Voila and Jupyter Server that they do not promise to keep.

pyproject.toml bounds their versions. Read this module against a new one before raising a bound.
"""

import logging
import re
from pathlib import Path
from typing import Any, NamedTuple

from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyterlab_server.config import get_federated_extensions
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from lore_widgets.app import launching

__all__ = ["BareVoila", "KernelSocket", "NotebookHandler", "Rendered"]

EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]
WARM_KERNELS = 4
LONGEST_STALL_SECONDS = 60
MOST_ZMQ_SOCKETS = 65_535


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
    # Past this, which is 4 s unless set, the page is rendered without the cell's output.
    config.VoilaExecutor.iopub_timeout = LONGEST_STALL_SECONDS
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config


class _OwnNotebook(FileContentsManager):
    def mark_trusted_cells(self, nb: Any, path: str = "") -> None:
        """It has no outputs to trust, so the user's database of signatures is left alone."""


class BareVoila(Voila):  # type: ignore[misc]
    """Voila's kernels and rendering, without its command line, its routes or its listener.

    It reads no Jupyter configuration, so nothing set for another app can open it up.
    """

    def __init__(self, templates: Path, **traits: Any) -> None:
        # Its warnings name whole kernel ids.
        super().__init__(config=_configuration(), log_level=logging.ERROR, **traits)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths = [str(templates)]

    def tell_template(self, **resources: Any) -> None:
        """Before ``init_settings``, since a page is rendered as its kernel warms."""
        self.config.VoilaConfiguration.resources = resources

    def init_settings(self) -> dict[str, Any]:
        """The settings for a Tornado application. This also begins to warm the kernels."""
        settings: dict[str, Any] = super().init_settings()
        self.contents_manager = _OwnNotebook(parent=self)
        # The usual 1,023 run out near page 200, however many files may be open.
        self.kernel_manager.context.MAX_SOCKETS = MOST_ZMQ_SOCKETS
        return settings | {"contents_manager": self.contents_manager}

    def notebook_arguments(self) -> dict[str, Any]:
        """What a ``NotebookHandler``'s route must give it."""
        return {
            "notebook_path": Path(self.notebook_path).name,
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }

    def script_folders(self) -> list[tuple[str, Path]]:
        """Voila's and the widgets' scripts, as URLs and folders. A later one hides an earlier."""
        own = [Path(each) for each in self.static_paths if "voila" in Path(each).parts[-4:]]
        extensions = get_federated_extensions(self.labextensions_path)
        return [(f"voila/static/{self.version}", folder) for folder in reversed(own)] + [
            (f"voila/labextensions/{name}", Path(extension["ext_path"]))
            for name, extension in extensions.items()
            if name in EXTENSIONS
        ]


class Rendered(NamedTuple):
    html: str
    kernel_id: str
    has_widget: bool


class NotebookHandler(VoilaHandler):  # type: ignore[misc]
    async def run_notebook(self) -> Rendered:
        """In a warm kernel if there is one, and otherwise in a new one."""
        html = "".join([part async for part in self.get_generator()])
        [kernel_id] = re.findall(r'"kernelId": "([\w-]+)"', html)
        return Rendered(html, kernel_id, "application/vnd.jupyter.widget-view+json" in html)


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        await super().open(kernel_id)
        # Jupyter reads each of a kernel's messages a second time, to know whether it is busy.
        # Opening waits until that shows the kernel to have started, and nothing needs it later.
        kernels = self.kernel_manager
        if kernel_id in kernels and kernels.get_kernel(kernel_id).execution_state == "idle":
            kernels.stop_watching_activity(kernel_id)

    @property
    def is_open(self) -> bool:
        """Frames go on arriving after a close has begun, when their protocol is forgotten."""
        return self.ws_connection is not None and not self.ws_connection.is_closing()
