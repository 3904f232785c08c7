import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.bots import make_bot
from lore_widgets.bots.simulation import play_to_end
from tests.browser.app_steps import open_save
from tests.browser.harness import PHONE, ROOT
from tests.browser.player import enter

BEGIN = """
from lore_widgets import Table, new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.widgets import Review
game = new_game("lore", ["Ada", "<b>Ben</b>"], seed=1)
"""
FINISH = "while not game.result: game.play(decide(make_bot('random', 1), game))\n"


def violations_in(part):
    """The rest of the page is JupyterLab's."""
    part.page.evaluate((ROOT / "js/node_modules/axe-core/axe.min.js").read_text())
    found = part.evaluate("part => axe.run(part)")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"]) for each in serious]


def test_a_hint_can_be_read_and_played(lab, new_page):
    page = new_page()
    lab.run(page, f"{BEGIN}Table(game, seat=0)")
    page.get_by_role("button", name="Hint").click()
    hint = page.locator(".coach-hint")
    expect(hint.get_by_role("heading")).to_contain_text("Keep ")
    expect(hint).to_contain_text("is worth")
    expect(hint).to_contain_text("estimate")
    assert not violations_in(hint)
    hint.get_by_role("button", name="Play it").click()
    expect(page.locator(".prompt")).to_contain_text("Waiting for <b>Ben</b>")
    expect(hint).to_have_count(0)


@pytest.mark.slow
def test_a_phone_shows_a_long_name_a_costly_decision_and_the_score_again_after_back(app, new_page):
    game = new_game("lorcana", ["Bartholomew Longname", "Wilhelmina Featherstone"], seed=1)
    play_to_end(game, [make_bot("random", 1)] * 2)
    page = new_page(PHONE)
    open_save(page, app, game)
    rows = page.get_by_role("list", name="Ranking").locator("li")
    heights = [rows.nth(row).locator("> span").last.bounding_box()["height"] for row in (0, 1)]
    assert heights[0] == heights[1] < 40

    page.get_by_role("button", name="Review the game").tap()
    expect(page.locator(".lapses:not(:has(progress)) li").first).to_be_visible(timeout=120_000)
    page.locator(".lapses li button").first.tap()
    expect(page.locator("[data-position]")).to_be_in_viewport(ratio=0.2)

    page.locator("[data-position] .card-spot").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    scrolled = page.evaluate("scrollY")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("history.state")  # The entry for the next Back is in place.
    assert page.evaluate("scrollY") == scrolled > 0
    page.go_back()
    expect(page.get_by_role("region", name="Final score")).to_be_visible()


@pytest.mark.slow
def test_a_review_replays_the_game_and_jumps_to_its_costliest_decisions(lab, new_page):
    page = new_page()
    lab.run(page, f"{BEGIN}{FINISH}Review(game)")
    review = page.locator(".review")
    expect(review.get_by_role("heading", name="Estimated winning chances")).to_be_visible()
    expect(review.locator(".chances-plot polyline")).to_have_count(2)
    caption, slider = review.locator(".review-replay p"), review.get_by_role("slider")
    expect(caption).to_contain_text("The end")

    slider.press("Home")
    slider.press("ArrowRight")
    expect(caption).to_contain_text("<b>Ben</b>: Keep")
    expect(review.locator("[data-position='1'] .hand")).to_have_accessible_name(
        "<b>Ben</b>'s cards"
    )

    lapses = review.locator(".lapses li button")
    expect(review.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    expect(lapses).to_have_count(3)
    lapses.first.click()
    expect(caption).to_contain_text("Ada: ")
    expect(caption).to_contain_text(lapses.first.locator("b").first.inner_text())
    expect(review.locator(f"[data-position='{slider.input_value()}']")).to_be_visible()
    assert not violations_in(review)

    review.get_by_role("button", name="<b>Ben</b>", exact=True).click()
    expect(review.locator(".lapses:has(progress):has(li)")).to_contain_text("may change")

    page.set_viewport_size(PHONE)
    assert review.evaluate("review => review.scrollWidth <= review.clientWidth")


def test_the_keyboard_finds_the_final_score_and_goes_in_and_out_of_the_review(app, new_page):
    game, page = new_game("lore", ["Ada", "Bo"], seed=1), new_page()
    play_to_end(game, [make_bot("random", 1)] * 2)
    open_save(page, app, game)
    enter(page.get_by_role("button", name="Review the game"))
    expect(page.get_by_role("button", name="Back to the final score")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Final score")).to_be_focused()
    enter(page.get_by_role("button", name="See the table"))
    enter(page.get_by_role("button", name="Final score"))
    expect(page.get_by_role("region", name="Final score")).to_be_focused()


def test_back_closes_a_hint_before_it_leaves_the_game(app, new_page):
    page = new_page(PHONE)
    game = open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    page.locator("[data-verb=ready]").click()
    page.get_by_label("Hint").click()
    page.get_by_role("button", name="Play it").wait_for()
    page.go_back()
    expect(page.locator(".coach-hint")).to_have_count(0)
    assert page.url.endswith(game)


def test_a_reviewed_position_shows_its_duel_and_offers_nothing_that_it_cannot_do(app, new_page):
    game, page = new_game("lore", ["Ada", "Bo"], seed=1), new_page()
    play_to_end(game, [make_bot("heuristic", 1)] * 2)
    last_roll = max(at for at, move in enumerate(game.history) if move.verb == "roll")
    open_save(page, app, game)
    page.get_by_role("button", name="Review the game").click()
    page.get_by_role("slider").fill(str(last_roll))
    page.get_by_role("region", name="Duel").locator(".card-spot").click()
    expect(page.get_by_role("dialog")).to_contain_text("This position is only to look at.")
    for offer in ("Rules for this card", "Show the whole log"):
        expect(page.get_by_text(offer)).to_have_count(0)
