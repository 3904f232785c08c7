"""The static site: the whole app, with Python in the browser and no server."""

import json
import os
import random
import re

import pytest
from playwright.sync_api import expect

from lore_widgets import load_game, new_game
from lore_widgets.games import GAMES, rules_of
from tests.browser import (
    test_drafts,
    test_learn,
    test_lorcana,
    test_lorcana_tracker,
    test_lore_tracker,
    test_packs,
)
from tests.browser.app_server import eventually
from tests.browser.app_steps import (
    begin,
    choose_in_menu,
    expect_version,
    keep_a_quest,
    open_save,
    scrolls_sideways,
)
from tests.browser.harness import PHONE, ROOT, serious_violations
from tests.browser.other_engines import Phone, webkit
from tests.browser.player import PROMPT, take_a_move, version
from tests.browser.static_site import StaticHost, install
from tests.browser.test_other_engines import play_reload_and_download

pytestmark = pytest.mark.slow

BACKUP = ROOT / "tests/fixtures/site/v1-backup.json"
LONG_AGO = 1_000_000_000
CUT_SHORT = """async (url) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match(url);
    await cache.put(url, new Response((await kept.blob()).slice(0, 100_000), kept));
}"""
SIZE_SOON = """async (url) => {
    await new Promise((done) => setTimeout(done, 100));
    return (await (await caches.match(url)).blob()).size;
}"""


@pytest.fixture(scope="module")
def host(exported_site, tmp_path_factory):
    with StaticHost(tmp_path_factory.mktemp("host"), exported_site) as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return download.value.path()


def backup_of(page, url):
    page.goto(f"{url}/#/continue")
    return downloaded(page, button(page, "Back up everything").click).read_bytes()


def restore(page, url, contents):
    page.goto(f"{url}/#/continue")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": contents}
    page.get_by_role("region", name="Backup").locator("input").set_input_files(file)


def test_home_and_the_pad_need_no_python_and_the_rest_says_what_it_needs(host, new_page):
    page = new_page(PHONE)
    page.context.route("**/python.data", lambda route: route.abort())
    page.goto(f"{host.url}/")
    page.get_by_role("heading", name="Score", exact=True).click()
    button(page, "Start scoring").click()
    page.goto(f"{host.url}/#/join")
    expect(page.locator(".app-page")).to_contain_text("lore-widgets --host 0.0.0.0")
    assert serious_violations(page) == []
    page.goto(f"{host.url}/#/play")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded (Failed to fetch)")
    expect(page.get_by_text("Opening the box")).to_be_hidden()


@pytest.mark.parametrize("name", ["site.js", "python.data"])
def test_a_download_that_hangs_is_noticed_and_a_reload_mends_it(host, new_page, name):
    page = new_page(PHONE)
    page.context.route(f"**/{name}", lambda route: None, times=1)
    page.goto(f"{host.url}/#/play", wait_until="commit")
    expect(page.get_by_text("If it dropped, reload.")).to_be_visible(timeout=60_000)
    if name == "site.js":
        page.reload()
    else:
        button(page, "Reload").click()
    expect(page.locator(".begin")).to_be_visible(timeout=120_000)


@pytest.mark.parametrize("name", ["python.data", "pyodide.asm.wasm"])
def test_a_damaged_file_that_was_kept_is_reported_and_replaced(host, new_page, name):
    page = new_page(PHONE)
    install(page, host.url)
    (file,) = host.site.glob(f"*/{name}")
    url = f"{host.url}/{file.parent.name}/{name}"
    page.evaluate(CUT_SHORT, url)
    page.goto("about:blank")
    page.goto(f"{host.url}/#/play")
    expect(page.get_by_role("alert")).to_contain_text("The game could not be loaded")
    assert any(page.evaluate(SIZE_SOON, url) == file.stat().st_size for _ in range(300))
    page.reload()
    expect(page.locator(".begin")).to_be_visible(timeout=120_000)


def test_damaged_emblems_are_replaced(host, new_page):
    page = new_page(PHONE)
    install(page, host.url)
    (file,) = host.site.glob("*/emblems.json")
    url = f"{host.url}/{file.parent.name}/{file.name}"
    assert file.stat().st_size > 100_000
    page.evaluate(CUT_SHORT, url)
    page.reload()
    assert any(page.evaluate(SIZE_SOON, url) == file.stat().st_size for _ in range(300))


@pytest.mark.parametrize("name", ["site.js", "site-worker.js"])
def test_a_script_that_came_damaged_is_reported_and_fetched_afresh(
    exported_site, new_page, tmp_path, name
):
    page = new_page(PHONE).context.new_page()  # One in which a script error is no failure.
    with StaticHost(tmp_path, exported_site) as host:
        (file,) = host.site.glob(f"*/{name}")
        whole = file.read_bytes()
        for contents in (whole[: len(whole) // 2], whole):
            file.write_bytes(contents)
            os.utime(file, (LONG_AGO, LONG_AGO))  # So that the browser trusts the copy it has.
            page.goto("about:blank")
            page.goto(f"{host.url}/#/play")
            expect(page.get_by_text("could not be loaded")).to_be_visible()
            page.wait_for_load_state("networkidle")
        page.reload()
        expect(page.locator(".begin")).to_be_visible(timeout=120_000)


def test_an_install_that_missed_a_file_is_tried_again(exported_site, new_page, tmp_path):
    page = new_page(PHONE)
    with StaticHost(tmp_path, exported_site) as host:
        icon = host.site / "icon-512.png"
        away = icon.rename(tmp_path / icon.name)
        page.goto(f"{host.url}/#/play")
        eventually(lambda: re.search(r"service-worker(?s:.*)icon-512.* 404", host.log.read_text()))
        away.rename(icon)
        page.wait_for_function("navigator.serviceWorker.controller")


def test_a_hint_whose_worker_cannot_start_says_what_to_do(host, new_page):
    page = new_page(service_workers="block")
    begin(page, host.url)
    page.context.route("**/site-worker.js", lambda route: route.abort())
    page.locator("[data-verb=ready]").click()
    button(page, "Hint").click()
    expect(page.get_by_role("alert")).to_contain_text("the coach could not be loaded")


def test_after_one_visit_a_whole_game_is_played_and_reviewed_with_no_network(
    exported_site, new_page, tmp_path
):
    page, asked = new_page(PHONE), []
    page.context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    with StaticHost(tmp_path, exported_site) as host:
        install(page, host.url)
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
    page.context.set_offline(True)
    page.goto("about:blank")
    page.goto(f"{host.url}/#/play")
    page.get_by_label("Player 2 is played by").select_option("heuristic")
    page.locator(".begin").click()
    button(page, "Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("estimate", timeout=120_000)
    button(page, "Play it").click()
    chance, final = random.Random(0), page.get_by_role("region", name="Final score")
    while not final.count():
        final.or_(page.locator("[data-verb]")).first.wait_for()
        if not final.count():
            take_a_move(page, chance)
    button(page, "Review the game").click()
    expect(page.locator(".chances-plot polyline")).to_have_count(2, timeout=180_000)
    expect(page.locator(".lapses:has(progress) li").first).to_be_visible(timeout=180_000)
    assert not scrolls_sideways(page)
    origin = host.url.removesuffix("/lore")
    assert [url for url in asked if not url.startswith(origin)] == []


def test_bots_play_each_game(host, new_page):
    page = new_page()
    for name in GAMES:
        page.goto(f"{host.url}/#/continue")
        game = new_game(name, list("ABCD")[: max(2, rules_of(name).player_counts[0])], seed=1)
        open_save(page, host, game)
        choose_in_menu(page, "Players and bots")
        page.get_by_label(f"Who plays {game.players[game.to_act]}").select_option("heuristic")
        button(page, "Give it to the bot").click()
        expect(page.locator(PROMPT)).not_to_have_attribute("data-version", "0", timeout=120_000)
        page.get_by_label("Close").click()


def test_the_lessons_the_editor_and_the_tools_pass_the_servers_own_tests(host, new_page, tmp_path):
    test_learn.test_the_whole_course_is_solved_on_a_phone_and_remembered(host, new_page)
    test_packs.test_a_changed_monster_and_a_new_event_are_met_in_a_game(host, new_page, tmp_path)
    test_packs.test_a_card_is_mended_on_a_phone_and_bad_files_change_nothing(host, new_page)
    test_lorcana.test_a_deck_is_checked_kept_and_played_to_the_end(host, new_page, tmp_path)
    test_lorcana_tracker.test_a_best_of_three_on_a_phone_survives_a_reload(host, new_page)
    test_lore_tracker.test_from_the_checklist_to_the_score_pad(host, new_page)

    def visit(path):
        page = new_page()
        page.goto(f"{host.url}/#/{path}")
        return page

    test_drafts.test_the_codex_keeps_its_dice(visit)


def test_a_move_outlives_a_killed_tab_and_two_tabs_share_one_game(host, new_page):
    first = new_page()
    begin(first, host.url)
    keep_a_quest(first)
    address, second = first.url, first.context.new_page()
    with first.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
        first.goto("chrome://crash")
    tabs = [second, second.context.new_page()]
    for tab in tabs:
        tab.goto(address)
        expect_version(tab, 1)
        tab.locator("[data-verb=ready]").click()
    # Each tab keeps another Quest at the same moment. Only one of them can have happened.
    quests = [tab.locator(".scene [data-verb=keep]").nth(at) for at, tab in enumerate(tabs)]
    moment = second.evaluate("Date.now() + 2000")
    for quest in quests:
        quest.evaluate("(quest, at) => setTimeout(() => quest.click(), at - Date.now())", moment)
    saves = []
    for tab in tabs:
        expect_version(tab, 2)
        saves.append(downloaded(tab, lambda tab=tab: choose_in_menu(tab, "Download a save")))
    assert load_game(saves[0]).history == load_game(saves[1]).history


def test_a_move_that_there_is_no_room_for_is_not_shown(host, new_page):
    page = new_page(service_workers="block")
    begin(page, host.url)
    refuse = (
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    page.workers[0].evaluate(f"globalThis.put = IDBObjectStore.prototype.put; {refuse}; null")
    page.locator("[data-verb=ready]").click()
    page.locator(".scene [data-verb=keep]").first.click()
    expect(page.locator(".site-problem")).to_contain_text("no room left")
    assert version(page) == "0"
    page.workers[0].evaluate("IDBObjectStore.prototype.put = put; null")
    keep_a_quest(page)
    expect(page.locator(".site-problem")).to_have_count(0)
    page.reload()
    expect_version(page, 1)


def test_a_browser_that_stores_nothing_still_plays_and_says_so(host, new_page):
    page = new_page(service_workers="block")

    def block(route):
        refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(response=(reply := route.fetch()), body=refuse + reply.text())

    page.context.route("**/site-worker.js", block)
    begin(page, host.url)
    keep_a_quest(page)
    expect(page.locator(".site-problem")).to_contain_text("store nothing")


def test_saves_go_both_ways_and_one_file_holds_everything(host, app, new_page):
    page, other = new_page(), new_page()
    begin(page, app.url, "Zoë")
    keep_a_quest(page)
    for place, played in ((host, 2), (app, 3)):
        game = load_game(downloaded(page, lambda: choose_in_menu(page, "Download a save")))
        open_save(page, place, game)
        keep_a_quest(page) if played == 2 else expect_version(page, 2)

    page.goto(f"{host.url}/#/score")
    page.get_by_label("Player 1's name").fill("Ana")
    button(page, "Start scoring").click()
    backup = backup_of(page, host.url)
    newer = json.dumps(json.loads(backup) | {"version": 2}).encode()
    for contents, why in ((backup[:-99], "cut short"), (b"{}", "not a backup"), (newer, "newer")):
        restore(other, host.url, contents)
        expect(other.get_by_role("alert").filter(has_text=why)).to_be_visible()
    restore(other, host.url, backup)
    other.locator(".library-game", has_text="Zoë").click()
    expect_version(other, 2)
    other.goto(f"{host.url}/#/score")
    expect(other.locator(".app-page")).to_contain_text("Ana")


def test_a_backup_of_version_1_opens_with_its_history(host, new_page):
    page = new_page()
    restore(page, host.url, BACKUP.read_bytes())
    page.locator(".library-game", has_text="Zoë").click()
    expect_version(page, 2)


def test_a_restore_that_there_is_no_room_for_says_so(host, new_page):
    page = new_page()
    page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    restore(page, host.url, BACKUP.read_bytes())
    expect(page.get_by_role("alert").filter(has_text="Keep the file")).to_be_visible()
    expect(page.locator(".library-game", has_text="Zoë")).to_be_visible()


def test_a_game_is_replaced_by_a_backups_only_if_that_is_wanted(host, new_page):
    page = new_page()
    address = f"{host.url}/#/game/{begin(page, host.url)}"
    other = new_page()
    restore(other, host.url, backup_of(page, host.url))
    other.locator(".library-game").click()
    keep_a_quest(other)
    further = backup_of(other, host.url)
    for answer, moves in (("Keep my games", 0), ("Replace", 1)):
        restore(page, host.url, further)
        button(page.get_by_role("dialog", name="Replace 1 game"), answer).click()
        expect(page.get_by_text(f"It brought back {moves} game")).to_be_visible()
        page.goto(address)
        expect_version(page, moves)


def test_an_update_waits_for_the_last_tab_to_close(exported_site, new_page, tmp_path):
    def edition(page):
        return re.search(r"edition-\w+", page.locator("script[src]").get_attribute("src"))[0]

    page = new_page()
    with StaticHost(tmp_path, exported_site) as host:
        install(page, host.url)
        begin(page, host.url)
        old, new, address = edition(page), "edition-000000000000", page.url
        (host.site / old).rename(host.site / new)
        for name in ("index.html", "service-worker.js"):
            (host.site / name).write_text((host.site / name).read_text().replace(old, new))
        page.evaluate("""async () => {
            const site = await navigator.serviceWorker.ready;
            await site.update();
            while (!site.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
        }""")
        keep_a_quest(page)
        page.reload()
        expect_version(page, 1)
        assert edition(page) == old
    for _ in range(20):
        page.goto("about:blank")
        page.wait_for_timeout(1000)
        page.goto(address)
        if edition(page) == new:
            break
    assert edition(page) == new
    expect_version(page, 1)


def test_a_short_game_in_webkit(host, tmp_path):
    with webkit(tmp_path) as browser:
        play_reload_and_download(Phone(browser), host.url, tmp_path)
