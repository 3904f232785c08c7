"""A table that plays the boxed game of Lore, with one phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import serious_violations

SHORT_PHONE = {"width": 390, "height": 720}


class Phone:
    """Counts its taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def button(self, name):
        return self.page.get_by_role("button", name=str(name), exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).click()
            self.taps += 1

    def tap_in_sight(self, *names):
        for name in names:
            expect(self.button(name)).to_be_in_viewport(ratio=1)
            box = self.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 44, name
            self.tap(name)

    def enter_hero(self, name, *taps):
        self.page.get_by_title(f"Edit {name}'s hero").click()
        self.tap(*taps, "Keep")

    def end_turns(self, count):
        for _ in range(count):
            before = self.page.locator(".box-land h3").text_content()
            self.page.locator(".box-bar .primary").click()
            expect(self.page.locator(".box-land h3")).not_to_have_text(before)


@pytest.mark.slow
def test_from_the_checklist_to_the_score_pad(app, new_page):
    page = new_page(SHORT_PHONE)
    phone = Phone(page)
    page.goto(f"{app.url}/#/score")
    page.locator(".pad-actions .primary").click()
    page.goto(f"{app.url}/#/")
    page.get_by_role("link", name="Tracker Playing with the box").click()
    page.get_by_label("Player 1's name").fill("Ada")
    phone.tap("Remove blue", "Add yellow")
    page.get_by_label("Player 2's name").fill("<i>Bo</i>")
    phone.tap("Set up the table")
    page.get_by_role("button", name="Split the 20 Quests").click()
    expect(page.get_by_text("1 of 8 done")).to_be_visible()
    phone.enter_hero("Ada", 3, 5, 4, 3, "Aura: dawn")
    phone.enter_hero("<i>Bo</i>", 5, 3, 3, 2)
    assert serious_violations(page) == []
    phone.tap("Begin at dawn", "Ada starts")
    expect(page.locator(".box-hero em")).to_have_text("aura +3")

    phone.taps = 0
    phone.tap_in_sight("Duel", 12, 8, 7, "Then its aura: day", "1 ×1.5")
    expect(page.locator(".odds p")).to_have_text("win 56% · tie 11% · lose 33%")
    phone.tap_in_sight("Dueling die: green", "Monster die: red")
    sums = page.locator(".sum li")
    expect(sums).to_have_text(["green 5 5", "×1.5 8", "+3 aura 11", "red 12 12"])
    page.reload()
    expect(page.locator(".verdict")).to_have_text("Ada loses: 11 to 12")
    assert serious_violations(page) == []
    phone.tap_in_sight("Raise red")
    assert phone.taps == 9
    expect(page.locator(".box-hero .trait-chip").first).to_have_text("4")

    phone.button("Next: <i>Bo</i>").dblclick(delay=60)
    expect(page.locator(".box-land h3")).to_have_text("<i>Bo</i>'s turn")
    phone.tap("Duel")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    phone.tap("Duel")
    page.get_by_label("Known Monsters").get_by_role("button").click()
    phone.tap("Roll for me")
    expect(page.locator(".verdict")).to_contain_text("<i>Bo</i> loses")
    phone.tap("Undo", "Undo")

    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_title("Edit Ada's hero").click()
    Phone(other).tap("Raise Ada's Renown")
    expect(page.get_by_label("Ada's Renown", exact=True)).to_have_text("4")
    phone.tap("Aura: night", "Keep")
    phone.tap("Raise Ada's Renown")
    for tab in page, other:
        expect(tab.get_by_label("Ada's Renown", exact=True)).to_have_text("5")
    other.close()

    phone.end_turns(7)
    expect(page.locator(".box-reminder")).to_contain_text("Day 2 Monster deck")
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)
    expect(page.get_by_label("Phases")).to_contain_text("if you began on a dawn field")
    phone.end_turns(16)
    expect(page.locator(".box-reminder").first).to_contain_text("may still discard a Relic")
    phone.tap("Open the score pad", "Keep it", "Open the score pad", "Replace it")
    expect(phone.button("Ada, Renown: 5")).to_be_attached()
    expect(phone.button("<i>Bo</i>, Renown: 2")).to_be_attached()
    phone.tap(2)
    page.go_back()
    phone.tap("Open the score pad")
    page.locator(".pad").wait_for()
    sheet = page.evaluate("JSON.parse(localStorage['lore-widgets:pad:sheet']).data.play.players")
    assert [(p["colour"], p["tally"]["lore_solo"]) for p in sheet] == [("red", 2), ("yellow", 0)]


def test_a_companion_has_no_boost_until_one_is_entered(app, new_page):
    phone = Phone(page := new_page(SHORT_PHONE))
    page.goto(f"{app.url}/#/lore/tracker")
    phone.tap("Set up the table")
    page.get_by_title("Edit Red's hero").click()
    page.get_by_role("button", name="Add a Companion").click()
    strength = page.get_by_label("Companion's strength", exact=True)
    boosted = page.get_by_label("Boosted strength", exact=True)
    for dial, typed, boost in [
        (strength, 4, 4),
        (strength, 2, 2),
        (boosted, 5, 5),
        (strength, 3, 5),
    ]:
        dial.fill(str(typed))
        expect(boosted).to_have_value(str(boost))


def test_a_monster_half_entered_outlasts_back(app, new_page):
    phone = Phone(page := new_page(SHORT_PHONE))
    page.goto(f"{app.url}/#/lore/tracker")
    phone.tap("Set up the table")
    phone.enter_hero("Red", 3, 5, 4, 3, "Aura: dawn")
    phone.tap("Begin at dawn", "Red starts", "Duel")
    page.get_by_label("The Monster's name").fill("Wyrm")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    phone.tap("Duel")
    expect(page.get_by_label("The Monster's name")).to_have_value("Wyrm")
