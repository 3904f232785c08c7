"""Seats that change hands, in real browsers."""

import time

import pytest
from playwright.sync_api import expect

from lore_widgets import load_game
from lore_widgets.cli import commands
from lore_widgets.store.expiry import DAY, KEPT_DAYS
from lore_widgets.store.roles import IDLE_MINUTES
from tests.browser.app_server import eventually
from tests.browser.app_steps import (
    begin,
    choose_in_menu,
    expect_version,
    keep_a_quest,
    open_table,
    scrolls_sideways,
    sit,
)
from tests.browser.harness import PHONE, serious_violations
from tests.games.conformance import play_out

HIDE_AND_LISTEN = """
Object.defineProperty(document, "hidden", { get: () => window.isHidden ?? false });
window.signals = [];
navigator.vibrate = () => signals.push("buzz");
OscillatorNode.prototype.start = () => signals.push("note");
OscillatorNode.prototype.stop = () => {};
Notification.prototype.close = () => signals.push("dismissed");
"""
NOTIFICATIONS = """async () => {
  const [worker] = await navigator.serviceWorker.getRegistrations();
  return (await worker.getNotifications()).map((each) => each.body);
}"""


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def gather(app, ada, bo):
    code = open_table(ada, app.url)
    bo.goto(f"{app.url}/#/table/{code}")
    sit(ada, "Ada")
    sit(bo, "Bo")
    expect(ada.locator(".chair.taken")).to_have_count(2)
    return code


def with_bo_idle(app, ada, bo):
    code = gather(app, ada, bo)
    press(ada, "Start with 2 players")
    keep_a_quest(ada)
    with app.store() as store, store.changing(store.id_of(code)) as table:
        table.waiting_since = time.time() - IDLE_MINUTES * 60
    return code


@pytest.mark.slow
def test_nobody_is_left_out_of_a_game_unawares(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    code = open_table(ada, app.url)
    bo.goto(f"{app.url}/#/join")
    bo.get_by_label("Type the code").fill(ada.get_by_role("textbox", name="Link").input_value())
    press(bo, "Join")
    press(bo, "Sit here")
    bo.get_by_label("Your name").fill("Bo")
    bo.reload()
    expect(bo.get_by_label("Your name")).to_have_value("Bo")
    press(bo, "Sit down")
    press(ada, "Start with bots")
    expect(ada.locator(".confirmation")).to_contain_text("You have not taken a seat")
    press(ada, "Wait")
    sit(ada, "Ada")

    press(ada, "Remove")
    press(ada, "Remove them")
    expect(bo.get_by_text("You were removed")).to_be_visible()
    sit(bo, "Bo")
    press(bo, "Stand up")
    press(bo, "Sit here")
    expect(ada.locator(".chair.taken")).to_have_count(1)
    press(ada, "Start with bots")
    expect(ada.locator(".confirmation")).to_contain_text("Someone else is here without a seat")
    press(ada, "Start anyway")
    expect(bo.locator(".room-banner")).to_contain_text(
        f"The game began before you sat down. You are watching table {code}."
    )


@pytest.mark.slow
def test_an_idle_seat_goes_to_a_watcher_who_is_let_in_and_then_follows_their_link(app, new_page):
    ada, bo, cy = new_page(PHONE), new_page(), new_page(PHONE)
    code = with_bo_idle(app, ada, bo)
    expect(ada.locator(".room-banner")).to_contain_text("Bo has not moved for over 2 minutes.")

    cy.goto(f"{app.url}/#/table/{code}")
    press(cy, "Were you playing?")
    press(cy, "Ask for this seat")
    pin = cy.locator(".seats [role=status]").inner_text()[-3:]
    expect(ada.locator(".room-banner")).to_contain_text(f"Watcher {pin} asks for Bo's seat.")
    assert serious_violations(cy) == serious_violations(ada) == []
    assert not scrolls_sideways(ada)
    ada.mouse.wheel(0, 600)
    expect(ada.get_by_role("button", name="Let them in")).to_be_in_viewport()
    press(ada, "Let them in")
    press(ada, "Give them the seat")
    expect(cy).to_have_title("● Your turn · Lore")
    expect(bo.locator(".room-banner")).to_contain_text("Your seat was given up")

    choose_in_menu(cy, "Seats and sharing")
    press(cy, "My personal link")
    bo.goto(cy.locator(".move-seat input").input_value())
    expect(bo).to_have_title("● Your turn · Lore")
    expect(bo).to_have_url(f"{app.url}/#/table/{code}")


@pytest.mark.slow
def test_a_guest_whose_seat_a_bot_minds_is_told_so_anywhere_and_is_offered_no_move(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    gather(app, ada, bo)
    press(ada, "Start with 2 players")
    keep_a_quest(ada)
    choose_in_menu(bo, "Seats and sharing")
    bo.locator(".seats [data-seat='1']").get_by_role("button", name="Give to a bot").click()
    bo.locator(".confirmation").get_by_role("button", name="Give to a bot").click()
    bo.keyboard.press("Escape")
    expect(bo.locator(".room-banner")).to_contain_text("A bot is minding your seat.")
    assert bo.locator("[data-verb]").count() == 0
    bo.locator(".hand").scroll_into_view_if_needed()
    expect(bo.get_by_role("button", name="Take it back")).to_be_in_viewport()


@pytest.mark.slow
def test_a_watcher_is_told_of_a_dead_link_and_of_a_refusal_where_they_can_act(app, new_page):
    ada, bo, cy = new_page(), new_page(), new_page(PHONE)
    code = with_bo_idle(app, ada, bo)

    cy.goto(f"{app.url}/#/table/{code}/{'0' * 32}")
    expect(cy.locator(".notice")).to_contain_text("given to someone else")
    banner = cy.locator(".room-banner").bounding_box()
    assert cy.locator(".notice").bounding_box()["y"] >= banner["y"] + banner["height"]

    press(cy, "Were you playing?")
    press(cy, "Ask for this seat")
    press(ada, "Refuse")
    refusal = cy.get_by_role("dialog").get_by_text("The host did not let you have that seat.")
    expect(refusal).to_be_in_viewport()
    press(cy, "Ask for this seat")
    expect(refusal).to_have_count(0)


@pytest.mark.slow
def test_a_hidden_tab_alerts_its_player_in_the_ways_that_they_chose(app, new_page):
    ada, bo = new_page(), new_page(PHONE, permissions=["notifications"])
    bo.add_init_script(HIDE_AND_LISTEN)
    code = gather(app, ada, bo)
    press(ada, "Start with 2 players")
    keep_a_quest(bo)
    assert bo.evaluate("signals") == []
    choose_in_menu(bo, "Turn alerts")
    for switch in bo.get_by_role("switch").all():
        switch.click()
        expect(switch).to_be_checked()
    assert serious_violations(bo) == []

    bo.evaluate("signals.length = 0; window.isHidden = true")
    with app.store() as store, store.changing(store.id_of(code)) as table:
        game = store.game(table)
        while game.waiting != [1]:
            game.play(game.moves()[-1])
        store.put_game(table, game)
    expect(bo).to_have_title("● Your turn · Lore")
    assert bo.evaluate("signals") == ["buzz", "note", "note"]
    assert eventually(lambda: bo.evaluate(NOTIFICATIONS)) == [f"Table {code} is waiting for you."]

    bo.reload()
    expect(bo).to_have_title("● Your turn · Lore")
    assert "dismissed" not in bo.evaluate("signals")
    with app.store() as store, store.changing(store.id_of(code)) as table:
        store.put_game(table, play_out(game, seed=1))
    bo.wait_for_function("signals.includes('dismissed')")

    bo.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    bo.reload()
    choose_in_menu(bo, "Turn alerts")
    expect(bo.get_by_role("switch", name="only over HTTPS")).to_be_disabled()
    expect(bo.get_by_role("switch", name="Play a sound")).to_be_checked()


def test_the_menu_hands_a_seat_to_a_bot_and_sets_a_player_to_pass(app, new_page):
    page = new_page(PHONE)
    game = begin(page, app.url, "Ada", "Bo")
    choose_in_menu(page, "Players and bots")
    page.get_by_label("Who plays Ada").select_option("random")
    press(page, "Leave it")
    expect(page.get_by_label("Who plays Ada")).to_have_value("")
    page.get_by_label("Who plays Ada").select_option("random")
    press(page, "Give it to the bot")
    expect_version(page, 1)
    expect(page.locator(".curtain")).to_contain_text("Pass to Bo")
    assert serious_violations(page) == []
    page.keyboard.press("Escape")

    choose_in_menu(page, "Pass automatically")
    page.get_by_role("switch", name="Pass for Bo").click()
    expect(page.get_by_role("switch")).to_be_checked()
    with app.store() as store:
        seating = store.table(game).seating
    assert (seating.bots, seating.passing) == ({0: "random"}, [1])


@pytest.mark.slow
def test_a_notebooks_table_hands_a_seat_to_a_bot_that_its_save_remembers(lab, new_page):
    page = new_page()
    lab.run(page, 'from lore_widgets import *\nTable(new_game("lore", ["Red", "Blue"], seed=7))')
    page.get_by_role("button", name="Menu", exact=True).last.click()
    press(page, "Players and bots")
    page.get_by_label("Who plays Red").select_option("heuristic")
    press(page, "Give it to the bot")
    expect_version(page, 1)
    page.get_by_role("dialog", name="Players and bots").get_by_label("Close").click()
    page.get_by_role("button", name="Menu", exact=True).last.click()
    with page.expect_download() as download:
        press(page, "Download a save")
    assert load_game(download.value.path()).seating.bots == {0: "heuristic"}


@pytest.mark.slow
def test_a_request_for_a_seat_ends_when_its_player_moves(app, new_page):
    ada, bo, cy = new_page(), new_page(), new_page(PHONE)
    code = with_bo_idle(app, ada, bo)
    cy.goto(f"{app.url}/#/table/{code}")
    press(cy, "Were you playing?")
    press(cy, "Ask for this seat")
    expect(ada.get_by_role("button", name="Let them in")).to_be_visible()
    keep_a_quest(bo)
    expect(ada.get_by_role("button", name="Let them in")).to_have_count(0)
    expect(cy.get_by_text("Tell the host your number")).to_have_count(0)


@pytest.mark.slow
def test_a_guest_is_told_who_can_call_the_rematch_and_of_a_table_long_left(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    code = gather(app, ada, bo)
    expect(bo.get_by_text("Ada, the host, can start the game.")).to_be_visible()
    press(ada, "Start with 2 players")
    expect_version(bo, 0)
    with app.store() as store, store.changing(store.id_of(code)) as table:
        store.put_game(table, play_out(store.game(table), seed=1))
    expect(bo.get_by_text("Ada, the host, can call a rematch.")).to_be_in_viewport()
    with app.store() as store:
        table.touched = table.waiting_since = time.time() - (KEPT_DAYS + 1) * DAY
        table.version += 1
        store.write(table)
    expect(bo.get_by_text("so any player can call a rematch")).to_be_visible()
    expect(bo.get_by_role("button", name="Rematch")).to_be_visible()
    bo.goto(f"{app.url}/#/continue")
    expect(bo.get_by_text("will soon be deleted")).to_be_visible()


@pytest.mark.slow
def test_a_rematch_leaves_a_guest_in_the_review_and_tells_them(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    code = gather(app, ada, bo)
    press(ada, "Start with 2 players")
    expect_version(bo, 0)
    with app.store() as store, store.changing(store.id_of(code)) as table:
        store.put_game(table, play_out(store.game(table), seed=1))
    press(bo, "Review the game")
    press(ada, "Rematch")
    way_there = bo.locator(".reviewing").get_by_role("link", name="Go to the rematch")
    expect(way_there).to_be_in_viewport()
    bo.locator(".reviewing .hand").scroll_into_view_if_needed()
    slider = bo.get_by_role("slider").bounding_box()
    assert 0 < slider["y"] < way_there.bounding_box()["y"] - slider["height"]
    expect(way_there).to_be_in_viewport()
    way_there.click()
    expect(bo.locator(".chair.taken b")).to_have_text(["Ada", "Bo"])


@pytest.mark.slow
def test_a_guest_can_try_again_at_a_table_that_was_deleted_and_restored(app, new_page, tmp_path):
    ada, bo = new_page(), new_page(PHONE)
    code = gather(app, ada, bo)
    backup = [str(tmp_path / "backup"), "--data", str(app.data)]
    commands(["backup", *backup], standalone_mode=False)
    with app.store() as store:
        store.delete(store.id_of(code))
    expect(bo.get_by_text("There is no such game here.")).to_be_visible()
    commands(["restore", *backup], standalone_mode=False)
    press(bo, "Try again")
    expect(bo.locator(".chair.taken b")).to_have_text(["Ada", "Bo"])
