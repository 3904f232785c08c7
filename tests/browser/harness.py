"""Real servers on loopback, and a real browser to look at them with."""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}

expect.set_options(timeout=30_000)


def chromium_options():
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    path = os.environ.get("LORE_CHROMIUM") or next(filter(None, found), None)
    return {"executable_path": path, "args": ["--disable-gpu", "--disable-quic"]}


def launch_chromium(playwright):
    return playwright.chromium.launch(**chromium_options())


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def serious_violations(page):
    """What axe-core finds wrong with the page as it stands."""
    page.evaluate((ROOT / "js/node_modules/axe-core/axe.min.js").read_text())
    return [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in page.evaluate("axe.run()")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


class Server:
    """A process that listens on a free loopback port and logs to a file in its folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"server-{self.port}.log"

    def command(self):
        raise NotImplementedError

    def environment(self):
        return os.environ

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, env=self.environment(), stdout=log, stderr=log
            )
        deadline = time.monotonic() + 120
        while not self._listening():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.1)
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def _listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


class Lab(Server):
    module = "jupyterlab"
    _numbers = itertools.count()

    def command(self):
        return [
            *(sys.executable, "-m", self.module, "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={self.port}", "--IdentityProvider.token=test"),
            *("--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None"),
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]

    def start(self):
        settings = self.folder / ".config/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        return super().start()

    def environment(self):
        return os.environ | {"JUPYTER_CONFIG_DIR": str(self.folder / ".config")}

    def path_of(self, name):
        return f"lab/workspaces/{name}/tree/{name}.ipynb"

    def run(self, page, *cells):
        """Open a new notebook of these cells in the page, and run them all."""
        name = f"notebook-{next(self._numbers)}"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        page.goto(f"{self.url}/{self.path_of(name)}?token=test")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )
        page.evaluate("jupyterapp.shell.collapseLeft?.()")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null)")


def run_cell(page, index, source=None):
    """Run a cell of the open notebook again, perhaps with new code, and wait for it."""
    page.evaluate(
        """async ([index, source]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = index;
            notebook.deselectAll();
            if (source) notebook.activeCell.model.sharedModel.setSource(source);
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        [index, source],
    )


class Notebook7(Lab):
    module = "notebook"

    def command(self):
        shared = [word for word in super().command() if "LabApp" not in word]
        return [*shared, "--JupyterNotebookApp.expose_app_in_browser=True"]

    def path_of(self, name):
        return f"notebooks/{name}.ipynb"


class Program(Server):
    """``python -m`` with these arguments, in which ``{port}`` is filled in."""

    def __init__(self, folder, *arguments):
        super().__init__(folder)
        self._arguments = arguments

    def command(self):
        return [
            sys.executable,
            "-m",
            *(str(each).format(port=self.port) for each in self._arguments),
        ]

    def environment(self):
        return os.environ | {
            "XDG_CONFIG_HOME": str(self.folder),
            "MARIMO_SERVER_SKIP_UPDATE_CHECK": "1",
        }
