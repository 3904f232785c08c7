"""The public address, and the cookie that backs a visitor's secret."""

import io
import re
import uuid

import pytest
import segno
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from lore_widgets.app import visitor_cookie
from lore_widgets.cli import main
from tests.app.client import browser_session
from tests.browser.app_server import AppServer

SECRET = "0f" * 32


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    with AppServer(folder, "--public-url", "HTTPS://Lore.example") as server:
        yield server


def test_pages_and_the_terminal_give_the_public_url(server, visit):
    site = visit(server.url).traits["app"]["site"]
    assert (site["public_url"], site["shared"]) == ("https://lore.example/", True)
    picture = io.StringIO()
    segno.make("https://lore.example/", micro=False).terminal(picture, border=2, compact=True)
    printed = server.log.read_text(encoding="utf-8")
    assert f"Friends can open https://lore.example/\n{picture.getvalue()}" in printed


def test_a_socket_opens_from_the_public_origin_and_no_other(server, visit):
    path = f"api/kernels/{visit(server.url).kernel_id}/channels?session_id={uuid.uuid4()}"
    url = f"ws{server.url[4:]}/{path}"
    with connect(url, origin="https://lore.example", proxy=None) as socket:
        assert socket.response.status_code == 101
    for origin in ("https://lore.exam", "https://lore.example.org", "https:/", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(url, origin=origin, proxy=None)


@pytest.mark.parametrize(
    "url",
    [
        "lore.example",
        "javascript://lore.example",
        "https://",
        "https://ada:pw@lore.example",
        "https://lore.example/#/table",
        "https://lore.example/?a=1",
        "https://lore.example/" + "a" * 200,
    ],
)
def test_a_public_url_that_links_cannot_use_is_refused(url, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--public-url", url])
    assert "such as https://lore.example" in capsys.readouterr().err


def test_the_cookie_gives_a_secret_back_to_its_own_browser_only(server):
    browser, url = browser_session(), f"{server.url}/visitor"
    browser.get(server.url)
    form = {"secret": SECRET, "_xsrf": browser.cookies["_xsrf"]}
    assert browser.post(url, {"secret": SECRET}).status_code == 403
    assert browser.post(url, form | {"secret": '"><script>'}).status_code == 400
    tunnelled = browser.post(url, form, headers={"Origin": "https://lore.example"})
    assert "Secure" in tunnelled.headers["Set-Cookie"]
    cookie = browser.post(url, form).headers["Set-Cookie"]
    assert re.fullmatch(
        rf"lore-widgets-visitor-v1-\w+={SECRET}; expires=.*; HttpOnly; Path=/; SameSite=Lax", cookie
    )

    page = browser.get(server.url)
    assert f'<meta name="lore-visitor" content="{SECRET}">' in page.text
    assert "no-store" in page.headers["Cache-Control"]
    forged = {"Cookie": f"{cookie.partition('=')[0]}=<script>"}
    assert "lore-visitor" not in browser_session().get(server.url, headers=forged).text
    assert SECRET not in server.log.read_text()


def test_the_cookies_name_is_fixed_for_a_store_and_differs_between_stores():
    assert visitor_cookie.name_for("one") == "lore-widgets-visitor-v1-a97c1b2f"
    assert visitor_cookie.name_for("another") != visitor_cookie.name_for("one")
