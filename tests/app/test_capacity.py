"""A server with few file descriptors, a stall, or a signal at a bad moment."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import requests

from lore_widgets.app.internals import WARM_KERNELS
from tests.app.client import browser_session
from tests.browser.app_server import PATIENCE, AppServer, eventually, has_ended

SLOW_OUTPUT = """
from ipykernel.iostream import IOPubThread

send, held = IOPubThread._really_send, []

def release(thread):
    while held:
        held.pop(0)()

def send_late(thread, message, **options):
    if b"execute_result" in b"".join(map(bytes, message)):
        thread.io_loop.call_later(6, release, thread)
    elif not held:
        return send(thread, message, **options)
    held.append(lambda: send(thread, message, **options))

IOPubThread._really_send = send_late
"""

FIRST_OUTPUTS_LOST = """
import os
from ipykernel.displayhook import ZMQShellDisplayHook

write = ZMQShellDisplayHook.write_format_data

def write_unless_first(self, *data):
    try:
        os.mkdir(os.path.join(os.path.dirname(__file__), "lost"))
    except FileExistsError:
        write(self, *data)

ZMQShellDisplayHook.write_format_data = write_unless_first
"""


def open_at_once(server, visit, count):
    with ThreadPoolExecutor(30) as pool:  # A class, told to open the link now.
        return list(pool.map(visit, [server.url] * count))


def assert_full_and_working(server, pages):
    assert all(page.ask("library.games") == [] for page in pages)
    assert browser_session().get(server.url).status_code == 503
    assert "Traceback" not in server.log.read_text()


@pytest.mark.slow
def test_a_hundred_pages_open_from_a_soft_limit_of_256(tmp_path, visit):
    with AppServer(tmp_path, ulimit="-S -n 256") as server:
        assert_full_and_working(server, open_at_once(server, visit, 100))
        assert "Up to 100 pages can be open at once." in server.log.read_text()


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "fitting"), [(256, 4), (1024, 31)])
def test_pages_are_capped_to_what_a_hard_limit_allows(tmp_path, visit, limit, fitting):
    with AppServer(tmp_path, ulimit=f"-n {limit}") as server:
        assert_full_and_working(server, open_at_once(server, visit, fitting))
        assert re.search(f"Only {fitting} pages .* {limit} open files", server.log.read_text())


def test_a_limit_that_fits_no_page_is_refused(tmp_path):
    server = AppServer(tmp_path, ulimit="-n 100")
    ended = subprocess.run(server.command(), capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 1
    assert re.fullmatch(r"Error: .* 100 open files.*ulimit -n.*\n", ended.stderr)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [SLOW_OUTPUT, FIRST_OUTPUTS_LOST], ids=["late", "lost"])
def test_no_page_is_served_without_the_app(tmp_path, visit, fault):
    (tmp_path / "sitecustomize.py").write_text(fault)
    with AppServer(tmp_path, variables={"PYTHONPATH": str(tmp_path)}) as server:
        pages = open_at_once(server, visit, WARM_KERNELS)
        assert all(page.ask("library.games") == [] for page in pages)


@pytest.mark.slow
@pytest.mark.parametrize("started", [1, 5, 9])
def test_sigterm_while_kernels_start(tmp_path, started):
    def knock():
        with suppress(requests.RequestException):
            browser_session().get(server.url, timeout=PATIENCE)

    with (
        TemporaryDirectory() as temporary,
        ThreadPoolExecutor(12) as pool,
        AppServer(tmp_path, variables={"TMPDIR": temporary}) as server,
    ):
        for _ in range(12):
            pool.submit(knock)
        eventually(lambda: len(server.descendants()) >= 2 + started)
        processes = server.descendants()
        server.stop()
        assert not list(Path(temporary).iterdir())
    assert server.process.returncode == 0  # One that hangs is killed.
    eventually(lambda: all(map(has_ended, processes)))
    assert "Traceback" not in server.log.read_text()
