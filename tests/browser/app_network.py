"""Things to put between a browser and the app: a line that can be cut, a gate, nginx and Caddy."""

import asyncio
import re
import shutil
import threading
from contextlib import suppress

from tests.browser.app_server import eventually
from tests.browser.harness import ROOT, Server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CADDY = shutil.which("caddy")


class Line:
    """A relay on loopback. While it is cut, connections go dead without closing, as on a phone."""

    def __init__(self, server):
        self._port, self._cut, self._cuts = server.port, False, 0
        self.carried, self._relays = 0, []
        self.delay = 0.0
        """Seconds that each chunk takes, in either direction."""
        self._flowing = asyncio.Event()
        self._flowing.set()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *error):
        self._run(self._shut())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        self._cut, self._cuts = True, self._cuts + 1

    def mend(self):
        self._cut = False

    def hold(self):
        """Delay all that is sent, until the release."""
        self._loop.call_soon_threadsafe(self._flowing.clear)

    def release(self):
        self._loop.call_soon_threadsafe(self._flowing.set)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _shut(self):
        self._listener.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _relay(self, from_page, to_page):
        self._relays.append(asyncio.current_task())  # The loop alone would not keep it alive.
        born = None if self._cut else self._cuts
        with suppress(OSError, asyncio.CancelledError):
            from_app, to_app = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._pump(from_page, to_app, born, asker=to_page),
                self._pump(from_app, to_page, born),
            )
        to_page.close()

    async def _pump(self, reader, writer, born, asker=None):
        while data := await reader.read(1 << 16):
            await self._flowing.wait()
            if born == self._cuts:
                self._pass_on(writer.write, data)
                self.carried += len(data)
            elif asker and not self._cut:
                asker.transport.abort()  # A router that has forgotten a connection resets it.
        if born == self._cuts:
            self._pass_on(writer.close)

    def _pass_on(self, act, *arguments):
        if self.delay:
            self._loop.call_later(self.delay, act, *arguments)
        else:
            act(*arguments)


class Gate:
    """On one page's websocket. Once given a request's name, it holds back each of that name."""

    def __init__(self, page, holding=None):
        self.holding = holding
        self.held = []
        """For each, a function that sends it on."""
        page.route_web_socket("**/channels*", self._intercept)

    def _intercept(self, socket):
        server = socket.connect_to_server()

        def pass_on(frame):
            if self.holding and self.holding.encode() in frame:
                self.held.append(lambda: server.send(frame))
            else:
                server.send(frame)

        socket.on_message(pass_on)


class Nginx(Server):
    """Set up with the very lines that docs/hosting.md gives."""

    def __init__(self, folder, app):
        super().__init__(folder)
        manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
        location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{ listen 127.0.0.1:{self.port}; {location.replace("8866", str(app.port))} }}
            }}
        """)

    def command(self):
        return [NGINX, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Server):
    """Runs deploy/Caddyfile on loopback, with a certificate that it signs itself.

    Only the app's address is changed. The options put before it keep Caddy from reaching anything.
    """

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.root_certificate = self.folder / "caddy/pki/authorities/local/root.crt"

    def in_front_of(self, app):
        shipped = (ROOT / "deploy" / "Caddyfile").read_text(encoding="utf-8")
        options = f"""{{
            admin off
            local_certs
            skip_install_trust
            ocsp_stapling off
            auto_https disable_redirects
            default_bind 127.0.0.1
            storage file_system {self.folder / "caddy"}
        }}
        """
        assert "lore:8866" in shipped
        site = shipped.replace("lore:8866", f"127.0.0.1:{app.port}")
        (self.folder / "Caddyfile").write_text(options + site)
        return self

    def command(self):
        return [CADDY, "run", "--config", "Caddyfile", "--adapter", "caddyfile"]

    def environment(self):
        return {"HOME": str(self.folder), "LORE_DOMAIN": self.url.removeprefix("https://")}

    def start(self):
        super().start()
        eventually(lambda: "certificate obtained successfully" in self.log.read_text())
        return self
