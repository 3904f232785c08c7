"""Starting kernels: always in this interpreter, and forked from a warm one where that can be."""

import multiprocessing
import os
import sys
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from lore_widgets.app.kernel_entry import run_kernel

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
LONGEST_SOCKET_PATH = 90


def kill_kernels() -> None:
    """Those that are still starting too, which Jupyter's managers do not yet know of."""
    kernels = multiprocessing.active_children()
    for kernel in kernels:
        kernel.kill()
    for kernel in kernels:
        kernel.join()


class ThisPython(KernelSpecManager):
    """Ignores the installed kernelspecs, any of which may lack this package."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(argv=argv, language="python", display_name="Python 3")


class Kernel(ServerKernelManager):
    async def start_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        self.autorestart = False  # A page whose kernel dies reloads, and gets a new one.
        self.provisioner = Forked(kernel_spec=self.kernel_spec, parent=self)
        sockets = str(Path(self.connection_file).with_name(os.urandom(6).hex()))
        if CAN_FORK and len(sockets) < LONGEST_SOCKET_PATH:
            # In a private folder, where the machine's other users cannot listen in.
            self.transport, self.ip, self.cache_ports = "ipc", sockets, False
        await super().start_kernel(*args, **options)


class Forked(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        context: Any = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
        # Voila's names are enums, and unpickling one would import all of Voila in the kernel.
        environment = {str(name): str(value) for name, value in options["env"].items()}
        process = context.Process(target=run_kernel, args=(cmd[-1], environment))
        process.start()
        self.process, self.pid = _AsPopen(process), process.pid  # type: ignore[assignment]
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        """Nothing interrupts a visitor's kernel. The only signals are those that end it."""

    async def kill(self, restart: bool = False) -> None:
        process: Any = self.process
        if process:
            process.kill()

    terminate = kill


class _AsPopen:
    """As much of ``subprocess.Popen`` as a provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process
        self._exit_code: int | None = None

    def poll(self) -> int | None:
        if self._exit_code is None and (exit_code := self._process.exitcode) is not None:
            self._exit_code = exit_code
            self._process.close()  # Or its two descriptors wait for the garbage collector.
        return self._exit_code

    def kill(self) -> None:
        if self.poll() is None:
            self._process.kill()

    wait = poll
