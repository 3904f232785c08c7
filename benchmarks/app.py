"""The app beside stock Voila serving one button, in one run: ``python -m benchmarks.app``.

Headless Chromium opens both on loopback, turn and turn about, each time with an empty cache.
The app is opened at a four-player game. Stock Voila's two stylesheets from a CDN are blocked,
so it is charged nothing for them.
"""

import asyncio
import base64
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import nbformat
import psutil
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.app_clicks import (
    NOTE_MESSAGES,
    Click,
    PythonsPart,
    Tap,
    next_move,
    next_move_unseen,
    opening,
    time_a_click,
    time_a_tap,
    time_pythons_parts,
)
from tests.app.client import Client
from tests.browser.app_network import Line
from tests.browser.app_server import AppServer
from tests.browser.harness import DESKTOP, PHONE, Server, launch_chromium

OPENINGS = 5
CLICKS = 40
CLICKS_A_RUN = 10
TAPS = 16
VISITORS = 5
PAUSE_SECONDS = 0.5
SETTLE_SECONDS = 1
REFILL_SECONDS = 3
"""Until the app has a warm kernel again, in place of one that a page took."""
SLOWDOWN = 4
ROUND_TRIP_SECONDS = 0.1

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
    next_button: Callable[[Page, random.Random], Locator]


def open_page(browser: Browser, url: str, *, phone: bool = False) -> tuple[Page, float]:
    """And the seconds from asking for it until it has something to click."""
    size = PHONE if phone else DESKTOP
    page = browser.new_page(
        viewport={"width": size["width"], "height": size["height"]}, has_touch=phone
    )
    page.add_init_script(NOTE_MESSAGES)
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


def clicks(browser: Browser, subjects: list[Subject], pause: float) -> list[list[Click]]:
    """The pages take turns at runs of clicks, and one's animations end before the other's run."""
    pages = [open_page(browser, each.server.url + each.path)[0] for each in subjects]
    time.sleep(REFILL_SECONDS)
    chance = random.Random(0)
    timed: list[list[Click]] = [[] for _ in subjects]
    for _ in range(CLICKS // CLICKS_A_RUN):
        for subject, page, its in zip(subjects, pages, timed, strict=True):
            time.sleep(SETTLE_SECONDS)
            for _ in range(CLICKS_A_RUN):
                its.append(time_a_click(subject.next_button(page, chance), pause))
    for page in pages:
        leave(page)
    return timed


def taps_on_a_slow_phone(browser: Browser, subject: Subject) -> list[Tap]:
    with Line(subject.server) as line:
        page, _ = open_page(browser, line.url + subject.path, phone=True)
        line.delay = ROUND_TRIP_SECONDS / 2
        processor = page.context.new_cdp_session(page)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        chance = random.Random(0)
        taps = [time_a_tap(subject.next_button(page, chance), PAUSE_SECONDS) for _ in range(TAPS)]
        leave(page)
    return taps


def megabytes_a_visitor(browser: Browser, subject: Subject) -> float:
    """The growth in PSS of the server and all its processes."""

    def in_use() -> int:
        time.sleep(REFILL_SECONDS)
        server = psutil.Process(subject.server.process.pid)
        return sum(each.memory_full_info().pss for each in [server, *server.children(True)])

    before = in_use()
    pages = [open_page(browser, subject.server.url + subject.path)[0] for _ in range(VISITORS)]
    after = in_use()
    for page in pages:
        page.close()
    return (after - before) / VISITORS / 1e6


def report(what: str, stock: float, app: float, target: str = "") -> None:
    print(f"{what:36}{stock:9.2f}{app:9.2f}{app / stock:8.2f}   {target}", flush=True)


def report_alone(what: str, app: float, target: str = "") -> None:
    print(f"{what:45}{app:9.2f}{'':8}   {target}", flush=True)


def report_clicks(pace: str, both: list[list[Click]], target: str) -> None:
    theirs, ours = ([click.whole for click in each] for each in both)
    report(f"Clicks {pace}, median ms", median(theirs), median(ours), target)
    report(f"Clicks {pace}, p95 ms", p95(theirs), p95(ours))


def report_split(both: list[list[Click]], parts: list[PythonsPart]) -> None:
    """The message is what remains of the wait for it, once Python's own work is taken out."""
    python = PythonsPart(*map(median, zip(*parts, strict=True)))
    for name, spent in python._asdict().items():
        report_alone(f"  the {name}, median ms", spent)
    theirs, ours = (median(click.whole - click.drawing for click in each) for each in both)
    report("  the message, both ways, ms", theirs, ours - sum(python))
    theirs, ours = (median(click.drawing for click in each) for each in both)
    report("  the drawing, median ms", theirs, ours)
    theirs, ours = (median(click.size / 1000 for click in each) for each in both)
    report("  the message's size, median KB", theirs, ours)


def report_taps(taps: list[Tap]) -> None:
    print(f"{TAPS} taps, with the CPU slowed {SLOWDOWN} times and a {ROUND_TRIP_SECONDS} s link")
    report_alone("  answered in the next frame", sum(tap.frames == 1 for tap in taps), "all")
    report_alone("  until that is painted, median ms", median(tap.answer for tap in taps))
    report_alone("  until the result is, median ms", median(tap.result for tap in taps))


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


def at_a_new_game(app: AppServer) -> Subject:
    client = Client(app.url)
    game = client.ask("library.upload", data=base64.b64encode(opening()).decode())
    client.close()
    return Subject(app, f"/#/game/{game}", next_move)


def compare(browser: Browser, stock: Server, app: AppServer, parts: list[PythonsPart]) -> None:
    button = Subject(stock, "/", lambda page, _: page.locator("[data-version]"))
    both = [button, at_a_new_game(app)]
    print(f"{'':36}{'stock':>9}{'app':>9}{'ratio':>8}   target")
    theirs, ours = (first_load_megabytes(browser, each) for each in both)
    report("First load, MB", theirs, ours, "at most 1.41 MB")
    rounds = [[opening_seconds(browser, each) for each in both] for _ in range(OPENINGS)]
    theirs, ours = map(median, zip(*rounds, strict=True))
    report("Open to interactive, median s", theirs, ours, "ratio at most 0.63")
    report_clicks("unpaused", clicks(browser, both, 0), "ratio at most 0.75")
    hidden = at_a_new_game(app)._replace(next_button=next_move_unseen)
    *lone, unseen = clicks(browser, [button, at_a_new_game(app), hidden], PAUSE_SECONDS)
    report_clicks(f"{PAUSE_SECONDS} s apart", lone, "ratio at most 2")
    report_split(lone, parts)
    report_clicks("on a hidden table", [lone[0], unseen], "")
    report_taps(taps_on_a_slow_phone(browser, at_a_new_game(app)))
    theirs, ours = (megabytes_a_visitor(browser, each) for each in both)
    report("Memory a visitor, MB", theirs, ours, "ratio at most 0.57")


def main() -> None:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        parts = asyncio.run(time_pythons_parts(Path(folder), CLICKS, PAUSE_SECONDS / 5))
        with (
            StockVoila(folder) as stock,  # type: ignore[no-untyped-call]
            AppServer(Path(folder)) as app,
            sync_playwright() as playwright,
        ):
            compare(launch_chromium(playwright), stock, app, parts)
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[1]:.1f} over five minutes")
    print(f"The run took {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
