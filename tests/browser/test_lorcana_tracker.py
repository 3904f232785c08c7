from playwright.sync_api import expect

from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import PHONE, serious_violations


def test_a_best_of_three_on_a_phone_survives_a_reload(app, new_page):
    page = new_page(PHONE)

    def tap(name, times=1):
        page.get_by_role("button", name=name).first.click(click_count=times)

    page.goto(f"{app.url}/#/lorcana/tracker")
    tap("Pack Rush")
    page.get_by_label("Player 2's name").fill("<i>Bo</i>")
    page.get_by_label("Best of three").check()
    tap("Start counting")
    status = page.locator(".tracker-bar p")
    expect(status).to_contain_text("chooses who starts")
    expect(page.locator(".tracker-counter").nth(1)).to_have_css("rotate", "180deg")
    page.locator(".starts").first.click()
    tap("Red gains lore", times=14)
    tap("Red's damage")
    page.get_by_label("Willpower").select_option("2")
    tap("Add character")
    page.get_by_label("Damage Character").click(click_count=2)
    expect(page.locator(".tracker-damage")).to_contain_text("Banish it")
    expect(page.get_by_role("button", name="Out of cards")).to_have_count(0)

    page.reload()
    expect(page.get_by_label("Red's lore")).to_have_text("14")
    expect(page.locator(".tracker-chip b")).to_have_text("2")
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)
    tap("Undo")
    expect(page.locator(".tracker-chip b")).to_have_text("1")
    tap("Red gains lore")
    expect(status).to_have_text("Red reaches 15 lore.")
    tap("Next game")
    expect(status).to_have_text("Game 2 · <i>Bo</i> chooses who starts")
    tap("History")
    expect(page.locator(".tracker-history li").nth(2)).to_have_text("Red: 14 → 15 lore")
