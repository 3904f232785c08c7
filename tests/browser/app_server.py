"""The app, started as a user starts it, with its games kept in the test's folder."""

import os
import sys
import urllib.request

from tests.browser.harness import Server


class AppServer(Server):
    def __init__(self, folder, *args):
        super().__init__(folder)
        self.args = args
        self.data = self.folder / "data"

    def command(self):
        return [
            *(sys.executable, "-m", "lore_widgets", "--no-browser"),
            *("--port", str(self.port), "--data", str(self.data), *self.args),
        ]

    def environment(self):
        return {name: value for name, value in os.environ.items() if "LORE_WIDGETS" not in name}

    def start(self):
        """Returns once the server answers, which is a little after it listens."""
        super().start()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        opener.open(f"{self.url}/healthz", timeout=120).close()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
