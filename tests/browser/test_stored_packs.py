"""The pack that a browser keeps, as the screens that play with it find it."""

import json

import pytest
from playwright.sync_api import expect

from lore_widgets.games import rules_of
from tests.browser.harness import PHONE
from tests.browser.test_drafts import press
from tests.browser.test_learn import button

KEEP = "([key, text]) => localStorage.setItem(key, text)"
KEYS = {
    "lore": "lore-widgets:pack",
    "arthurs-realm": "lore-widgets:pack:arthurs-realm",
    "lorcana": "lore-widgets:lorcana-decks",
}
UNPLAYABLE = {
    "monsters": [{"name": "Grue", "red": "lots"}],
    "limits": [{"chapters": "8"}] * 2,
    "cards": [{"name": "Grue", "cost": "lots"}],
}
"""Lore, Arthur's Realm and Lorcana each find fault with one of these sheets."""


def keep(page, game, tables):
    own = {"name": "Mine", "tables": tables}
    decks = {"cards": None, "decks": [own | {"text": "", "format": "core"}]}
    text = json.dumps({"version": 1} | (decks if game == "lorcana" else own | {"rewards": []}))
    page.evaluate(KEEP, [KEYS[game], text])
    return text


def set_aside(page):
    return page.get_by_role("status").filter(has_text="stand-ins are used instead")


@pytest.fixture
def page(app, new_page):
    page = new_page(PHONE)
    page.goto(app.url)
    return page


@pytest.mark.parametrize("game", KEYS)
def test_a_pack_that_is_refused_is_kept_and_the_setup_says_what_it_plays_with(app, page, game):
    kept = keep(page, game, UNPLAYABLE)
    page.goto(f"{app.url}/#/play/{game}")
    expect(set_aside(page)).to_be_in_viewport()
    press(page, "Begin")
    page.locator("[data-version]").wait_for(state="attached")
    assert page.evaluate("(key) => localStorage.getItem(key)", KEYS[game]) == kept


def test_tables_that_are_refused_can_be_put_away(app, page):
    keep(page, "arthurs-realm", UNPLAYABLE)
    page.goto(f"{app.url}/#/play/arthurs-realm")
    expect(set_aside(page)).to_be_visible()
    press(page, "Back to the stand-ins", "Put them away")
    expect(set_aside(page)).to_have_count(0)
    expect(button(page, "Begin")).to_be_enabled()


def test_the_codex_opens_though_the_tables_are_refused(app, page):
    keep(page, "arthurs-realm", UNPLAYABLE)
    page.goto(f"{app.url}/#/arthurs-realm/codex")
    expect(set_aside(page)).to_be_visible()
    expect(page.get_by_text("Merlin").first).to_be_visible()


@pytest.mark.parametrize("path", ["lore/tracker", "learn/reference"])
def test_a_tool_says_so_when_it_goes_by_the_stand_ins(app, page, path):
    keep(page, "lore", UNPLAYABLE)
    page.goto(f"{app.url}/#/{path}")
    expect(page.locator(".notice")).to_contain_text("stand-ins are used instead")


def test_typing_goes_on_while_the_pack_from_another_tab_is_checked(line, new_page):
    page = new_page()
    page.goto(f"{line.url}/#/play/lore")
    other = page.context.new_page()
    other.goto(line.url)
    name = page.get_by_label("Player 1's name")
    name.fill("Ad")
    line.hold()
    keep(other, "lore", rules_of("lore").built_in_pack().tables)
    expect(button(page, "Begin")).to_be_disabled()
    line.release()
    expect(button(page, "Begin")).to_be_enabled()
    page.keyboard.type("a")
    expect(name).to_have_value("Ada")
    expect(page.get_by_label("Play with your own cards: Mine")).to_be_checked()
