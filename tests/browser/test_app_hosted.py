"""Hosted tables, with each player in a browser of their own."""

import random

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.records import fingerprint
from tests.browser.app_network import NGINX, Nginx
from tests.browser.app_server import AppServer, eventually
from tests.browser.app_steps import (
    choose_in_menu,
    expect_version,
    keep_a_quest,
    open_save,
    open_table,
    scrolls_sideways,
    secret_of,
    sit,
)
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT
from tests.store.party import play
from tests.store.postgres import MISSING, PostgresServer, programs


@pytest.mark.slow
def test_an_evening_at_a_hosted_table(app, new_page):
    ada, bo, tablet = new_page(), new_page(PHONE), new_page(PHONE)
    code = open_table(ada, app.url)
    expect(ada.locator(".qr-code path")).not_to_have_attribute("d", "")
    sit(ada, "Ada", character=1)
    bo.goto(f"{app.url}/#/join")
    bo.get_by_label("Type the code").fill(code.lower())
    bo.get_by_role("button", name="Join").click()
    sit(bo, "<b>Bo</b>")
    expect(ada.locator(".chair").nth(1)).to_contain_text("<b>Bo</b>")
    assert serious_violations(bo) == serious_violations(ada) == []
    assert not scrolls_sideways(bo)

    ada.get_by_role("button", name="Start with 2 players").click()
    keep_a_quest(ada)
    expect(ada).to_have_title("<b>Bo</b> to play · Lore")
    expect(bo).to_have_title("● Your turn · Lore")
    expect(ada.locator(".presence")).to_have_text(["you", "here"])

    choose_in_menu(bo, "Seats and sharing")
    bo.get_by_role("button", name="Move my seat").click()
    tablet.goto(bo.locator(".move-seat input").input_value())
    expect(tablet).to_have_title("● Your turn · Lore")
    expect(bo.locator(".room-banner")).to_contain_text("Your seat has moved to another device.")
    expect(bo.locator("[data-verb]")).to_have_count(0)

    tablet.goto(f"{app.url}/#/")
    ada.locator(".room-banner").get_by_role("button", name="Seats").click()
    ada.locator(".seats [data-seat='1']").get_by_role("button", name="Give to a bot").click()
    ada.locator(".confirmation").get_by_role("button", name="Give to a bot").click()
    ada.keyboard.press("Escape")
    expect_version(bo, 2)
    bo.close()
    tablet.go_back()
    tablet.get_by_role("button", name="Take it back").click()
    expect(ada.locator(".presence")).to_have_text(["you", "here"])

    play_out(app, code, ada, tablet)
    ada.get_by_role("button", name="Rematch").click()
    expect(tablet.locator(".chair.taken b")).to_have_text(["Ada", "<b>Bo</b>"])
    assert code not in tablet.url


def play_out(app, code, *pages):
    """The rest of the game, straight into the store."""
    choose = random.Random(0).choice
    with app.store() as store, store.db.transaction():
        table = store.id_of(code)
        visits = [HostedTableClient(store, table, fingerprint(secret_of(page))) for page in pages]
        game = visits[0].game
        while not game.result:
            mover = visits[game.to_act]
            play(mover, choose(game.moves()))
            game = mover.game


@pytest.mark.slow
def test_back_does_not_return_to_the_password(new_page, tmp_path):
    with AppServer(tmp_path, "--password", "mellon") as app:
        page = new_page(PHONE)
        page.goto(f"{app.url}/#/host")
        for guess, answer in [("melon", "That is not the password."), ("mellon", "Open the table")]:
            page.get_by_label("Password").fill(guess)
            page.evaluate("form.requestSubmit(); form.requestSubmit()")
            expect(page.get_by_text(answer)).to_be_visible()
        assert app.log.read_text().count("Wrong password") == 1
        page.go_back()
        assert page.url == "about:blank"


@pytest.mark.skipif(not programs(), reason=MISSING)
@pytest.mark.slow
def test_one_table_is_played_through_two_servers(new_page, tmp_path):
    with PostgresServer() as postgres:
        shared = ("--shared", "--store", postgres.new_database())
        with AppServer(tmp_path, *shared) as east, AppServer(tmp_path, *shared) as west:
            ada, bo = new_page(), new_page(PHONE)
            code = open_table(ada, east.url)
            bo.goto(f"{west.url}/#/table/{code}")
            sit(ada, "Ada")
            sit(bo, "Bo")
            ada.get_by_role("button", name="Start with 2 players").click()
            keep_a_quest(bo)
            expect_version(ada, 1)
            keep_a_quest(ada)
            expect_version(bo, 2)
            assert not east.data.exists()


@pytest.mark.skipif(not programs(), reason=MISSING)
@pytest.mark.slow
def test_play_goes_on_when_postgres_comes_back(new_page, tmp_path):
    game = new_game("lore", ["Ada", "Bo"], seed=1)
    game.seating.bots = {0: "random", 1: "random"}
    with (
        PostgresServer() as postgres,
        AppServer(tmp_path, "--store", postgres.new_database()) as app,
    ):
        page, latecomer, lister = new_page(), new_page(), new_page()
        table = open_save(page, app, game)
        postgres.stop()
        expect(page.get_by_text("cannot move. The database")).to_be_visible(timeout=60_000)
        latecomer.goto(page.url)
        expect(latecomer.get_by_role("alert")).to_contain_text("The database", timeout=60_000)
        lister.goto(f"{app.url}/#/continue")
        lister.get_by_text("could not be listed").wait_for()
        postgres.start()
        lister.get_by_role("button", name="Try again").click()
        lister.locator(".library-game").wait_for()
        moves = app.stored_game(table).move_count
        expect(page.get_by_text("cannot move")).to_have_count(0, timeout=60_000)
        eventually(lambda: app.stored_game(table).move_count > moves + 1)
        latecomer.get_by_role("button", name="Try again").click()
        latecomer.locator(PROMPT).wait_for()


def test_a_lobby_names_the_variant_and_each_chairs_deck(app, new_page):
    page = new_page(PHONE)
    page.goto(f"{app.url}/#/host/lorcana")
    page.get_by_text("Illumineer's Quest").click()
    page.get_by_label("Player 1's deck").select_option("Iron Tide")
    page.get_by_role("button", name="Open the table").click()
    decks = ["Iron Tide", "Iron Tide", "Dawn Chorus", "Iron Tide"]
    expect(page.locator(".chair")).to_contain_text(decks)
    expect(page.locator(".lobby")).to_contain_text("will play Lorcana: Illumineer's Quest.")


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
@pytest.mark.slow
def test_a_link_works_behind_nginx_under_a_base_url_with_a_password(new_page, tmp_path):
    options = ("--base-url", "/lore", "--behind-proxy", "--password", "mellon")
    with AppServer(tmp_path, *options) as app, Nginx(tmp_path, app) as nginx:
        page, failed = new_page(PHONE), []
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
        page.goto(f"{nginx.url}/lore/#/host")
        assert serious_violations(page) == []
        page.get_by_label("Password").fill("mellon")
        page.get_by_role("button", name="Come in").click()
        page.get_by_role("button", name="Open the table").click()
        code = page.locator(".invite-code").inner_text()
        link = page.get_by_role("textbox", name="Link")
        expect(link).to_have_value(f"{nginx.url}/lore/#/table/{code}")
        sit(page, "Ada")
        page.get_by_role("button", name="Start with bots").click()
        keep_a_quest(page)
        assert failed == []
