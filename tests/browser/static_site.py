"""The exported site, under a sub-path of a plain web server."""

import shutil
import sys

from tests.browser.harness import Server


class StaticHost(Server):
    """Its ``url`` is the site's, so that it stands in for an ``AppServer``."""

    def __init__(self, folder, exported):
        super().__init__(folder)
        self.site = shutil.copytree(exported, self.folder / "lore")
        self.url += "/lore"

    def command(self):
        return [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(self.port)]


def install(page, url):
    """Visit once. The service worker holds every file before it takes the page over."""
    page.goto(f"{url}/")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=180_000)
