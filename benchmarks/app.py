"""The app beside stock Voila serving one button, in one run: ``python -m benchmarks.app``.

Headless Chromium opens both on loopback, turn and turn about, each time with an empty cache.
The app is opened at a four-player game. Stock Voila's two stylesheets from a CDN are blocked,
so it is charged nothing for them.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import nbformat
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from tests.app.client import Client
from tests.browser.app_network import Line
from tests.browser.app_server import AppServer
from tests.browser.harness import DESKTOP, Server, launch_chromium

OPENINGS = 7
CLICKS = 40
VISITORS = 5
SETTLE_SECONDS = 2

BUTTON = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const draw = () => (button.textContent = button.dataset.version = model.get("count"));
        button.onclick = () => model.send({});
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: counter.set_trait("count", counter.count + 1))
counter
'''
TIME_A_CLICK = """(button) => new Promise((resolve) => {
    const shown = button.getRootNode().querySelector("[data-version]");
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        document.body.offsetHeight;
        resolve(performance.now() - began);
    });
    watcher.observe(shown, { attributeFilter: ["data-version"] });
    const began = performance.now();
    button.click();
})"""

chance = random.Random(0)


class StockVoila(Server):
    def command(self) -> list[str]:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BUTTON)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
        nbformat.write(notebook, self.folder / "button.ipynb")
        address = ("--Voila.ip=127.0.0.1", f"--port={self.port}")
        return [sys.executable, "-m", "voila", "button.ipynb", "--no-browser", *address]


class Subject(NamedTuple):
    server: Server
    path: str
    next_button: Callable[[Page], str]
    """Gets a page ready for a click that goes to Python, and gives the selector to click."""


def next_move(page: Page) -> str:
    for verb in ("continue", "ready"):
        if (button := page.locator(f"[data-verb={verb}]")).count():
            button.click()
            button.wait_for(state="detached")
    lit = page.locator("[data-verb]")
    number = chance.randrange(lit.count())
    if not lit.nth(number).get_attribute("aria-haspopup"):
        return f"[data-verb] >> nth={number}"
    lit.nth(number).dispatch_event("click")
    return "dialog [data-verb] >> nth=0"


def open_page(browser: Browser, url: str) -> tuple[Page, float]:
    """And the seconds from asking for it until it has something to click."""
    page = browser.new_page(viewport={"width": DESKTOP["width"], "height": DESKTOP["height"]})
    page.set_default_timeout(180_000)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setBlockedURLs", {"urls": ["https://*"]})
    page.goto(url, wait_until="commit")
    ready = page.wait_for_function(
        """() => [document, ...[...document.querySelectorAll("div")].map((each) => each.shadowRoot)]
            .some((root) => root?.querySelector("[data-version]")?.checkVisibility())
            && performance.now()""",
        polling=20,
    )
    return page, ready.json_value() / 1000


def leave(page: Page) -> None:
    page.goto("about:blank")
    page.close()
    time.sleep(SETTLE_SECONDS)


def opening_seconds(browser: Browser, subject: Subject) -> float:
    page, seconds = open_page(browser, subject.server.url + subject.path)
    leave(page)
    return seconds


def first_load_megabytes(browser: Browser, subject: Subject) -> float:
    with Line(subject.server) as line:
        page, _ = open_page(browser, line.url + subject.path)
        time.sleep(SETTLE_SECONDS)
        carried: int = line.carried
        leave(page)
    return carried / 1e6


def click_milliseconds(browser: Browser, subject: Subject, pause: float) -> list[float]:
    """Stock Voila is slower with no pause, when TCP holds back its small messages."""
    page, _ = open_page(browser, subject.server.url + subject.path)
    times = []
    for _ in range(CLICKS):
        button = page.locator(subject.next_button(page)).element_handle()
        time.sleep(pause)
        times.append(button.evaluate(TIME_A_CLICK))
    leave(page)
    return times


def megabytes_a_visitor(browser: Browser, subject: Subject) -> float:
    """The growth in PSS of the server and all its processes."""

    def in_use() -> int:
        time.sleep(SETTLE_SECONDS * 2)
        server = psutil.Process(subject.server.process.pid)
        return sum(each.memory_full_info().pss for each in [server, *server.children(True)])

    before = in_use()
    pages = [open_page(browser, subject.server.url + subject.path)[0] for _ in range(VISITORS)]
    after = in_use()
    for page in pages:
        page.close()
    return (after - before) / VISITORS / 1e6


def report(what: str, stock: float, app: float, target: str) -> None:
    print(f"{what:32}{stock:9.2f}{app:9.2f}{app / stock:8.2f}   {target}", flush=True)


def p95(samples: list[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        StockVoila(folder) as stock,  # type: ignore[no-untyped-call]
        AppServer(Path(folder)) as app,
        sync_playwright() as playwright,
    ):
        browser, client = launch_chromium(playwright), Client(app.url)
        game = client.ask("library.begin", plan={"game": "lore", "players": list("ABCD")})
        client.close()
        both = [
            Subject(stock, "/", lambda _: "[data-version]"),
            Subject(app, f"/#/game/{game}", next_move),
        ]
        print(f"{'':32}{'stock':>9}{'app':>9}{'ratio':>8}   target")
        sizes = [first_load_megabytes(browser, each) for each in both]
        report("First load, MB", sizes[0], sizes[1], "at most 1.8 MB")
        rounds = [[opening_seconds(browser, each) for each in both] for _ in range(OPENINGS)]
        theirs, ours = map(statistics.median, zip(*rounds, strict=True))
        report("Open to interactive, median s", theirs, ours, "ratio at most 0.75")
        for pace, pause in (("unpaused", 0), ("0.5 s apart", 0.5)):
            clicks = [click_milliseconds(browser, each, pause) for each in both]
            theirs, ours = map(statistics.median, clicks)
            report(f"Clicks {pace}, median ms", theirs, ours, "ratio at most 0.75")
            report(f"Clicks {pace}, p95 ms", p95(clicks[0]), p95(clicks[1]), "")
        theirs, ours = (megabytes_a_visitor(browser, each) for each in both)
        report("Memory a visitor, MB", theirs, ours, "ratio at most 1.4")
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[1]:.1f} over five minutes")


if __name__ == "__main__":
    main()
