"""Someone taps, does not wait, and does something else. Then the answer comes."""

import pytest
from playwright.sync_api import expect

from lore_widgets.teaching.lessons import LESSONS
from tests.browser.app_network import Gate
from tests.browser.app_steps import open_table, sit
from tests.browser.harness import PHONE
from tests.browser.test_drafts import press
from tests.browser.test_learn import button
from tests.browser.test_slow_link import start_a_match


def settle(line, page):
    line.release()
    expect(page.locator("[data-pending]")).to_have_count(0)


@pytest.fixture
def lobby(line, new_page):
    page = new_page(PHONE)
    open_table(page, line.url)
    sit(page, "Ada")
    return page


@pytest.mark.parametrize(
    ("path", "label", "submit"),
    [
        ("play", "Player 1's name", "Begin"),
        ("lore/tracker", "Player 1's name", "Set up the table"),
        ("lorcana/tracker", "Player 1's name", "Start counting"),
        ("class", "The class's name", "Open a class"),
    ],
)
def test_a_form_that_has_been_sent_takes_no_more_typing(line, new_page, path, label, submit):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/{path}")
    name = page.locator(f'[aria-label="{label}"], label:has-text("{label}") input')
    name.fill("Ada")
    line.hold()
    press(page, submit)
    name.focus()
    page.keyboard.type("line")
    assert name.input_value() == "Ada"


@pytest.mark.parametrize("path", ["play", "lorcana/tracker"])
def test_a_form_that_is_refused_gives_the_keyboard_back(line, new_page, path):
    page = new_page()
    page.goto(f"{line.url}/#/{path}")
    for number in (1, 2):
        page.get_by_label(f"Player {number}'s name").fill("Ada")
    line.hold()
    page.keyboard.press("Enter")
    page.wait_for_function("document.activeElement === document.body")
    line.release()
    expect(page.locator(".notice")).to_be_visible()
    expect(page.get_by_label("Player 2's name")).to_be_focused()


def test_a_seat_that_is_taken_late_closes_no_other_form(line, lobby):
    press(lobby, "Change")
    lobby.get_by_label("Your name").fill("Adaline")
    line.hold()
    press(lobby, "Sit down", "Close", "Sit here, in seat 4")
    lobby.get_by_label("Your name").fill("Bo")
    settle(line, lobby)
    expect(lobby.locator(".chair").first).to_contain_text("Adaline")
    expect(lobby.get_by_label("Your name")).to_have_value("Bo")


@pytest.mark.parametrize("asking", ["My personal link", "Move my seat to another device"])
def test_a_secret_link_opens_at_once_and_stays_closed(line, lobby, asking):
    line.hold()
    press(lobby, asking)
    expect(lobby.get_by_role("dialog")).to_contain_text("Making the link")
    press(lobby, "Close")
    settle(line, lobby)
    expect(lobby.get_by_role("dialog")).to_have_count(0)


def test_a_bot_that_has_been_asked_for_is_marked_as_on_its_way(line, lobby):
    choice = lobby.get_by_label("Put a bot in seat 2")
    line.hold()
    choice.select_option("random")
    expect(choice).to_have_attribute("data-pending", "")
    settle(line, lobby)
    expect(lobby.locator(".chair.taken")).to_have_count(2)


def test_a_host_who_is_standing_up_cannot_start_unwarned(line, lobby):
    start = button(lobby, "Start with bots in the empty seats")
    line.hold()
    press(lobby, "Stand up")
    expect(start).to_be_disabled()


def test_a_game_waits_for_the_pack_that_is_being_checked(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/play/arthurs-realm")
    with page.expect_download() as download:
        press(page, "Download workbook")
    workbook = {"name": "Mine.xlsx", "mimeType": "", "buffer": download.value.path().read_bytes()}
    line.hold()
    page.get_by_label("Upload a pack").set_input_files(workbook)
    expect(button(page, "Begin")).to_be_disabled()
    page.get_by_label("Lore: home").click()
    page.get_by_role("heading", name="Play", exact=True).wait_for()
    page.go_back()
    line.release()
    expect(page.get_by_text("played with your tables: Mine")).to_be_visible()
    expect(button(page, "Begin")).to_be_enabled()


def test_a_deck_cannot_be_deleted_while_it_is_being_kept(line, new_page):
    page = new_page(PHONE)
    page.goto(f"{line.url}/#/lorcana/deck")
    page.get_by_role("button", name="Try ").first.click()
    page.get_by_label("The deck's name").fill("Mine")
    press(page, "Keep")
    button(page, "Replace").wait_for()
    line.hold()
    press(page, "Replace")
    expect(button(page, "Forget Mine")).to_be_disabled()
    line.release()
    expect(button(page, "Forget Mine")).to_be_enabled()


def test_an_answer_counts_though_the_learner_has_left_the_lessons(line, new_page):
    page = new_page()
    page.goto(f"{line.url}/#/learn/6/1")
    page.get_by_role("link", name="Add it up").click()
    answer = button(page, str(LESSONS[6]["Add it up"].answer))
    answer.wait_for()
    line.hold()
    answer.click()
    page.evaluate("location.hash = '#/class'")
    expect(page.get_by_text("You have solved 0 exercises")).to_be_visible()
    line.release()
    expect(page.get_by_text("You have solved 1 exercise ")).to_be_visible()


def test_conceding_takes_a_second_tap_since_its_button_can_move(line, new_page):
    page = new_page(PHONE)
    start_a_match(page, line)
    page.get_by_role("button", name="Blue's damage").click()
    press(page, "Concede")
    expect(page.get_by_role("dialog", name="Concede?")).to_have_css("rotate", "180deg")
    press(page, "Play on")
    expect(page.get_by_text("Wins!")).to_have_count(0)
    press(page, "Concede", "Drop out")
    expect(page.get_by_role("region", name="Red")).to_contain_text("Wins!")


def test_a_slow_tab_follows_a_tap_and_its_undo_in_another(line, new_page):
    page = new_page(PHONE)
    start_a_match(page, line)
    slow = page.context.new_page()
    gate = Gate(slow)
    slow.goto(page.url)
    expect(slow.get_by_label("Red's lore")).to_have_text("0")
    gate.holding = "tracker.resume"
    for tap, count in (("Red gains lore", "1"), ("Undo", "0")):
        press(page, tap)
        expect(page.get_by_label("Red's lore")).to_have_text(count)
    gate.held.pop(0)()
    expect(slow.get_by_label("Red's lore")).to_have_text("1")
    for send in gate.held:
        send()
    expect(slow.get_by_label("Red's lore")).to_have_text("0")
