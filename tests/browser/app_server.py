"""The app, started as a user starts it, with its games kept in the test's folder."""

import os
import re
import sys
import time
import urllib.request
from contextlib import closing, suppress

import psutil

from lore_widgets.app.site import store_in
from lore_widgets.store.store import Store
from tests.browser.harness import ROOT, Server

PATIENCE = 120


def eventually(look):
    """The first true thing that a look finds."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


class AppServer(Server):
    def __init__(self, folder, *args, ulimit=None, variables=None):
        """``ulimit`` is what to give the shell's command of that name, such as ``-S -n 256``."""
        super().__init__(folder)
        self.args, self.ulimit, self.variables = args, ulimit, variables or {}
        self.data = self.folder / "data"

    def command(self):
        return [
            *(("sh", "-c", f'ulimit {self.ulimit} && exec "$@"', "sh") if self.ulimit else ()),
            *(sys.executable, "-m", "lore_widgets", "--no-browser"),
            *("--port", str(self.port), "--data", str(self.data), *self.args),
        ]

    def environment(self):
        inherited = {k: v for k, v in os.environ.items() if "LORE_WIDGETS" not in k}
        ours = {"PYTHONUTF8": "1", "PYTHONPATH": str(ROOT / "tests/fixed_deals")}
        return inherited | ours | self.variables

    def start(self):
        """Returns once the server answers, which is a little after it listens."""
        super().start()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        opener.open(f"{self.url}/healthz", timeout=PATIENCE).close()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernel(self, kernel_id):
        """The process behind a page."""
        [pid] = re.findall(rf"Page {kernel_id[:8]} opened in process (\d+)", self.log.read_text())
        return next(each for each in self.descendants() if each.pid == int(pid))

    def store(self):
        named = "--store" in self.args and self.args[self.args.index("--store") + 1]
        return closing(Store(named or store_in(self.data)))

    def stored_game(self, name):
        """By its table's id or code."""
        with self.store() as store:
            return store.game(store.table(store.id_of(name) or name))
