"""Nothing typed in the app is lost, and nothing kept is replaced unasked."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app_steps import begin, choose_in_menu
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT, touch, version
from tests.games.lorcana_decks.invented import LEGAL
from tests.packs.helpers import BUILT_IN, MONSTERS

pytestmark = pytest.mark.slow

FIRST, SECOND, THIRD = (card.name for card in BUILT_IN.monsters[:3])


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def edit(page, name):
    page.get_by_role("button", name=f"Edit {name}").first.click()


def upload_sheet(page, name, text):
    file = {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Upload a pack").set_input_files(file)


def stored_monsters(page):
    pack = json.loads(page.evaluate("localStorage['lore-widgets:pack']"))
    return [(card["name"], card["red"]) for card in pack["tables"]["monsters"]]


@pytest.fixture
def visit(app, new_page):
    def visit(path, beside=None):
        page = beside.context.new_page() if beside else new_page(PHONE)
        page.goto(f"{app.url}/#/{path}")
        return page

    return visit


def test_an_open_card_outlasts_escape_back_and_a_reload(visit):
    page = visit("packs")
    name = page.get_by_role("textbox", name="name")
    edit(page, FIRST)
    name.fill("Grue")
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back, page.go_back):
        leave()
        press(page, "Go on editing")
        expect(name).to_be_visible()
    for _ in range(4):
        page.keyboard.press("Escape")
    page.reload()
    expect(name).to_have_value("Grue")
    page.keyboard.press("Escape")
    assert serious_violations(page) == []
    press(page, "Discard them")
    edit(page, SECOND)
    expect(name).to_have_value(SECOND)


def test_a_card_is_kept_in_its_own_place_after_another_tab_removes_one(visit):
    page = visit("packs")
    edit(page, SECOND)
    page.locator("dialog input[aria-label=red]").fill("41")
    other = visit("packs", beside=page)
    edit(other, FIRST)
    press(other, "Remove")
    expect(page.locator(".packs-deck")).not_to_contain_text(FIRST)
    press(page, "Keep")
    expect(page.locator("dialog")).to_have_count(0)
    assert stored_monsters(page)[:2] == [(SECOND, "41"), (THIRD, str(BUILT_IN.monsters[2].red))]


def test_the_duel_lab_and_the_reference_know_the_owners_cards(visit):
    page = visit("packs")
    upload_sheet(page, "monsters", MONSTERS)
    expect(page.get_by_text("Your cards are in")).to_be_visible()
    page.evaluate("location.hash = '#/learn/reference'")
    page.get_by_role("searchbox").fill("Cave Troll")
    expect(page.locator("dialog .card")).to_contain_text(["Cave Troll"])

    page.evaluate("location.hash = '#/learn/duel-lab'")
    page.get_by_label("Pick a monster").select_option(label="Wyrm")
    page.get_by_label("Your bonus", exact=True).fill("7")
    page.reload()
    expect(page.get_by_label("Pick a monster")).to_have_value("Wyrm")
    expect(page.get_by_label("Your bonus", exact=True)).to_have_value("7")


def test_a_deck_list_outlasts_a_reload_and_the_deleting_of_a_kept_deck(visit):
    page = visit("lorcana/deck")
    typed = page.get_by_label("Deck list")
    press(page, "Try Iron Tide")
    expect(page.get_by_label("Verdict")).to_contain_text("✓ Legal")
    page.get_by_label("The deck's name").fill("Mine")
    press(page, "Keep")
    page.get_by_label("Forget Mine").wait_for()
    typed.fill(LEGAL)
    page.reload()
    expect(page.get_by_label("Verdict")).to_contain_text("cannot be checked yet")
    expect(page.get_by_label("Verdict")).to_contain_text("allCards.json")
    press(page, "Mine", "Leave it", "Forget Mine", "Delete it")
    expect(page.get_by_label("Forget Mine")).to_have_count(0)
    expect(typed).to_have_value(LEGAL)


def test_a_kept_deck_is_not_replaced_unasked_under_a_name_with_more_spaces(visit):
    page = visit("lorcana/deck")
    press(page, "Try Iron Tide")
    expect(page.get_by_label("Verdict")).to_contain_text("✓ Legal")
    page.get_by_label("The deck's name").fill("My deck")
    press(page, "Keep")
    page.get_by_label("Forget My deck").wait_for()
    page.get_by_label("Deck list").fill("4 Whetstone")
    page.get_by_label("The deck's name").fill("My  deck ")
    press(page, "Replace")
    expect(page.get_by_role("dialog")).to_contain_text("Replace My deck?")


def test_the_codex_keeps_its_dice(visit):
    page = visit("arthurs-realm/codex")
    press(page, "Contests")
    page.get_by_label("The faces of each die").fill("1 2 3")
    page.reload()
    press(page, "Contests")
    expect(page.get_by_label("The faces of each die")).to_have_value("1 2 3")


def test_players_keep_their_names_and_decks_through_a_reload_and_a_removal(app, visit):
    page = visit("play/lorcana")
    press(page, "+ Add a player")
    decks = [page.get_by_label(f"Player {n}'s deck").input_value() for n in (2, 3)]
    assert decks[0] != decks[1]
    page.get_by_label("Player 3's name").fill("Cleo")
    page.reload()
    press(page, "Remove player 1", "Begin")
    page.locator(PROMPT).wait_for()
    game = app.stored_game(page.url.rpartition("/")[2])
    assert (game.players[1], list(game.state.options.decks)) == ("Cleo", decks)
    page.evaluate("location.hash = '#/play/lorcana'")
    expect(page.get_by_label("Player 2's name")).to_have_value("")


def test_the_guided_game_is_dealt_again_only_if_asked(visit):
    page = visit("learn/first-day")
    touch(page, page.locator(".scene [data-verb=keep]").first)
    choose_in_menu(page, "Deal a new game")
    press(page, "Play on", "Close")
    assert version(page) != "0"
    choose_in_menu(page, "Deal a new game")
    press(page, "Deal again")
    expect(page.locator(PROMPT)).to_have_attribute("data-version", "0")


def test_an_error_shows_over_a_dialog(line, new_page):
    page = new_page(PHONE)
    begin(page, line.url)
    page.goto(f"{line.url}/#/continue")
    page.locator(".library-game").first.wait_for()
    line.hold()
    no_save = {"name": "save.json", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("input[type=file]").set_input_files(no_save)
    page.get_by_title("Delete").first.click()
    line.release()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.get_by_label("Dismiss").click(trial=True)


def test_an_error_stays_while_its_cause_is_typed_away(visit):
    page = visit("play")
    error = page.get_by_role("alert")
    for number in (1, 2):
        page.get_by_label(f"Player {number}'s name").fill("Ada")
    press(page, "Begin")
    expect(error).to_contain_text("Two players are called")
    page.get_by_label("Player 2's name").fill("Bo")
    expect(error).to_be_visible()
    press(page, "Begin")
    page.locator(PROMPT).wait_for()
    expect(error).to_have_count(0)


def test_back_closes_a_dialog_and_then_leaves_in_one_press(app, visit):
    page = visit("")
    page.get_by_role("link", name="Play").first.click()
    page.get_by_role("button", name="Player 1's character").click()
    press(page, "Close", "Begin", "Menu")
    game = page.url
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == game
    press(page, "Menu", "Close")
    page.go_back()
    expect(page).to_have_url(f"{app.url}/#/")


def test_two_trackers_count_one_match(visit):
    page = visit("lorcana/tracker")
    press(page, "Start counting", "Red gains lore")
    other = visit("lorcana/tracker", beside=page)
    expect(other.get_by_label("Red's lore")).to_have_text("1")
    page.get_by_label("Red gains lore").click(click_count=5)
    expect(page.get_by_label("Red's lore")).to_have_text("6")
    press(other, "Blue gains lore")
    for tab in (other, page):
        expect(tab.locator(".tracker-lore output")).to_have_text(["6", "1"])
    for name, line in (("Red", "underline"), ("Blue", "none")):
        expect(page.get_by_label(f"{name}'s lore")).to_have_css("text-decoration-line", line)
    press(page, "Menu", "Set up a new match", "Start counting", "Keep the last one")
    press(page, "Back to the last match")
    expect(page.get_by_label("Red's lore")).to_have_text("6")


def test_tracker_taps_made_as_the_line_drops_count_once_it_is_back(line, new_page):
    page = new_page(PHONE)
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.goto(f"{line.url}/#/lorcana/tracker")
    press(page, "Start counting", "Red gains lore")
    expect(page.get_by_label("Red's lore")).to_have_text("1")
    expect(page.get_by_text("will not keep the screen awake")).to_be_visible()
    line.cut()
    page.get_by_label("Red gains lore").click(click_count=3)
    expect(page.get_by_text("3 taps are waiting")).to_be_visible()
    expect(page.get_by_text("Cannot reach the server")).to_be_visible()
    line.mend()
    expect(page.locator(".tracker-waiting")).to_have_count(0)
    expect(page.get_by_label("Red's lore")).to_have_text("4")


def test_a_card_half_entered_in_the_tracker_outlasts_a_reload(visit):
    page = visit("lorcana/tracker")
    press(page, "Start counting")
    page.get_by_role("button", name="Red's damage").click()
    page.get_by_label("Card's name").fill("Grue")
    page.get_by_label("Willpower").select_option("4")
    page.reload()
    page.get_by_role("button", name="Red's damage").click()
    press(page, "Add character")
    expect(page.get_by_label("Damage on Grue")).to_have_text("0/4")
    expect(page.get_by_label("Card's name")).to_be_empty()
