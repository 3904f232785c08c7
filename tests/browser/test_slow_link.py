"""What a page does with taps that are made while an answer is on its way, or lost."""

import re

import pytest
from playwright.sync_api import expect

from lore_widgets.games.realm.lessons import homecoming
from lore_widgets.teaching import play
from lore_widgets.teaching.lessons import LESSONS
from tests.browser.app_network import Gate
from tests.browser.app_steps import begin, open_save
from tests.browser.harness import PHONE
from tests.browser.slips import centre_of
from tests.browser.test_double_taps import game_offering
from tests.browser.test_drafts import FIRST, SECOND, edit, press
from tests.browser.test_learn import button
from tests.browser.test_lore_tracker import Phone
from tests.browser.test_pavel_table import lift_curtain


def tap_twice_while_held(line, thing):
    """The second tap comes too late to be taken for half of a double one."""
    line.hold()
    place = centre_of(thing)
    thing.page.touchscreen.tap(*place)
    expect(thing).to_have_attribute("data-pending", "")
    expect(thing.page.locator(".tap-shield")).to_be_hidden()
    thing.page.touchscreen.tap(*place)
    line.release()
    expect(thing.page.locator("[data-pending]")).to_have_count(0)


def start_a_match(page, line):
    page.goto(f"{line.url}/#/lorcana/tracker")
    button(page, "Start counting").click()
    page.locator(".starts").first.click()
    expect(page.locator(".starts")).to_have_count(0)


def test_a_control_that_is_waiting_takes_no_second_tap(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/class")
    page.get_by_label("The class's name").fill("Year 9")
    tap_twice_while_held(line, button(page, "Open a class"))
    button(page, "Download CSV").wait_for()
    page.go_back()
    expect(page.get_by_role("link", name="Year 9")).to_have_count(1)

    start_a_match(page, line)
    page.get_by_role("button", name="Red's damage").click()
    tap_twice_while_held(line, button(page, "Add character"))
    expect(page.locator(".tracker-damage")).to_have_count(1)


def test_a_counters_waiting_taps_share_one_round_trip(line, new_page):
    page, frames = new_page(PHONE), []

    def watch(socket):
        socket.on("framesent", lambda frame: b"tracker.enter" in frame and frames.append("tap"))
        socket.on("framereceived", lambda frame: b'"result"' in frame and frames.append("reply"))

    page.on("websocket", watch)
    start_a_match(page, line)
    line.hold()
    page.get_by_role("button", name="Red gains lore").click(click_count=5)
    line.release()
    expect(page.get_by_label("Red's lore")).to_have_text("5")
    assert "tap tap tap" in " ".join(frames)


def test_a_new_match_is_shown_though_the_last_was_tapped_meanwhile(line, new_page):
    page = new_page(PHONE)
    start_a_match(page, line)
    press(page, "Menu", "Set up a new match")
    page.get_by_label("Player 1's name").fill("Zed")
    press(page, "Start counting")
    line.hold()
    press(page, "Start the new one")
    page.get_by_label("Lore: home").click()
    page.get_by_role("heading", name="Play", exact=True).wait_for()
    page.evaluate("location.hash = '#/lorcana/tracker'")
    press(page, "Red gains lore")
    line.release()
    expect(page.locator("[data-pending], .tracker-waiting")).to_have_count(0)
    expect(page.get_by_label("Zed's lore")).to_have_text("0")


def test_a_card_that_is_discarded_while_it_waits_is_not_kept_and_closes_no_other(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/packs")
    name = page.get_by_role("textbox", name="name")
    edit(page, FIRST)
    name.fill("Grue")
    line.hold()
    press(page, "Keep", "Close", "Discard them")
    edit(page, SECOND)
    name.fill("Wumpus")
    line.release()
    expect(page.get_by_role("figure", name="Preview")).to_contain_text("Wumpus")
    press(page, "Keep")
    expect(page.get_by_role("button", name="Edit Wumpus")).to_be_visible()
    expect(page.get_by_role("button", name="Edit Grue")).to_have_count(0)


def test_a_hint_that_arrives_leaves_its_close_button_where_it_was(line, new_page):
    page = new_page(PHONE)
    open_save(page, line, game_offering("lore", "move", lambda *_: True))
    line.hold()
    press(page, "Hint")
    place = button(page, "Close").bounding_box()
    line.release()
    button(page, "Play it").wait_for()
    assert button(page, "Close").bounding_box() == place


def test_a_hint_that_fails_after_its_table_was_left_troubles_nobody(app, new_page):
    page = new_page()
    gate = Gate(page, holding="coach.hint")
    open_save(page, app, game_offering("lore", "move", lambda *_: True))
    press(page, "Hint")
    page.evaluate("location.hash = '#/continue'")
    page.locator(".library-game").first.wait_for()
    gate.held[0]()
    with page.expect_download():  # Its reply comes after the hint's, and no press clears an error.
        page.get_by_title("Download").first.evaluate(
            "(button) => button.dispatchEvent(new Event('click'))"
        )
    expect(page.locator(".notice")).to_have_count(0)


def test_a_late_answer_takes_nobody_from_where_they_have_gone(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/class")
    page.get_by_label("The class's name").fill("Year 9")
    line.hold()
    press(page, "Open a class")
    page.evaluate("location.hash = '#/continue'")
    line.release()
    page.locator(".library .panel").first.wait_for()  # Its reply comes after the class's.
    assert page.url.endswith("#/continue")


def test_keeping_a_hero_undoes_no_tap_that_is_waiting(line, new_page):
    page = new_page(PHONE)
    phone = Phone(page)
    page.goto(f"{line.url}/#/lore/tracker")
    phone.tap("Set up the table")
    page.get_by_title("Edit Red's hero").click()
    phone.tap(3, 5, 4, "Close")
    phone.enter_hero("Red", 3)
    renown = page.get_by_label("Red's Renown", exact=True)
    expect(renown).to_have_text("3")
    line.hold()
    phone.tap("Raise Red's Renown", "Raise Red's Renown")
    phone.enter_hero("Red", "Aura: night")
    line.release()
    expect(page.locator(".box")).to_have_attribute("aria-busy", "false")
    expect(renown).to_have_text("5")


def test_a_tap_in_a_dialog_that_closes_marks_what_opened_it(line, new_page):
    page = new_page(PHONE)
    open_save(page, line, play(homecoming(), "Play Galahad"))
    camelot = page.locator(".realm-space", has_text="Camelot")
    camelot.dispatch_event("click")
    line.hold()
    page.locator("dialog [data-verb]").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(camelot).to_have_attribute("data-pending", "")
    line.release()
    expect(page.locator("[data-pending]")).to_have_count(0)


def test_a_deck_list_takes_no_typing_while_it_is_being_rewritten(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/lorcana/deck")
    deck_list = page.get_by_label("Deck list")
    deck_list.wait_for()

    def rewrite_by(control):
        line.hold()
        control.click()
        expect(deck_list).not_to_be_editable()
        line.release()
        expect(deck_list).not_to_be_empty()
        expect(deck_list).to_be_editable()

    rewrite_by(page.get_by_role("button", name="Try ").first)
    page.get_by_label("The deck's name").fill("Mine")
    press(page, "Keep")
    button(page, "Mine").wait_for()
    deck_list.clear()
    rewrite_by(button(page, "Mine"))


def test_a_second_move_that_cannot_be_sent_yet_says_so(line, new_page):
    page = new_page()
    open_save(page, line, game_offering("lore", "move", lambda *_: True))
    line.hold()
    page.locator(".prompt [data-verb=stay]").click()
    page.locator(".lit[data-verb=move]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("is still on its way")


def test_the_points_that_are_on_their_way_cannot_be_changed(line, new_page):
    page = new_page(PHONE)
    game = game_offering("missions-in-pavel", "attempt", lambda game, _: len(game.moves()) > 4)
    open_save(page, line, game)
    lift_curtain(page)
    coins = page.locator(".pavel-coins button")
    coins.nth(2).click()
    line.hold()
    page.locator(".pavel-confirm").click()
    expect(coins.nth(1)).to_be_disabled()


def test_a_request_whose_reply_is_lost_is_carried_out_once_and_then_answered(app, new_page):
    page, lost = new_page(), []

    def intercept(socket):
        server = socket.connect_to_server()

        def pass_on(frame):
            if not lost and re.search(rb'"result": "\w+"', frame):
                lost.append(frame)
                server.close()
                socket.close(code=4000)
            else:
                socket.send(frame)

        server.on_message(pass_on)

    page.route_web_socket("**/channels*", intercept)
    begin(page, app.url, "Only once")
    assert lost
    page.goto(f"{app.url}/#/continue")
    expect(page.get_by_role("link", name="Only once")).to_have_count(1)


def test_an_answer_counts_though_the_learner_has_moved_on(line, new_page):
    page, question = new_page(), LESSONS[6]["Add it up"]
    page.goto(f"{line.url}/#/learn/6/1")
    stage = page.get_by_role("link", name="Add it up")
    stage.click()
    answer = page.get_by_role("button", name=str(question.answer), exact=True)
    answer.wait_for()
    line.hold()
    answer.click()
    page.locator(".lesson-stages a").first.click()
    expect(stage).not_to_have_attribute("aria-current", "step")
    line.release()
    expect(stage).to_have_attribute("data-solved", "true")


@pytest.mark.slow
def test_a_games_code_that_was_lost_in_a_break_is_fetched_again(line, new_page):
    page = new_page(PHONE)
    page.goto(line.url)
    page.get_by_role("heading", name="Play", exact=True).wait_for()
    line.cut()
    page.evaluate("location.hash = '#/play/arthurs-realm'")
    page.locator(".app-trouble").wait_for()
    line.mend()
    expect(page.locator(".begin")).to_be_visible(timeout=60_000)


@pytest.mark.slow
def test_a_stage_that_was_opened_as_the_line_broke_comes_once_it_is_mended(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/learn/1/1")
    page.locator(".lesson-table > *").wait_for()
    line.cut()
    page.locator(".lesson-stages [data-exercise=true]").last.click()
    page.locator(".app-trouble").wait_for()
    line.mend()
    page.locator(".lesson-table > *").wait_for()
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.slow
def test_a_break_is_told_of_above_an_open_dialog(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/packs")
    edit(page, FIRST)
    line.cut()
    expect(page.locator(".app-trouble:popover-open")).to_be_visible()
