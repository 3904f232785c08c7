"""What a page's websocket may cost the server. The server's memory is capped, in case it does."""

import json
import re
import socket
import uuid
from contextlib import closing, suppress
from pathlib import Path

import pytest
import websocket
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1

from tests.app.client import browser_session, frame_of
from tests.browser.app_server import PATIENCE, AppServer, eventually

V1 = "v1.kernel.websocket.jupyter.org"
MB = 1 << 20
SOUND = frame_of("kernel_info_request", {})
HEADER = b'{"msg_id": "1", "msg_type": "comm_msg"}'
SWARM = "[" + "{}," * MB + "{}]"


def numbers(*values):
    return b"".join(value.to_bytes(8, "little") for value in values)


def with_parts(*parts):
    return serialize_msg_to_ws_v1(parts, "shell")


MALFORMED = {
    "empty": (V1, b""),
    "countless parts": (V1, numbers(1 << 60)),
    "parts that overlap": (V1, numbers(2000, *[0, 0, MB, 0] * 500) + bytes(MB)),
    "cut short": (V1, SOUND[:-1]),
    "a million parts": (V1, with_parts(HEADER, *[b""] * MB)),
    "a header that is no JSON": (V1, with_parts(b"\xff", b"{}", b"{}", b"{}")),
    "a header with no type": (V1, with_parts(b"[]", b"{}", b"{}", b"{}")),
    "a million objects in the header": (V1, with_parts(SWARM.encode(), b"{}", b"{}", b"{}")),
    "a million objects in the content": (V1, with_parts(HEADER, b"{}", b"{}", SWARM.encode())),
    "text in the binary protocol": (V1, "{}"),
    "binary in the text protocol": (None, SOUND),
    "text that is no message": (None, "[]"),
    "text nested without end": (None, "[" * 100_000),
    "a million objects in text": (None, SWARM),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with AppServer(tmp_path_factory.mktemp("capped"), ulimit="-d 1000000") as server:
        yield server


class Page:
    """Unlike a browser, it sends whatever it is given, even after the server has said to stop."""

    def __init__(self, server):
        self.server, self.session = server, browser_session()
        html = self.session.get(server.url).text
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        self.widget = re.search(r'"model_id": "(\w+)"', html)[1]

    def connect(self, protocol=V1):
        path = f"api/kernels/{self.kernel_id}/channels?session_id={uuid.uuid4()}"
        return closing(
            websocket.create_connection(
                f"ws{self.server.url[4:]}/{path}",
                subprotocols=[protocol] if protocol else None,
                socket=socket.create_connection(("127.0.0.1", self.server.port), PATIENCE),
            )
        )

    def say_goodbye(self):
        url = f"{self.server.url}/voila/api/shutdown/{self.kernel_id}"
        self.session.post(url, {"_xsrf": self.session.cookies["_xsrf"]}).raise_for_status()


@pytest.fixture(scope="module")
def page(server):
    return Page(server)


def answered(line):
    """Whether a reply comes before the server closes the line."""
    while frame := line.recv():
        if "kernel_info_reply" in str(frame):
            return True
    return False


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024


def assert_unharmed(server, peak_before):
    assert browser_session().get(f"{server.url}/healthz").ok
    assert peak_memory(server) - peak_before < 60 * MB
    assert "Traceback" not in server.log.read_text()


def test_a_frame_that_crosses_the_close_is_dropped(server):
    page, before = Page(server), peak_memory(server)
    with page.connect() as line:
        line.send_bytes(SOUND)
        assert answered(line)
        page.say_goodbye()
        line.send_bytes(SOUND)
        assert not answered(line)
    assert_unharmed(server, before)
    assert "malformed" not in server.log.read_text()


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_frame_closes_only_its_own_line(server, page, name):
    (protocol, frame), before = MALFORMED[name], peak_memory(server)
    with page.connect(protocol) as line:
        (line.send_text if isinstance(frame, str) else line.send_bytes)(frame)
        line.send_bytes(SOUND)
        assert not answered(line)
    assert_unharmed(server, before)
    assert f"Page {page.kernel_id[:8]} sent a malformed message" in server.log.read_text()


def test_a_browser_that_falls_back_on_the_text_protocol_is_answered(page):
    header = {"msg_id": "1", "msg_type": "kernel_info_request", "session": "", "version": "5.3"}
    empty = {part: {} for part in ("parent_header", "metadata", "content")}
    with page.connect(None) as line:
        line.send_text(json.dumps({"channel": "shell", "header": header, "buffers": []} | empty))
        assert answered(line)


def test_a_large_upload_of_json_text_is_let_through(page):
    with page.connect() as line:
        line.send_bytes(frame_of("kernel_info_request", {"file": '\\"' + SWARM + '"\\'}))
        assert answered(line)


def test_a_page_has_one_line_at_a_time(page):
    with page.connect() as first, page.connect() as second:
        second.send_bytes(SOUND)
        assert answered(second)
        assert not answered(first)


def test_a_page_that_asks_and_never_reads_is_cut_off(server, page):
    request = {"id": "x" * MB, "name": "app.beat", "args": {}}
    content = {"comm_id": page.widget, "data": {"method": "custom", "content": request}}
    with page.connect() as line, suppress(ConnectionError):
        for _ in range(60):
            line.send_bytes(frame_of("comm_msg", content))
        eventually(lambda: "has stopped reading" in server.log.read_text())
    assert f"Page {page.kernel_id[:8]} has stopped reading" in server.log.read_text()
