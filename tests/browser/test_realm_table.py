"""Arthur's Realm in the app, by real clicks and touches."""

import random

import openpyxl
import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.core.game import Game
from lore_widgets.games.realm.lessons import homecoming, scene
from lore_widgets.games.realm.rules import RULES
from tests.browser.app_steps import expect_version, open_save, scrolls_sideways, sit
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT, enter, touch, version
from tests.browser.slips import centre_of

NAMES_ARE_CLEAR = """(map) => {
    const zoom = map.querySelector(".realm-zoom").getBoundingClientRect();
    const names = [...map.querySelectorAll(".realm-plate.lit")];
    const clear = ({ left, right, top, bottom }) =>
        right < zoom.left || left > zoom.right || bottom < zoom.top || top > zoom.bottom;
    const settled = map.querySelector(".gliding")?.getAnimations().length === 0;
    return settled && names.every((name) => clear(name.getBoundingClientRect()));
}"""


def give_an_order(page, clicks):
    """Any one that is on offer, through however many dialogs it takes."""
    before = version(page)
    thing = clicks.choice(page.locator("[data-table] [data-verb]").all())
    while thing.get_attribute("aria-haspopup"):
        depth = page.locator("dialog").count()
        enter(thing)
        thing = page.locator("dialog").nth(depth).locator("[data-verb]").first
    enter(thing)
    expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before)


def test_the_grail_is_brought_home_on_a_phone(app, new_page):
    page = new_page(PHONE)
    open_save(page, app, homecoming())
    touch(page, page.get_by_role("button", name="Play Galahad"))
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)

    sherwood = page.get_by_role("button", name="Move to Sherwood")
    before, played = sherwood.bounding_box(), version(page)
    sherwood.hover()
    page.mouse.down()
    page.mouse.move(
        before["x"] + before["width"] / 2 - 40, before["y"] + before["height"] / 2, steps=4
    )
    page.mouse.up()
    page.get_by_role("button", name="Command").click()
    expect(page.locator("dialog")).to_contain_text("to succeed")
    page.keyboard.press("Escape")
    assert sherwood.bounding_box()["x"] < before["x"] - 20
    assert version(page) == played, "Dragging the map is no move."

    pinch = {"x": 150, "y": 260, "scaleFactor": 1.6, "gestureSourceType": "touch"}
    page.context.new_cdp_session(page).send("Input.synthesizePinchGesture", pinch)
    assert sherwood.bounding_box()["width"] > before["width"] * 1.2
    page.get_by_role("button", name="Show the whole map").tap()

    x, y = centre_of(page.locator(".realm-space", has_text="Camelot"))
    finger = page.context.new_cdp_session(page)
    for kind, slid in (("Start", [0]), ("Move", [5]), ("Move", [10]), ("End", [])):
        points = [{"x": x + each, "y": y} for each in slid]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator("dialog")).to_contain_text("A closed door is in the way")
    page.keyboard.press("Escape")
    touch(page, page.get_by_role("button", name="Open the door of Camelot"))
    touch(page, page.get_by_role("button", name="Move to Camelot"))
    expect(page.get_by_role("region", name="Final score")).to_contain_text("The Loyals win")

    page.get_by_role("button", name="Review the game").click()
    page.get_by_role("slider").press("Home")
    expect(page.locator(".review-replay")).to_contain_text("Robin: Play Galahad")
    expect(page.locator("[data-position='0'] .realm-map")).to_be_visible()

    page.goto(f"{app.url}/#/")
    page.get_by_role("article", name="Arthur's Realm").get_by_role("link", name="History").click()
    expect(page.get_by_role("row", name="Robin")).to_have_text("Robin11100%")
    expect(page.get_by_role("row", name="Sam")).to_have_text("Sam100%")
    assert serious_violations(page) == []

    page.goto(f"{app.url}/#/arthurs-realm/codex")
    found = page.get_by_role("list", name="Characters").get_by_role("listitem")
    page.get_by_label("Archetype").select_option("pendragon")
    expect(found).to_have_count(3)
    page.get_by_label("Side").select_option("usurper")
    expect(found).to_have_count(2)
    page.get_by_label("Name").fill("le FAY")
    expect(found).to_contain_text(["Morgan Le Fay"])
    expect(found).to_have_count(1)
    page.get_by_label("Archetype").select_option("")
    page.get_by_label("Side").select_option("")
    for typed, title in [("Morgana", "Le Fay"), ("Sir Lancelot", "du Lac"), ("Bertilak", "Green")]:
        page.get_by_label("Name").fill(typed)
        expect(found).to_contain_text([title])
        expect(found).to_have_count(1)
    page.get_by_role("button", name="Contests").click()
    for label, typed in [("Your Combat", "3+2"), ("Your roll", "-1"), ("Their roll", "0")]:
        page.get_by_label(label).fill(typed)
    expect(page.get_by_role("heading", name="Wounds: 2")).to_be_visible()
    page.get_by_label("Action or spell").select_option("pillage")
    page.get_by_label("Less").fill("9")
    page.get_by_label("Action or spell").select_option("romance")
    expect(page.get_by_label("Less")).to_have_value("0")
    page.get_by_label("Your roll").fill("0")
    expect(page.get_by_role("heading", name="Companion won")).to_be_visible()
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("moves", [1, 2], ids=["placing", "moving"])
def test_the_zoom_buttons_cover_no_space_that_is_on_offer(app, new_page, moves):
    game, bot = new_game("arthurs-realm", ["Robin", "Sam"], seed=2), make_bot("heuristic", 1)
    for _ in range(moves):
        game.play(decide(bot, game))
    page = new_page(PHONE)
    open_save(page, app, game)
    expect(page.locator(".realm-plate.lit").first).to_be_visible()
    page.wait_for_function(NAMES_ARE_CLEAR, arg=page.locator(".realm-map").element_handle())


@pytest.mark.slow
def test_a_game_from_the_setup_screen_to_its_end(app, new_page):
    page, clicks = new_page(), random.Random(0)
    page.goto(f"{app.url}/#/play/arthurs-realm")
    expect(page.get_by_role("region", name="Stand-ins")).to_contain_text("The map")
    page.get_by_role("combobox", name="Game").select_option("basic")
    page.get_by_label("Chapters, at most").select_option("1")
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("heading", name="Chapter 1 of 1")).to_be_visible()
    for _ in range(8):
        if not page.locator(".final").count():
            give_an_order(page, clicks)
    while not page.locator(".final").count():
        if (end := page.locator("[data-verb=end]")).count():
            touch(page, end)
        else:
            give_an_order(page, clicks)
    expect(page.get_by_role("list", name="Realms").get_by_role("listitem")).to_have_count(8)


@pytest.mark.slow
def test_both_sides_of_a_fight_see_the_odds_and_then_the_sum(app, new_page):
    page, game = new_page(), Game(RULES, scene({"Lamorak": "York", "Cheldrich": "York"}))
    game.script(arthur=[1, 0, -1, 1])
    open_save(page, app, game)
    touch(page, page.get_by_role("button", name="Play Lamorak"))
    expect(page.get_by_role("button", name="Move to The Fens, takes the action")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.get_by_role("button", name="Attack Cheldrich").click()
    expect(page.locator("dialog")).to_contain_text("Cheldrich may try to hide first")
    touch(page, page.get_by_role("button", name="Roll the dice"))
    expect(page.locator(".realm-defences")).to_contain_text("81% to be hit")
    assert serious_violations(page) == []
    touch(page, page.get_by_role("button", name="Stand", exact=True))
    expect(page.locator(".realm-roll strong")).to_have_text(["6", "3", "3 wounds"])


@pytest.mark.slow
def test_a_hosted_table_plays_with_its_owners_corrections(app, new_page, tmp_path):
    ada, bo, clicks = new_page(), new_page(PHONE), random.Random(0)
    ada.goto(f"{app.url}/#/host/arthurs-realm")
    with ada.expect_download() as download:
        ada.get_by_role("button", name="Download workbook").click()
    download.value.save_as(file := tmp_path / "My box.xlsx")
    book = openpyxl.load_workbook(file)
    limits = {heading.value: cell for heading, cell in zip(*book["limits"].rows, strict=True)}
    for side, answer in (("usurpr", "did you mean usurper?"), ("usurper", "your tables: My box")):
        limits["first side"].value, limits["dice"].value = side, 3
        book.save(file)
        ada.get_by_label("Upload a pack").set_input_files(file)
        expect(ada.get_by_role("region", name="Your own tables")).to_contain_text(answer)
    expect(ada.get_by_role("region", name="Stand-ins")).to_contain_text("corrections to: limits")
    assert serious_violations(ada) == []

    ada.get_by_role("button", name="Open the table").click()
    bo.goto(f"{app.url}/#/table/{(code := ada.locator('.invite-code').inner_text())}")
    sit(ada, "Ada")
    sit(bo, "Bo")
    expect(bo.locator(".chair.taken")).to_contain_text(["Loyals", "Usurpers"])
    ada.get_by_role("button", name="Start with 2 players").click()
    expect(ada.locator(PROMPT)).to_contain_text("Waiting for Bo")
    expect(ada.locator("[data-verb]")).to_have_count(0)
    while app.stored_game(code).to_act == 1:
        bo.locator("[data-verb]").first.wait_for()
        give_an_order(bo, clicks)
    expect_version(ada, version(bo))
    ada.get_by_role("button", name="Hint").click()
    touch(ada, ada.get_by_role("button", name="Play it"))
    expect_version(bo, version(ada))
    assert not scrolls_sideways(bo)

    ada.goto(f"{app.url}/#/arthurs-realm/codex")
    ada.get_by_role("button", name="Contests").click()
    expect(ada.get_by_label("Dice rolled together")).to_have_value("3")


@pytest.mark.slow
def test_a_table_in_a_notebook_plays_against_a_bot(lab, new_page):
    page = new_page()
    lab.run(
        page,
        "from lore_widgets import Table, new_game\n"
        "Table(new_game('arthurs-realm', ['You', 'Bot'], seed=1), bots={'Bot': 'heuristic'})",
    )
    for verb in ("play", "deploy", "end"):
        touch(page, page.locator(f"[data-verb={verb}]").first)
    expect(page.locator(".realm-side .log")).to_contain_text("Bot plays")
