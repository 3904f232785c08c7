"""What a page fetches, what it is sent, and what it shows while it waits."""

import random
import re

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.store.client import TableClient
from lore_widgets.teaching import play, position
from tests.browser.app_server import eventually
from tests.browser.app_steps import expect_version, open_save
from tests.browser.player import PROMPT, version

ROLL_AND_CONTINUE_BEFORE_THE_NEXT_FRAME = """(roll) => new Promise((done) => {
  const root = roll.getRootNode();
  const watcher = new MutationObserver(() => {
    const button = root.querySelector("[data-verb=continue]");
    if (!button) return;
    watcher.disconnect();
    done(button.click());
  });
  watcher.observe(root, { childList: true, subtree: true });
  roll.click();
})"""


def offering(verb):
    """A game whose player to act has such a move."""
    game, chance = new_game("lore", ["Ada", "Bo"], seed=1), random.Random(1)
    while verb not in [move.verb for move in game.moves(game.waiting[0])]:
        game.play(chance.choice(game.moves(game.waiting[0])))
    return game


@pytest.mark.parametrize(("verb", "is_a_card"), [("move", False), ("buy", True)])
def test_a_tap_is_marked_at_once_and_its_result_waits_for_the_store(
    app, line, new_page, verb, is_a_card
):
    page = new_page()
    table = open_save(page, line, offering(verb))
    before, thing = int(version(page)), page.locator(f".lit[data-verb={verb}]").first
    line.hold()
    thing.dispatch_event("click")
    if is_a_card:
        page.locator(f"dialog [data-verb={verb}]").click()
    expect(thing).to_have_attribute("data-pending", "")
    assert int(version(page)) == app.stored_game(table).version == before
    line.release()
    expect_version(page, before + 1)
    expect(page.locator("[data-pending]")).to_have_count(0)


def test_a_duels_result_stays_away_however_soon_it_is_dismissed(app, new_page):
    page = new_page()
    table = {"phase": "action", "actions": ["lore", "quest", "treasure", "duel"]}
    dice = {"monster": ["red"], "dueling": ["green"]}
    game = position("Robin", "Morgan", on_top=["Goblin"], dice=dice, **table)
    open_save(page, app, play(game, "Duel"))
    page.locator("[data-verb=roll]").evaluate(ROLL_AND_CONTINUE_BEFORE_THE_NEXT_FRAME)
    page.wait_for_timeout(300)
    assert page.locator(".duel").count() == 0


@pytest.mark.slow
def test_a_page_that_misses_a_patch_asks_for_the_whole_table(app, new_page):
    page, lost = new_page(), []

    def intercept(socket):
        def pass_on(frame):
            if b'"version": {"to": 1}' in frame and not lost:
                lost.append(frame)
            else:
                socket.send(frame)

        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/channels*", intercept)
    table = open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    page.locator("[data-verb=ready]").dispatch_event("click")
    page.locator(".scene [data-verb=keep]").first.dispatch_event("click")
    eventually(lambda: page.wait_for_timeout(20) or lost)
    expect_version(page, 0)

    with app.store() as store:
        elsewhere = TableClient(store, table, "")
        elsewhere.commit(lambda game: game.play(game.moves(game.waiting[0])[0]))
    expect_version(page, 2)
    expect(page.get_by_role("log")).to_contain_text(elsewhere.game.log()[-1]["text"])


def test_a_games_code_is_fetched_when_it_is_opened_and_again_if_that_fails(app, new_page):
    page, fetched = new_page(), []
    page.on("request", lambda sent: "/parts/screens-" in sent.url and fetched.append(sent.url))
    page.goto(app.url)
    start = page.get_by_role("article", name="Missions in Pavel").get_by_role("link", name="Start")
    start.wait_for()
    assert fetched == []

    page.route("**/parts/screens-*", lambda route: route.abort(), times=1)
    start.click()
    page.get_by_role("button", name="Try again").click()
    page.locator(".begin").click()
    page.locator(PROMPT).wait_for()
    assert len(set(fetched)) == 1


def test_the_opening_script_holds_every_chunk_that_voila_needs(app, new_page):
    page, fetched = new_page(), []
    page.on("request", lambda sent: fetched.append(sent.url))
    page.goto(app.url)
    page.get_by_role("heading", name="Play", exact=True).wait_for()
    assert sum("/static/opening.js?v=" in url for url in fetched) == 1
    assert [url for url in fetched if re.search(r"/\d+\.\w+\.js", url)] == []
