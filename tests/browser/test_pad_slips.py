"""The score pad in clumsy hands."""

import json

from playwright.sync_api import expect

from tests.browser.pad_player import HISTORY, saved
from tests.browser.slips import double_tap, in_a_blink

FINISH = ("Rewards", "Without rewards")


def history(thumb):
    """Each play's ranking, as the History lists it."""
    thumb.click("History")
    plays = thumb.pad.locator(".pad-plays button").all()
    listed = [
        [each.split(",")[0].strip() for each in play.locator("> span").all_text_contents()]
        for play in plays
    ]
    thumb.click("History")
    return listed


def test_a_double_tap_skips_no_cell_and_reveals_no_winner(open_pad):
    thumb = open_pad()
    thumb.set_rewards()
    keys = thumb.pad.get_by_role("region", name="Keys")
    double_tap(thumb.button("Start scoring"), keys.wait_for)
    expect(keys).to_contain_text("Red · Lore alone")
    thumb.cell("Blue", "Renown").click()
    double_tap(thumb.button("None"), thumb.button("Reveal the winner").wait_for)
    expect(thumb.button("Reveal the winner")).to_be_visible()


def test_a_double_tap_removes_one_card_and_a_reload_keeps_half_a_number(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring")
    thumb.cell("Red", "Monsters").click()
    thumb.tap(3, 4, 6)
    double_tap(thumb.button("Remove 3"), lambda: expect(thumb.button("Remove 3")).to_be_hidden())
    thumb.tap("16+", 2)
    thumb.page.reload()
    thumb.click(5, "Next")
    expect(thumb.pad.locator("thead b").first).to_have_text("35")


def test_equal_cards_and_a_run_of_nones_need_no_pause(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring")
    thumb.cell("Red", "Monsters").click()
    with in_a_blink(thumb.page, 0):
        thumb.tap(4, 4, "Next", "None", "None", 3)
    expect(thumb.pad.locator("thead b")).to_have_text(["8", "3"])


def test_names_and_characters_outlast_a_change_of_tab_a_reload_and_a_closed_tab(open_pad, site):
    thumb = open_pad()
    thumb.seat("Ana", "Ben", "Cleo")
    thumb.pad.get_by_label("Player 3's character").fill("The Bard")
    thumb.click("History", "History")
    thumb.page.reload()
    thumb.button("Start scoring").wait_for()
    page = thumb.page.context.new_page()
    thumb.page.goto("about:blank")
    page.goto(site)
    expect(page.get_by_label("Player 3's name")).to_have_value("Cleo")
    expect(page.get_by_label("Player 3's character")).to_have_value("The Bard")


def test_the_rewards_form_outlasts_a_reload_and_back_asks_first(open_pad):
    thumb = open_pad()
    name = thumb.pad.get_by_label("Name", exact=True).first
    thumb.click("Set")
    name.fill("The Miser")
    thumb.page.reload()
    expect(name).to_have_value("The Miser")
    thumb.page.go_back()
    thumb.answer("Go on editing")
    thumb.click("These match my cards")
    expect(thumb.pad).to_contain_text("The Miser")


def test_the_next_games_names_leave_the_finished_play_alone(open_pad):
    thumb = open_pad()
    thumb.seat("Ana", "Ben")
    thumb.click("Start scoring", 1, *FINISH, "Players")
    thumb.seat("Cleo", "Dev")
    thumb.click("Start a new game", 2, *FINISH)
    assert history(thumb) == [["Cleo 14", "Dev 0"], ["Ana 7", "Ben 0"]]
    thumb.click("Players")
    thumb.seat("Clio")
    thumb.click("Correct the last game", *FINISH)
    assert history(thumb) == [["Clio 14", "Dev 0"], ["Ana 7", "Ben 0"]]


def test_a_correction_gives_way_to_another_only_if_asked(open_pad):
    thumb = open_pad()
    plays = thumb.pad.locator(".pad-plays button")
    thumb.click("History")
    thumb.import_history(HISTORY)
    plays.last.click()
    thumb.click("Correct", 9, "History")
    plays.first.click()
    thumb.click("Correct")
    thumb.answer("Keep it")
    thumb.click("Close")
    plays.last.click()
    thumb.click("Correct")
    expect(thumb.pad).to_contain_text("9 × 7")


def test_a_column_goes_only_if_asked(open_pad):
    thumb = open_pad()
    totals = thumb.pad.locator("thead b")
    thumb.seat("Ana", "Ben", "Cleo")
    thumb.click("Start scoring", 1, 2, 3, "Players", "Remove player 3", "Save the players")
    thumb.answer("Remove")
    thumb.click("Players", "Remove player 1")
    thumb.seat("Anna")
    thumb.click("Save the players")
    expect(totals).to_have_text(["7", "14"])


def test_rules_corrected_at_the_result_score_it_again(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring")
    thumb.cell("Blue", "Renown").click()
    thumb.click(4, "Without rewards", "Settings")
    thumb.pad.get_by_label("Points for each Renown").fill("2")
    thumb.click("Set", "These match my cards", "Close")
    assert thumb.ranking() == [("Blue", 13), ("Red", 0)]
    assert history(thumb) == [["Blue 13", "Red 0"]]


def test_the_ranking_and_its_picture_show_lost_points(open_pad):
    thumb = open_pad("""
        const { prototype: pen } = CanvasRenderingContext2D, { fillText } = pen;
        window.written = [];
        pen.fillText = function (...args) { written.push(args[0]); fillText.apply(this, args) }
    """)
    thumb.click("Start scoring", 2)
    thumb.cell("Red", "Other").click()
    thumb.pad.get_by_label("Type the points").fill("-5")
    thumb.click(*FINISH)
    expect(thumb.pad.locator(".pad-ranking li").first).to_contain_text("Other −5")
    thumb.click("Share")
    thumb.pad.locator("dialog img").wait_for()
    assert {"14", "Other −5", "9"} <= set(thumb.page.evaluate("written"))


def test_a_name_in_use_is_an_error_only_until_it_is_changed(open_pad):
    thumb = open_pad()
    thumb.seat("Ana", "ana")
    thumb.click("Start scoring")
    expect(thumb.pad.get_by_role("alert")).to_be_visible()
    thumb.seat("Ana", "Ben")
    expect(thumb.pad.get_by_role("alert")).to_have_count(0)


def test_the_first_play_brings_a_reminder_to_back_up(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring", 1, *FINISH)
    expect(thumb.pad.get_by_label("Backup")).to_contain_text("home screen")
    assert len(json.loads(saved(thumb, "Back up").read_bytes())["plays"]) == 1
    expect(thumb.pad.get_by_label("Backup")).to_have_count(0)


def test_an_imported_correction_is_not_undone_by_the_sheet_of_that_play(open_pad, tmp_path):
    thumb = open_pad()
    thumb.click("Start scoring", 1, *FINISH, "History")
    exported = json.loads(saved(thumb, "Export JSON").read_bytes())
    exported["plays"][0]["players"][0]["tally"]["lore_solo"] = 5
    (tmp_path / "history.json").write_text(json.dumps(exported))
    thumb.import_history(tmp_path / "history.json")
    thumb.click("Use the file's", "History")
    expect(thumb.button("Start scoring")).to_be_visible()
    assert history(thumb) == [["Red 35", "Blue 0"]]


def test_the_next_games_rewards_and_date_leave_the_last_game_alone(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring", 1, *FINISH, "Players")
    thumb.set_rewards()
    thumb.pad.get_by_label("Played on").fill("2020-12-20")
    thumb.click("Start a new game", 2, "Rewards", "Reveal the winner", "History")
    last, new = json.loads(saved(thumb, "Export JSON").read_bytes())["plays"]
    assert (last["rewards"], len(new["rewards"]), new["date"][:7]) == ([], 4, "2020-12")


def test_rewards_that_are_set_before_correcting_the_last_game_apply_to_it(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring", 1, *FINISH, "Players")
    thumb.set_rewards()
    thumb.click("Correct the last game", "Rewards")
    expect(thumb.pad).to_contain_text("The Scholar")


def test_typing_in_one_tab_keeps_the_form_that_another_has_left(open_pad, site):
    first = open_pad().page
    first.get_by_label("Player 1's name").fill("An")
    second = first.context.new_page()
    second.goto(site)
    second.get_by_label("Player 1's name").fill("Ben")
    second.goto("about:blank")
    first.wait_for_function("Object.values(localStorage).some((each) => each.includes('Ben'))")
    first.get_by_label("Player 1's name").fill("Ana")
    third = first.context.new_page()
    third.goto(site)
    expect(third.get_by_label("Player 1's name")).to_have_value("Ben")
