"""What the accessibility tree says, and where the keyboard is left when a screen changes."""

import re

import pytest
from playwright.sync_api import expect

from lore_widgets.teaching import Player, position
from tests.browser.app_steps import begin, keep_a_quest, open_save, open_table, sit
from tests.browser.player import PROMPT, enter


def announced(page):
    return page.locator(f"{PROMPT} [role=status]:not(:empty)")


def test_a_question_is_announced_only_to_the_one_who_is_asked(app, new_page):
    ada, bo = new_page(), new_page()
    code = open_table(ada, app.url)
    sit(ada, "Ada")
    bo.goto(f"{app.url}/#/table/{code}")
    sit(bo, "Bo")
    expect(ada.get_by_role("status").filter(has_text="Seated")).to_have_text("Seated: Ada and Bo.")
    expect(ada.get_by_role("button", name="Remove Bo")).to_be_visible()
    ada.get_by_role("button", name="Start with 2").click()
    keep_a_quest(ada)
    expect(announced(ada)).to_have_text(["Waiting for Bo"])
    expect(announced(bo)).to_have_text(["Your choice, Bo. Keep one of your two starting Quests."])


def test_lores_table_has_words_for_its_symbols(app, new_page):
    page = new_page()
    ada = Player("Ada", at="Sky Kingdom", quests={"A Debt Repaid": 1})
    open_save(page, app, position(ada, "Bo", on_top=["Wild Boar"]))
    expect(page.get_by_role("img", name="Ada is at Sky Kingdom")).to_be_attached()
    for words in (
        r"^Wild Boar day aura Day 1 Monster .* Win: .+\. Lose: .+\. 3 points$",
        r"^A Debt Repaid Quest .* Steps: \w+ \(done\), merchant\.",
        r"^Ada Renown \d+ gems \d+",
        r"^red, level \d$",
    ):
        expect(page.get_by_role("button", name=re.compile(words))).to_have_count(1)


def test_the_pad_reads_back_the_cell_that_it_has_moved_on_from(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring", "7")
    spoken = thumb.pad.locator(".pad-sheet [aria-live]")
    expect(spoken).to_contain_text(["Red has 49 for Lore alone.", "Blue · Lore alone"])


@pytest.mark.parametrize(
    ("path", "button"), [("host", "Open the table"), ("lore/tracker", "Set up the table")]
)
def test_a_new_screen_takes_the_keyboard_at_its_heading(app, new_page, path, button):
    page = new_page()
    page.goto(f"{app.url}/#/{path}")
    enter(page.get_by_role("button", name=button))
    expect(page.locator(":is(h1, h2, h3):focus")).to_have_count(1)


def test_a_row_that_is_deleted_leaves_the_keyboard_where_it_was(app, new_page):
    page = new_page()
    for _ in range(2):
        begin(page, app.url)
    page.goto(f"{app.url}/#/continue")
    deletes = page.get_by_title("Delete")
    deletes.nth(1).wait_for()
    before = deletes.count()
    enter(deletes.first)
    enter(page.get_by_role("button", name="Delete it"))
    expect(deletes).to_have_count(before - 1)
    page.wait_for_timeout(500)
    assert page.locator("h1:focus").count() == 0
