"""A visitor's kernel, from the inside.

The fork server imports this module once, and each kernel starts as a copy of it. So a kernel
starts in a fraction of the time, and shares most of its memory with the others.
"""

import gc
import logging
import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import Any, ClassVar

import comm
import ipywidgets
from ipykernel import ipkernel
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from lore_widgets.app.site import Site, start_logging
from lore_widgets.games import GAMES, game_from_bytes, new_game, rules_of
from lore_widgets.store.store import is_postgres

WARM = [
    "lore_widgets.app.classroom",
    "lore_widgets.app.widget",
    "lore_widgets.services.learn",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.core.logger",
    "IPython.extensions.storemagic",
    "psutil",
    "segno",
    "tornado.platform.asyncio",
]


class _Kernel(ipkernel.IPythonKernel):
    def _publish_status(self, status: str, *more: Any, **options: Any) -> None:
        """No page shows that it is busy, and saying so would go ahead of each click's answer."""
        if status != "busy":
            super()._publish_status(status, *more, **options)  # type: ignore[no-untyped-call]


class _SysWithNoModules:
    """ipykernel lists every module for its debugger, and so would copy their shared pages."""

    modules: ClassVar[dict[str, object]] = {}

    def __getattr__(self, name: str) -> object:
        return getattr(sys, name)


class _KernelApp(IPKernelApp):
    def parse_command_line(self, argv: list[str] | None = None) -> None:
        """It has none, and a parser takes memory."""

    def init_control(self, context: Any) -> None:
        """With no thread for subshells, which every click would have to pass through."""
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None


def run(connection_file: str) -> None:
    start_logging()
    logging.getLogger("Comm").setLevel(logging.ERROR)  # It warns whenever a page connects.
    if hasattr(os, "setsid"):
        os.setsid()  # Ctrl-C is for the server, which then stops its kernels.
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.kernel_class = _Kernel
    config.IPKernelApp.capture_fd_output = False
    config.IPKernelApp.exec_PYTHONSTARTUP = False
    config.IPKernelApp.connection_file = connection_file
    # Only the fork server can tell the server of a kernel's fate, so none outlives it.
    config.IPKernelApp.parent_handle = os.getppid() if os.name == "posix" else 0
    # A profile of its own keeps the user's startup files out of other people's kernels.
    config.IPKernelApp.ipython_dir = Site.of_this_kernel().run_folder
    app: Any = _KernelApp.instance(config=config)
    app.initialize()
    ipywidgets.register_comm_target()
    del comm.get_comm_manager().targets["jupyter.widget"]  # So a page cannot make widgets here.
    app.start()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _warm_up() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # Nobody debugs, so spare its memory.
    vars(ipkernel)["sys"] = _SysWithNoModules()
    for module in WARM:
        with suppress(ImportError):
            import_module(module)
    if is_postgres(Site.of_this_kernel().store):
        import_module("lore_widgets.store.postgres")
    for game in GAMES:
        # Reading a save builds the decoders and the pack that every later one uses.
        players = map(str, range(rules_of(game).player_counts[0]))
        game_from_bytes(new_game(game, players).to_bytes())
    gc.freeze()  # A collection would write to every object, and so copy every shared page.


_warm_up()
