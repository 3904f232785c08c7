"""A page with no browser. It opens the app and speaks to its kernel just as the JS does."""

import json
import re
import secrets
import threading
import time
import uuid
from contextlib import ExitStack, suppress

import requests
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.app_server import PATIENCE

BEAT_SECONDS = 2


class Refused(Exception):
    """The kernel's answer was an error."""


def browser_session():
    session = requests.Session()
    session.trust_env = False
    return session


def frame_of(kind, content, metadata=None):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
    parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
    return serialize_msg_to_ws_v1(parts, "shell")


def patched(old, patch):
    if "to" in patch:
        return patch["to"]
    if "drop" in patch:
        return old[patch["drop"] :] + patch["add"]
    new = old.copy()
    for key, inner in patch["at"].items():
        at = int(key) if isinstance(old, list) else key
        new[at] = patched(old[at], inner)
    return new


class Client:
    def __init__(self, url, secret=None, session=None, record=False, patches=True):
        self.url, self.secret = url.rstrip("/"), secret or secrets.token_hex(32)
        self.session = session or browser_session()
        self.traits, self.frames, self.shown_at = {}, [], {}
        self.beating, self.connected = True, True
        self._record, self._replies, self._news = record, {}, threading.Condition()

        page = self.session.get(f"{self.url}/", timeout=PATIENCE)
        page.raise_for_status()
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', page.text)[1]
        self._widget = re.search(r'"model_id": "(\w+)"', page.text)[1]
        cookies = "; ".join(f"{name}={value}" for name, value in self.session.cookies.items())
        self._closing = ExitStack()
        opening = connect(
            f"ws{self.url[4:]}/api/kernels/{self.kernel_id}/channels?session_id={uuid.uuid4()}",
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            additional_headers={"Cookie": cookies},
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self._socket = self._closing.enter_context(opening)
        threading.Thread(target=self._listen, daemon=True).start()
        self.tell({"method": "request_state"})
        self.ask("app.hello", secret=self.secret, patches=patches)

    def ask(self, request, /, **args):
        key = uuid.uuid4().hex
        self.tell({"method": "custom", "content": {"id": key, "name": request, "args": args}})
        reply = self.until(lambda: self._replies.pop(key, None))
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["result"]

    def until(self, look):
        """The first true thing that a look finds. Raises ``ConnectionError`` if the line drops."""
        with self._news:
            found = self._news.wait_for(lambda: look() or (not self.connected and ...), PATIENCE)
        if found is ...:
            raise ConnectionError("The kernel's websocket closed.")
        assert found, "It never happened."
        return found

    def enter(self, name, door="table"):
        self.ask("app.enter", door=door, name=name, key="key")
        return self

    @property
    def room(self):
        return self.traits["app"]["room"]

    @property
    def table(self):
        return ((self.traits.get("app") or {}).get("room") or {}).get("table")

    @property
    def version(self):
        return (self.table or {}).get("version", -1)

    def moves(self):
        prompt = self.table["view"]["prompt"]
        return prompt["moves"] if prompt else []

    def play(self, move):
        self.ask(
            "app.room.table.play",
            **{key: move[key] for key in ("seat", "decision", "verb", "target")},
        )

    def reach(self, version):
        self.until(lambda: self.version >= version)

    def tell(self, data):
        self.send("comm_msg", {"comm_id": self._widget, "data": data})

    def send(self, kind, content, metadata=None):
        try:
            self._socket.send(frame_of(kind, content, metadata))
        except ConnectionClosed as error:
            raise ConnectionError(str(error)) from error

    def close(self):
        """Says goodbye, as a tab does when it is closed."""
        goodbye = f"{self.url}/voila/api/shutdown/{self.kernel_id}"
        with suppress(requests.ConnectionError):
            self.session.post(goodbye, {"_xsrf": self.session.cookies["_xsrf"]}, timeout=PATIENCE)
        self._closing.close()

    def _listen(self):
        beaten = time.monotonic()
        beat = {"method": "custom", "content": {"id": "beat", "name": "app.beat", "args": {}}}
        with suppress(ConnectionClosed, ConnectionError):
            while True:
                if self.beating and time.monotonic() - beaten > BEAT_SECONDS:
                    beaten = time.monotonic()
                    self.tell(beat)
                with suppress(TimeoutError):
                    self._take(self._socket.recv(0.5))
        with self._news:
            self.connected = False
            self._news.notify_all()

    def _take(self, frame):
        data = json.loads(deserialize_msg_from_ws_v1(frame)[1][3]).get("data", {})
        with self._news:
            if self._record:
                self.frames.append(frame.decode(errors="replace"))
            if data.get("method") == "update":
                self.traits.update(data["state"])
            elif patch := data.get("content", {}).get("patch"):
                self.traits["app"] = patched(self.traits.get("app"), patch)
            elif data.get("method") == "custom":
                self._replies[data["content"]["id"]] = data["content"]
            self.shown_at.setdefault(self.version, time.perf_counter())
            self._news.notify_all()


def seat(clients, options=None, fill=False):
    """Start a hosted game, with the first client as its host. Gives its code."""
    code = clients[0].ask("library.host", plan={"game": "lore", "options": options or {}})
    for number, client in enumerate(clients):
        client.enter(code).ask("app.room.sit", seat=number, name=f"Player {number}")
    clients[0].ask("app.room.start", fill=fill)
    for client in clients:
        client.reach(0)
    return code
