"""Each game on one phone, with every tap doubled, and a reload or Back now and then."""

import random

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.games import GAMES
from tests.browser.app_steps import open_save
from tests.browser.harness import PHONE
from tests.browser.player import PROMPT
from tests.browser.slips import Requests, in_a_blink

STEPS = 45
OFFERED = ":is([data-verb], .pavel-confirm):enabled"
TOUCHABLE = """things => things.flatMap((thing, number) => {
    thing.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = thing.getBoundingClientRect();
    const pile = thing.getRootNode().elementsFromPoint(x + width / 2, y + height / 2);
    return thing.contains(pile.find(each => !each.matches(".tap-shield"))) ? [number] : [];
})"""


def something_to_touch(page, chance):
    """Anything on offer that nothing covers. A dialog with nothing on offer is closed."""
    things = page.locator(OFFERED)
    things.first.wait_for(state="attached")
    touchable = things.evaluate_all(TOUCHABLE)
    return things.nth(chance.choice(touchable)) if touchable else page.get_by_label("Close").last


def on_screen(page):
    table = page.locator("[data-table]")
    return table.evaluate(
        """table => ({
            version: table.querySelector(".prompt").dataset.version,
            asked: table.querySelector(".prompt-who b").textContent,
            curtain: table.querySelector("[data-verb=ready]") !== null,
            dialogs: table.querySelectorAll("dialog").length,
        })"""
    )


def tap_twice(page, thing, requests):
    """Gives what the first tap asked for. The second must do nothing."""
    before = on_screen(page)
    thing.scroll_into_view_if_needed()
    thing.click(trial=True)
    box = thing.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with in_a_blink(page, 250) as wait:
        page.touchscreen.tap(*place)
        asked = requests.taken()
        if "play" in asked:
            expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before["version"])
        if "ready" in asked:
            expect(page.locator("[data-verb=ready]")).to_have_count(0)
        between = on_screen(page)
        wait()
        page.touchscreen.tap(*place)
        assert requests.taken() == []
    assert on_screen(page) == between
    return asked


def stumble(page, chance):
    """A reload or Back must leave the game as it was, and any curtain down."""
    before, game = on_screen(page), page.url
    if chance.random() < 0.5:
        page.reload()
    else:
        page.go_back()
        if before["dialogs"]:
            expect(page.locator("dialog")).to_have_count(before["dialogs"] - 1)
        else:
            page.get_by_role("link", name="Ada").first.click()
    expect(page.locator(PROMPT)).to_have_attribute("data-version", before["version"])
    assert page.url == game
    assert on_screen(page)["curtain"] >= before["curtain"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_slip_moves_for_another_seat_or_lifts_a_curtain(app, new_page, name):
    page, chance = new_page(PHONE), random.Random(13)
    requests = Requests(page)
    table = open_save(page, app, new_game(name, ["Ada", "Bo", "Cleo"], seed=13))
    meant = []
    for _ in range(STEPS):
        if chance.random() < 0.15:
            stumble(page, chance)
            assert requests.taken() == []
        thing = something_to_touch(page, chance)
        player, verb = on_screen(page)["asked"], thing.get_attribute("data-verb")
        asked = tap_twice(page, thing, requests)
        assert asked in ([["ready"]] if verb == "ready" else [[], ["play"]])
        meant += [player] * asked.count("play")

    game = app.stored_game(table)
    assert [game.players[move.seat] for move in game.history] == meant
    assert len(set(meant)) > 1
