"""--notify, heard by a stand-in on loopback."""

import json
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lore_widgets.app.notifier import MOST_LINES, Notifier, message
from lore_widgets.cli import main
from lore_widgets.store.records import SeatRecord, TableRecord
from lore_widgets.store.store import Store
from lore_widgets.store.waits import Wait
from tests.app.client import seat
from tests.browser.app_server import PATIENCE, AppServer, eventually
from tests.store.party import let_pass, pass_and_play, play, started

TOKEN = "s3cr3t-t0k3n"


class Group(ThreadingHTTPServer):
    """Takes Apprise's json:// messages. It answers only while ``answering`` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Hearing)
        self.address = f"json://127.0.0.1:{self.server_port}/{TOKEN}?rto={PATIENCE}"
        self.heard, self.status, self.answering = [], 200, threading.Event()
        self.answering.set()


class Hearing(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append(body["message"])
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.end_headers()


@pytest.fixture
def group(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Group() as group:
        threading.Thread(target=group.serve_forever, args=[0.01]).start()
        yield group
        group.answering.set()
        group.shutdown()


def waiting_for(*names):
    seats = [SeatRecord(name) for name in names]
    return Wait(TableRecord(game="lore", owner="", seats=seats, waiting=list(range(len(names)))), 0)


def test_each_wait_is_told_once_however_many_servers_look(group, tmp_path, monkeypatch):
    def every_server_looks():
        for _ in range(2):
            notifier = Notifier(group.address, 600, "https://lore.example/")
            with closing(Store(location)) as own:
                if waits := notifier.claim_waits(own):
                    notifier.announce(waits)

    location = str(tmp_path / "store.sqlite")
    with closing(Store(location)) as store:
        ada, _ = started(store, "ada", "bo")
        pass_and_play(store)
        let_pass(monkeypatch, 500)
        every_server_looks()
        assert group.heard == []
        let_pass(monkeypatch, 101)
        every_server_looks()
        play(ada, ada.game.moves()[0])
        every_server_looks()
        assert group.heard == ["Lore is waiting for Ada and Bo.\nhttps://lore.example/#/continue"]
        let_pass(monkeypatch, 601)
        every_server_looks()
        assert group.heard[1:] == ["Lore is waiting for Bo.\nhttps://lore.example/#/continue"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("@everyone", "everyone"),
        ("<@123> <!channel>", "123 channel"),
        ("[win](https://evil.example)", "win https evil example"),
        ("**a**_b_`c`\n#d\u202e", "a b c d"),
        ("Zoë O'Neil-आर्य 🐉", "Zoë O'Neil-आर्य 🐉"),
        ("???", "a player"),
    ],
)
def test_a_name_is_only_words(name, told):
    assert message([waiting_for(name)], None) == f"Lore is waiting for {told}."


def test_many_waits_make_one_short_message():
    lines = message([waiting_for("Ada", "Bo", "Cy")] * (MOST_LINES + 5), None).splitlines()
    assert lines[-2:] == [
        "Lore is waiting for Ada, Bo and Cy.",
        "Other tables that are waiting: 5.",
    ]
    assert len(lines) == MOST_LINES + 1


def test_a_wrong_address_is_refused_without_being_repeated(tmp_path, capfd, caplog):
    with pytest.raises(SystemExit, match="takes an Apprise address") as refusal:
        main(["--port", "0", "--data", str(tmp_path), "--notify", f"nothing://{TOKEN}"])
    assert TOKEN not in f"{refusal.value}{capfd.readouterr()}{caplog.text}"


@pytest.mark.slow
def test_a_stuck_or_failing_service_holds_up_nothing_and_leaks_nothing(group, tmp_path, visit):
    group.answering.clear()
    group.status = 500
    variables = {"LORE_WIDGETS_NOTIFY": group.address}
    with AppServer(tmp_path, "--notify-after", "1", variables=variables) as server:
        ada, bo = visit(server.url, record=True), visit(server.url)
        seat([ada, bo])
        eventually(lambda: group.heard)
        ada.play(ada.moves()[0])
        bo.reach(1)
        assert "did not take" not in server.log.read_text()  # It is still stuck.

        group.answering.set()
        eventually(lambda: server.log.read_text().count("did not take a message") == 2)
        assert TOKEN not in f"{server.kernel(ada.kernel_id).environ()}{ada.frames}"

        server.stop()
        server.start()
        group.answering.clear()
        time.sleep(2)  # Long enough to repeat itself, if it would.
        assert group.heard == [
            f"Lore is waiting for {who}Player 1." for who in ("Player 0 and ", "")
        ]
        again = visit(server.url, secret=bo.secret).enter(bo.room["code"])
        again.play(again.until(again.moves)[0])
        eventually(lambda: len(group.heard) == 3)
    assert server.process.returncode == 0  # Though its last message was never answered.
    assert TOKEN not in server.log.read_text()
