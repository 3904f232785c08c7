"""Missions in Pavel, played by clicks."""

import random
import re

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.packs.sheets import STAND_IN
from tests.browser.app_steps import expect_version, open_save, scrolls_sideways, sit
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import touch, version

GAME = "missions-in-pavel"
A_TARGET = re.compile(rb'"target": ?(?:{"to": ?)?(\d+)|The target is (\d+)')


def secret_target(page):
    return page.get_by_role("region", name="The secret target").locator("b")


def spend(page, coin):
    coin.click()
    touch(page, page.locator(".pavel-confirm"))


def lift_curtain(page):
    for verb in ("continue", "ready"):
        if (button := page.locator(f"[data-verb={verb}]")).count():
            button.click()
            expect(button).to_have_count(0)


def take_a_move(page, choose):
    if tabs := page.locator(".pavel-tabs button").all():
        choose(tabs).click()
    thing = choose(page.locator(".dock [data-verb]:visible").all())
    is_coin = (thing.get_attribute("data-target") or "").startswith("points:")
    (spend if is_coin else touch)(page, thing)


def test_a_phone_is_passed_round_from_setup_to_the_final_score(app, new_page):
    page, choose = new_page(PHONE), random.Random(0).choice
    page.goto(f"{app.url}/#/play/{GAME}")
    page.get_by_label("Rounds").fill("1")
    page.get_by_role("button", name="Remove player 3").click()
    page.locator(".casting").first.click()
    page.locator(".cast").get_by_role("button", name="Lost Dragon").click()
    page.locator(".begin").click()
    page.locator("[data-verb=ready]").click()
    touch(page, page.locator(".prompt [data-verb=roll]"))
    expect(secret_target(page)).to_have_text(re.compile(r"^\d+$"))
    touch(page, page.locator("[data-verb=begin]"))
    expect(page.locator(".curtain")).to_contain_text("Pass to Blue")
    assert secret_target(page).count() == page.locator(".pavel-own").count() == 0

    while not page.locator(".final").count():
        lift_curtain(page)
        take_a_move(page, choose)
    expect(page.get_by_role("list", name="Ranking").get_by_role("listitem")).to_have_count(2)
    page.goto(f"{app.url}/#/continue")
    expect(page.locator(".app")).to_contain_text("Glory")


@pytest.mark.slow
def test_ten_players_bid_and_shop_on_a_phone(app, new_page):
    heroes = "Thug Dwarf,Babbler Rogue,Lost Dragon,Sad Troll,Warrior Girl,Tattoo Man,Pig CEO"
    options = {"characters": [*heroes.split(","), "Friendly AI", "Devil Boy", "Dark Stalker"]}
    game = new_game(GAME, [f"Adventurer {n}" for n in range(10)], seed=1, options=options)
    page = new_page(PHONE)

    def go_on_until(reached):
        while not reached():
            game.play(game.moves()[0])
        open_save(page, app, game)
        lift_curtain(page)

    go_on_until(lambda: any(move.verb == "challenge" for move in game.moves()))
    tray = page.get_by_role("region", name="Your choices")
    tray.get_by_role("button", name="Challenge", exact=True).click()
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)
    last_seat = page.locator(".pavel-seat").last.bounding_box()
    assert last_seat["y"] + last_seat["height"] < tray.bounding_box()["y"]
    touch(page, tray.locator("[data-verb=challenge]").first)
    spend(page, tray.locator("[data-verb=bid]").first)
    expect(page.locator("[data-part=Sealed]")).to_have_count(1)
    lift_curtain(page)
    spend(page, tray.locator("[data-verb=bid]").first)
    expect(page.locator(".pavel-bid strong")).to_have_text(["0", "0"])

    go_on_until(lambda: game.moves()[0].verb == "buy")
    touch(page, page.locator("[data-target='SPD:4']"))
    expect(page.locator(".pavel-shop p b")).to_have_text("6")
    expect(page.get_by_role("button", name="+2 SPD")).to_be_disabled()


def test_the_table_is_marked_only_while_it_shows_stand_ins(app, new_page):
    page, players = new_page(), ["Ada", "Bo"]
    sheets = new_game(GAME, players).pack.tables
    own = {name: [row | {STAND_IN: ""} for row in rows] for name, rows in sheets.items()}
    for pack, marks in ((None, 1), (own, 0)):
        open_save(page, app, new_game(GAME, players, seed=1, pack=pack))
        expect(page.get_by_role("button", name="Menu")).to_be_visible()
        expect(page.get_by_text("Stand-in cards")).to_have_count(marks)


def test_at_a_hosted_table_the_target_reaches_only_the_reader(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    heard = {ada: set(), bo: set()}

    def listen(page):
        def hear(frame):
            found = A_TARGET.findall(frame if isinstance(frame, bytes) else frame.encode())
            heard[page].update(int(shown or logged) for shown, logged in found)

        page.on("websocket", lambda socket: socket.on("framereceived", hear))

    listen(ada)
    listen(bo)
    ada.goto(f"{app.url}/#/host/{GAME}")
    ada.get_by_label("Rounds").fill("1")
    ada.get_by_role("button", name="Open the table").click()
    code = ada.locator(".invite-code").inner_text()
    bo.goto(f"{app.url}/#/table/{code}")
    sit(ada, "Ada", character=3)
    sit(bo, "Bo", character=4)
    ada.get_by_role("button", name="Start with 2 players").click()

    touch(ada, ada.locator(".pavel-fate .lit"))
    target = app.stored_game(code).view(0)["mission"]["target"]
    expect(secret_target(ada)).to_have_text(str(target))
    expect_version(bo, version(ada))
    expect(bo.get_by_role("region", name="The sealed target")).to_contain_text("Ada knows")
    spend(bo, bo.locator("[data-verb=attempt]").last)
    assert heard == {ada: {target}, bo: set()}

    touch(bo, bo.locator(".prompt [data-verb=roll]"))
    expect(secret_target(bo)).to_be_visible()
    touch(ada, ada.locator("[data-verb=meditate]"))
    expect(bo.locator(".final")).to_be_visible()
    assert heard == {ada: {target}, bo: {app.stored_game(code).at(3).view(1)["mission"]["target"]}}
