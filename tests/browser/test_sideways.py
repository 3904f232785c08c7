"""On a short screen, such as a phone on its side, what decides a move shows together with it."""

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.teaching import Player, play, position
from tests.browser.app_steps import open_save, scrolls_sideways
from tests.browser.pad_player import TYPICAL
from tests.browser.player import PROMPT, touch
from tests.browser.test_in_sight import first, overlapping
from tests.browser.test_lore_tracker import Phone
from tests.browser.test_pavel_table import lift_curtain

pytestmark = pytest.mark.slow

SMALL = {"width": 667, "height": 375}
LARGE = {"width": 844, "height": 390}
LOW = {"width": 844, "height": 330}  # What a browser's own bar leaves of that.
TABLET = {"width": 820, "height": 1180}
CELL = {"width": 274, "height": 844}  # What JupyterLab leaves of an upright phone.

HIDDEN = """(things) => things.filter((thing) => {
  const { left, right, top, bottom, width, height } = thing.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]].some((point) => {
    const under = thing.getRootNode().elementsFromPoint(...point);
    return !thing.contains(under.find((each) => !each.matches(".tap-shield")) ?? null);
  });
}).map((thing) => thing.textContent)"""
CLIPPED = """(things) => things
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3)
  .map((it) => it.textContent)"""


def each_size(page, sizes=(LARGE, SMALL)):
    for size in sizes:
        page.set_viewport_size(size)
        yield size
        assert not scrolls_sideways(page)


def expect_none(things, fault):
    expect(things.first).to_be_visible()
    for _ in range(50):
        if not (found := things.evaluate_all(fault)):
            return
        things.page.wait_for_timeout(100)
    pytest.fail(f"{things} at {things.page.viewport_size}: {found}")


def expect_whole(page, *selectors):
    """Neither the edge of the screen, nor a panel's, nor anything on top hides a part of them."""
    for selector in selectors:
        expect_none(page.locator(selector), HIDDEN)


def expect_fingertips(things):
    sizes = [thing.bounding_box() for thing in things.all()]
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44


@pytest.fixture
def page(new_page):
    return new_page(SMALL)


def test_the_starting_quests_can_be_read_and_the_score_keeps_clear_of_undo(app, page):
    open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    page.locator("[data-verb=ready]").click()
    for _ in each_size(page):
        expect_whole(page, ".dealt .spot")
        expect_none(page.locator(".dealt .card-lines"), CLIPPED)
    page.set_viewport_size(CELL)
    expect_whole(page, f"{PROMPT} .purse > span")
    words = page.locator(PROMPT).locator(".purse > span, [role=status], .prompt-tools button")
    assert overlapping(words) == []


def test_a_duel_shows_its_odds_and_then_its_dice_and_verdict(app, page):
    table = {"phase": "action", "actions": ["lore", "quest", "treasure", "duel"]}
    hero = Player("Robin", "The Princess", green=5, cards=["Flaming Blade"], at="Waterfall Kingdom")
    dice = {"monster": ["red"], "dueling": ["green"]}
    game = position(hero, Player("Morgan", "The Knight"), on_top=["Goblin"], dice=dice, **table)
    open_save(page, app, play(game, "Duel"))
    for _ in each_size(page):
        expect_whole(page, ".odds-grid", ".duel .odds", ".foe")
    touch(page, page.locator("[data-verb=roll]"))
    for _ in each_size(page):
        expect_whole(page, ".die", ".verdict", ".duel .lit")
    touch(page, page.get_by_role("button", name="Let the dice stand"))
    for _ in each_size(page):
        expect_whole(page, ".die", ".verdict", "[data-verb=continue]")


def test_pavel_shows_the_target_the_mission_and_every_flask(app, page):
    game = new_game("missions-in-pavel", ["A", "B", "C"], seed=1, options={"briefing": True})
    open_save(page, app, first(game, "Briefing"))
    page.locator("[data-verb=ready]").click()
    for _ in each_size(page):
        expect_whole(page, ".pavel-target.known")
    touch(page, page.locator(f"{PROMPT} [data-verb=begin]"))
    lift_curtain(page)
    for _ in each_size(page):
        expect_whole(page, ".pavel-affinity", ".pavel-target", ".pavel-coins button")
        expect_fingertips(page.locator(".dock button:visible"))

    open_save(page, app, first(new_game("missions-in-pavel", ["A", "B"], seed=1), "Shop"))
    lift_curtain(page)
    for _ in each_size(page, (SMALL, LARGE, CELL)):
        expect_whole(page, ".pavel-shelf button")
        expect_fingertips(page.locator(".pavel-shelf button"))


def test_the_trackers_time_strip_and_duel_fit(app, page):
    phone = Phone(page)
    page.goto(f"{app.url}/#/lore/tracker")
    phone.tap("Set up the table")
    phone.enter_hero("Red", 3, 5, 4, 3, "Aura: dawn")
    phone.tap("Begin at dawn", "Red starts")
    for _ in each_size(page, (TABLET, LARGE, SMALL)):
        expect_none(page.locator(".box-day .time-of-day"), CLIPPED)
    phone.tap("Duel", 12, 8, 7, "Then its aura: day")
    for _ in each_size(page):
        expect_whole(page, ".odds-grid", ".box-duel button")
    phone.tap_in_sight("Dueling die: green", "Monster die: red")
    for _ in each_size(page):
        expect_whole(page, ".verdict", ".box-follows", ".box-duel button")


def test_lorcanas_counters_lie_along_the_long_edges(app, page):
    page.goto(f"{app.url}/#/lorcana/tracker")
    Phone(page).tap("6 players", "Start counting")
    expect(page.locator(".starts")).to_have_count(6)
    counters = page.locator(".tracker-counter")
    for _ in each_size(page, (LOW, LOW | {"width": 667}, LARGE, SMALL)):
        expect_none(counters.locator("header, h2, footer, footer button"), CLIPPED)
        expect_whole(page, ".tracker-counter button")
        expect_fingertips(counters.locator("button"))
    expect(counters.last).to_have_css("rotate", "180deg")
    page.set_viewport_size({"width": 375, "height": 667})
    expect(counters.last).to_have_css("rotate", "270deg")


def test_the_score_pad_has_room_for_four_columns(open_pad):
    thumb = open_pad(viewport=SMALL)
    thumb.seat(*(tally.name for tally in TYPICAL))
    thumb.click("Start scoring")
    thumb.tap(5, 5)
    for _ in each_size(thumb.page):
        expect_fingertips(thumb.pad.locator(".pad-sheet button"))
        expect_none(thumb.pad.locator("th div"), CLIPPED)


def test_place_names_keep_apart_with_the_whole_realm_in_view(app, page):
    game = new_game("arthurs-realm", ["A", "B"], seed=1)
    open_save(page, app, first(game, "Deploy", lambda each: len(each.moves()) > 20))
    names = page.locator(".realm-plate.lit")
    expect(names.filter(has_text="The Wall")).to_have_count(1)
    for _ in each_size(page, (SMALL, LARGE)):
        page.locator(".realm-map").evaluate("(map) => map.scrollIntoView()")
        expect_whole(page, ".realm-plate.lit")
        assert overlapping(names) == []


def test_a_scene_stands_above_the_bar_in_a_small_laptops_window(app, page):
    laptops = [{"width": 1366, "height": height} for height in (680, 625, 480)]
    open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    for _ in each_size(page, laptops):
        expect_whole(page, "[data-verb=ready]")
    page.locator("[data-verb=ready]").click()
    for _ in each_size(page, laptops):
        expect_whole(page, ".dealt .spot")
