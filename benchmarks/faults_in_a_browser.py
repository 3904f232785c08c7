"""How soon a page is back in its seat: ``python -m benchmarks.faults_in_a_browser``.

The clock starts when the service is back: at the reload, at the kernel's death, when the line
is mended, or when the new server answers. It stops when the seat can make a move again.
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.app.client import Client, seat
from tests.browser.app_network import Line
from tests.browser.app_server import AppServer
from tests.browser.app_steps import become, kernel_id
from tests.browser.harness import PHONE, launch_chromium

CUT_SECONDS = 120
TRIES = 3


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        AppServer(Path(folder), "--shared") as server,
        Line(server) as line,
        sync_playwright() as playwright,
    ):
        ada, bo = Client(server.url), Client(server.url)
        code = seat([ada, bo])
        page = launch_chromium(playwright).new_page(viewport=PHONE)
        become(page, ada.secret)
        page.goto(f"{line.url}/#/table/{code}")
        trouble, in_seat = page.locator(".app-trouble"), page.locator("[data-verb=keep]").first

        def reload() -> None:
            page.evaluate("location.reload()")

        def kill_the_kernel() -> None:
            server.kernel(kernel_id(page)).kill()

        def kill_the_server() -> None:
            server.kill()
            trouble.wait_for()
            server.start()

        def cut_the_line() -> None:
            line.cut()
            trouble.wait_for()
            time.sleep(CUT_SECONDS)
            line.mend()

        def recovery(fault: Callable[[], None], reloads: bool = True) -> str:
            in_seat.wait_for(timeout=120_000)
            time.sleep(2)
            page.evaluate("window.struck = true")
            fault()
            back = time.perf_counter()
            if reloads:
                page.wait_for_function("!window.struck", polling=20)
            page.wait_for_function(
                """() => [...document.querySelectorAll("div")].some(({ shadowRoot: root }) =>
                    root?.querySelector("[data-verb=keep]")
                    && !root.querySelector(".app-trouble"))""",
                polling=20,
            )
            return f"{time.perf_counter() - back:.1f}"

        print(f"Seconds to the seat (target: 5). Load average {psutil.getloadavg()[0]:.1f}")
        for fault in (reload, kill_the_kernel, kill_the_server):
            print(f"{fault.__name__:18}", *(recovery(fault) for _ in range(TRIES)), flush=True)
        print(f"{cut_the_line.__name__:18}", recovery(cut_the_line, reloads=False))


if __name__ == "__main__":
    main()
