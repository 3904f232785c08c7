"""Arthur's Realm in the app, by real clicks and touches."""

import random

from playwright.sync_api import expect

from lore_widgets.teaching.realm import homecoming
from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT, touch, version


def give_an_order(page, clicks):
    """Any one that is on offer, through however many dialogs it takes."""
    before = version(page)
    thing = clicks.choice(page.locator("[data-table] [data-verb]").all())
    while thing.get_attribute("aria-haspopup"):
        depth = page.locator("dialog").count()
        thing.press("Enter")
        thing = page.locator("dialog").nth(depth).locator("[data-verb]").first
    thing.press("Enter")
    expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before)


def test_the_grail_is_brought_home_on_a_phone(app, new_page, tmp_path):
    page = new_page(PHONE)
    homecoming().save(tmp_path / "save.json")
    page.goto(f"{app.url}/#/continue")
    page.locator("input[type=file]").set_input_files(tmp_path / "save.json")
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

    touch(page, page.get_by_role("button", name="Open the door of Camelot"))
    touch(page, page.get_by_role("button", name="Move to Camelot"))
    expect(page.get_by_role("region", name="Final score")).to_contain_text("The Loyals win")

    page.goto(f"{app.url}/#/arthurs-realm/codex")
    found = page.get_by_role("list", name="Characters").get_by_role("listitem")
    page.get_by_label("Archetype").select_option("pendragon")
    expect(found).to_have_count(3)
    page.get_by_label("Side").select_option("usurper")
    expect(found).to_have_count(2)
    page.get_by_label("Name").fill("le FAY")
    expect(found).to_contain_text(["Morgan Le Fay"])
    expect(found).to_have_count(1)
    page.get_by_role("button", name="Contests").click()
    for label, typed in [("Your Combat", "3+2"), ("Your roll", "-1"), ("Their roll", "0")]:
        page.get_by_label(label).fill(typed)
    expect(page.get_by_role("heading", name="Wounds: 2")).to_be_visible()
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)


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
