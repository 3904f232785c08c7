"""The static site beside the Voila app, in one run: ``python -m benchmarks.site``.

Both are on loopback. A first visit has an empty cache. A repeat visit is a new tab in a browser
that has been to both before, and opens a four-player game.
"""

import gzip
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from lore_widgets.serverless.export import export_site
from tests.browser.app_server import AppServer
from tests.browser.harness import chromium_options
from tests.browser.static_site import StaticHost, install

OPENINGS = 7
SETTLE_SECONDS = 2
SHOWN = """(selector) => document.querySelector(".lore-widget")?.shadowRoot
    .querySelector(selector)?.checkVisibility() && performance.now()"""


def seconds_to_open(context: BrowserContext, url: str, selector: str) -> float:
    page = context.new_page()
    page.goto(url, wait_until="commit")
    shown = page.wait_for_function(SHOWN, arg=selector, polling=20, timeout=180_000)
    seconds: float = shown.json_value() / 1000
    page.goto("about:blank")
    page.close()
    time.sleep(SETTLE_SECONDS)
    return seconds


def address_of_a_game(context: BrowserContext, url: str) -> str:
    page = context.new_page()
    page.goto(f"{url}/#/play")
    for _ in range(2):
        page.get_by_role("button", name="Add a player").click()
    page.locator(".begin").click()
    page.locator("[data-version]").wait_for()
    address = page.url
    page.close()
    return address


def report(what: str, rounds: list[list[float]], target: float) -> None:
    app, site = map(statistics.median, zip(*rounds, strict=True))
    print(f"{what:32}{app:9.2f}{site:9.2f}{site / app:8.2f}   at most {target}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, options = Path(scratch), chromium_options()
        export_site(folder / "exported")
        files = (path for path in (folder / "exported").rglob("*") if path.is_file())
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"All its files, gzipped: {size / 1e6:.2f} MB (at most 9)")
        print(f"{'Median seconds':32}{'app':>9}{'site':>9}{'ratio':>8}   target")
        with AppServer(folder) as app, StaticHost(folder, folder / "exported") as site:
            browser = playwright.chromium.launch(**options)

            def first_visit(url: str, selector: str) -> float:
                with browser.new_context() as context:
                    return seconds_to_open(context, url, selector)

            for what, path, selector in (("home", "", ".home-door"), ("pad", "#/score", "input")):
                both = [f"{each.url}/{path}" for each in (app, site)]
                rounds = [[first_visit(url, selector) for url in both] for _ in range(OPENINGS)]
                report(f"First visit, {what}", rounds, 0.5)
            browser.close()

            context = playwright.chromium.launch_persistent_context(folder / "profile", **options)
            install(context.pages[0], site.url)
            context.pages[0].goto("about:blank")
            games = [address_of_a_game(context, each.url) for each in (app, site)]
            rounds = [
                [seconds_to_open(context, url, "[data-version]") for url in games]
                for _ in range(OPENINGS)
            ]
            report("Repeat visit, a game", rounds, 2)
            context.close()


if __name__ == "__main__":
    main()
