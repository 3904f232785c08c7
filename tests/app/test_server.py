"""The command, its limits and its guards."""

import json
import re
import socket
from types import SimpleNamespace
from urllib.parse import urljoin

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from lore_widgets.app import network
from lore_widgets.cli import main
from lore_widgets.store.rate_limits import WRONG_CODES, WRONG_PASSWORDS
from tests.app.client import Refused, browser_session, seat
from tests.browser.app_server import AppServer, eventually, has_ended
from tests.store.test_store import VERSION_1

PLAN = {"game": "lore", "players": ["Red", "Blue"]}


class WithStrangeJupyter(AppServer):
    """Its user has a python3 kernel that is not this one, and has set up Voila for another app."""

    def environment(self):
        spec = self.folder / "jupyter" / "kernels" / "python3" / "kernel.json"
        spec.parent.mkdir(parents=True, exist_ok=True)
        spec.write_text(json.dumps({"argv": ["false"], "display_name": "", "language": "python"}))
        (self.folder / "voila.json").write_text('{"Voila": {"base_url": "/elsewhere/"}}')
        return super().environment() | {"JUPYTER_PATH": str(self.folder / "jupyter")}


def test_a_private_server_from_start_to_stop(tmp_path, visit):
    with WithStrangeJupyter(tmp_path) as server:
        game = visit(server.url).ask("library.begin", plan=PLAN)
        assert [each["id"] for each in visit(server.url).ask("library.games")] == [game]
        health = browser_session().get(f"{server.url}/healthz").json()
        assert health == {"status": "ok", "pages": 2, "most_pages": 100}
        rebound = browser_session().get(server.url, headers={"Host": "lore.example"})
        assert (rebound.status_code, "--public-url" in rebound.text) == (403, True)
        processes = server.descendants()
    assert server.process.returncode == 0
    eventually(lambda: all(map(has_ended, processes)))
    assert "Traceback" not in server.log.read_text()
    assert f"Table {game[:8]} begun" in server.log.read_text()


@pytest.mark.slow
def test_kernels_are_capped_freed_and_never_orphaned(tmp_path, visit):
    with AppServer(tmp_path, "--max-pages", "2", "--page-timeout", "10") as server:
        closed, vanished = visit(server.url), visit(server.url)
        kernels = [server.kernel(page.kernel_id) for page in (closed, vanished)]
        full = browser_session().get(server.url)
        assert (full.status_code, full.headers["Retry-After"]) == (503, "10")
        assert "The inn is full" in full.text

        vanished.beating = False
        closed.close()
        assert f"{closed.kernel_id[:8]} closed" in server.log.read_text()
        stays = visit(server.url)
        eventually(lambda: all(map(has_ended, kernels)))
        assert f"{vanished.kernel_id[:8]} fell silent" in server.log.read_text()
        assert stays.ask("library.games") == []

        processes = server.descendants()
        server.kill()
        eventually(lambda: all(map(has_ended, processes)))


def test_a_server_on_every_interface_with_a_password(tmp_path, visit):
    """It is reached only through loopback."""
    with AppServer(tmp_path, "--host", "0.0.0.0", "--password", "ópen sesame") as server:
        session, login = browser_session(), f"{server.url}/login"
        assert "Who goes there?" in session.get(server.url).text
        assert session.post(login, {"password": "open sesame"}).status_code == 403
        assert session.get(f"{server.url}/healthz").json()["pages"] == 0
        session.post(login, {"password": "ópen sesame"}, allow_redirects=False)
        ada, bo = visit(server.url, session=session), visit(server.url, session=session)
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws{server.url[4:]}/api/kernels/{ada.kernel_id}/channels", proxy=None)

        ada.ask("library.begin", plan=PLAN)
        assert bo.ask("library.games") == []
        for address in network.lan_addresses()[:1]:
            assert ada.traits["app"]["site"]["lan_url"] == f"http://{address}:{server.port}/"
            printed = server.log.read_text(encoding="utf-8")
            assert re.search(rf"can open http://{address}:.*\n([█▀▄ ]+\n){{12}}", printed)

        code = seat([ada, bo])
        for _ in range(WRONG_CODES.by_browser.most):
            with pytest.raises(Refused, match="No table has that code"):
                bo.enter("AAAAAA")
        with pytest.raises(Refused, match="Too many wrong codes"):
            bo.enter(ada.ask("library.host", plan=PLAN))
        assert visit(server.url, session=session).enter(code).room["code"] == code
        assert bo.enter(code).room["seat"] == 1

        most = WRONG_PASSWORDS.by_browser.most
        guesses = [session.post(login, {"password": n}) for n in range(most)]
        assert [guess.status_code for guess in guesses[-2:]] == [403, 429]
        assert browser_session().post(login, {"password": "ópen sesame"}).history[0].is_redirect


def test_the_lan_address_is_that_of_a_real_network(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "eth1": "10.0.0.9",
        "wlan0": "192.168.1.20",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth1") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_files_are_compressed_and_cached(site):
    session = browser_session()
    page = session.get(site.url)
    entry = session.get(site.url + re.search(r'"module" async src="([^"]+)"', page.text)[1])
    bundle = session.get(urljoin(entry.url, re.search(r'from"([^"]+)"', entry.text)[1]))
    assert page.headers["Content-Encoding"] == bundle.headers["Content-Encoding"] == "gzip"
    part = session.get(urljoin(bundle.url, re.search(r'import\("([^"]+)"', bundle.text)[1]))
    assert all("immutable" in each.headers["Cache-Control"] for each in (entry, bundle, part))
    assert bundle.content == session.get(bundle.url, headers={"Accept-Encoding": ""}).content


def test_an_internal_error_shows_in_the_page_and_the_log(site, visit):
    page = visit(site.url)
    code = page.ask("library.host", plan=PLAN)
    with site.store() as store:
        store.put_document(store.table(store.id_of(code)), "recipe", b"rot")
    with pytest.raises(Refused, match="Something went wrong inside"):
        page.enter(code)
    assert "DecodeError" in site.log.read_text()


def test_a_port_in_use_gets_one_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use.*--port"):
            main(["--no-browser", "--port", str(port), "--data", str(tmp_path)])


def test_a_store_that_cannot_be_used_gets_one_clear_message(tmp_path):
    (tmp_path / "file").touch()
    for option, why in [
        (("--data", str(tmp_path / "file" / "folder")), "Cannot keep games in"),
        (("--store", "postgresql:/lore"), "A store is a postgresql://"),
        (("--store", "mysql://127.0.0.1/lore"), "A store is a postgresql://"),
        (("--store", f"postgresql:///lore?host={tmp_path}"), "cannot be reached"),
    ]:
        with pytest.raises(SystemExit, match=why):
            main(["--no-browser", *option])


def test_backup_and_restore_commands(tmp_path, capsys):
    data, backup = ["--data", str(tmp_path / "data")], str(tmp_path / "backup")
    with pytest.raises(SystemExit, match="No games are kept at"):
        main(["backup", backup, *data])
    for command in (["restore", str(VERSION_1)], ["backup", backup], ["restore", backup]):
        with pytest.raises(SystemExit, match="0"):
            main([*command, *data])
    printed = capsys.readouterr().out
    assert re.findall(r": (\d+)\n", printed) == ["3", "3", "0"]
    assert printed.count(f"Made a new store at {tmp_path}") == 1


def test_a_backup_of_a_file_with_no_first_page_says_what_is_left_to_do(tmp_path):
    (tmp_path / "lore-widgets.sqlite").write_bytes(bytes(4096) + VERSION_1.read_bytes()[4096:])
    with pytest.raises(SystemExit, match=r"Nothing can be read .* from an earlier backup"):
        main(["backup", str(tmp_path / "backup"), "--data", str(tmp_path)])


def test_a_folder_that_is_named_in_vain_is_pointed_out(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LORE_WIDGETS_STORE", str(tmp_path / "live.sqlite"))
    monkeypatch.setenv("LORE_WIDGETS_DATA", str(tmp_path / "usual"))
    for options, warning in (([], False), (["--data", str(tmp_path / "other")], True)):
        with pytest.raises(SystemExit, match="0"):
            main(["restore", str(VERSION_1), *options])
        assert ("--data is ignored" in capsys.readouterr().err) == warning
