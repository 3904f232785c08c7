"""Friends in other towns: a game over HTTPS, and a seat that outlasts the browser's storage."""

import random

import pytest
from playwright.sync_api import expect

from tests.app.client import browser_session
from tests.browser.app_network import CADDY, Caddy
from tests.browser.app_server import AppServer, eventually
from tests.browser.app_steps import expect_version, keep_a_quest, open_table, secret_of, sit
from tests.browser.harness import PHONE
from tests.browser.player import take_a_move


def cookie_of(page):
    def look():
        return [each for each in page.context.cookies() if "visitor" in each["name"]]

    [cookie] = eventually(look)
    return cookie


def test_a_seat_outlasts_the_browsers_storage(app, new_page):
    page, requested, released = new_page(PHONE), [], "0f" * 32
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{app.url}/no-such-page")
    page.evaluate(f"localStorage['lore-widgets.visitor.v1'] = '{released}'")
    open_table(page, app.url)
    sit(page, "Ada")
    assert cookie_of(page)["value"] == released

    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.reload()
    expect(page.get_by_role("button", name="Stand up")).to_be_visible()
    assert secret_of(page) == released
    assert released not in f"{requested}{app.log.read_text()}"


@pytest.mark.slow
@pytest.mark.skipif(not CADDY, reason="Caddy is not installed")
def test_a_game_through_caddy_with_tls(new_page, tmp_path):
    caddy = Caddy(tmp_path)
    options = ("--behind-proxy", "--public-url", caddy.url, "--password", "mellon")
    with AppServer(tmp_path, *options) as app, caddy.in_front_of(app):
        # The host is at the server's own address. Only the friend comes through Caddy.
        ada, bo, sockets = new_page(), new_page(PHONE, ignore_https_errors=True), []
        bo.on("websocket", lambda socket: sockets.append(socket.url))

        def come_in(page, url):
            page.goto(url)
            page.get_by_label("Password").fill("mellon")
            page.get_by_role("button", name="Come in").click()
            page.locator(".app").wait_for()

        come_in(ada, app.url)
        code = open_table(ada, app.url)
        sit(ada, "Ada")
        link = ada.get_by_role("textbox", name="Link").input_value()
        assert link == f"{caddy.url}/#/table/{code}"
        come_in(bo, link)
        sit(bo, "Bo")
        ada.get_by_role("button", name="Start with 2 players").click()
        keep_a_quest(ada)
        keep_a_quest(bo)
        chance = random.Random(1)
        while not (game := app.stored_game(code)).result:
            mover = (ada, bo)[game.to_act]
            expect_version(mover, len(game.history))
            take_a_move(mover, chance)
        bo.reload()
        expect(bo.get_by_role("region", name="Final score")).to_be_visible()
        assert [url[:6] for url in sockets] == ["wss://"] * 2
        assert cookie_of(bo)["secure"]

        forged = browser_session().post(
            f"{caddy.url}/login",
            {"password": "a guess"},
            headers={"X-Real-IP": "192.0.2.1", "X-Forwarded-For": "192.0.2.1"},
            verify=caddy.root_certificate,
        )
        assert forged.status_code == 403
        assert "Wrong password from 127.0.0.1" in app.log.read_text()
        assert "Traceback" not in app.log.read_text()
