"""One's own cards: from the workbook or the editor to the table."""

import random

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT, take_a_move, touch
from tests.packs.helpers import BUILT_IN, MONSTERS

MONSTER = "<i>Grue</i>"
RIDDLE = "Tell a riddle, then take 1 [gem]"


def write(sheet, number, **cells):
    headings = next(sheet.values)
    for heading, value in cells.items():
        sheet.cell(number, headings.index(heading) + 1, value)


def keep_only(sheet, wanted):
    headings, *rows = sheet.values
    for number, row in reversed(list(enumerate(rows, 2))):
        if not wanted(dict(zip(headings, row, strict=True))):
            sheet.delete_rows(number)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.get_by_role("button", name=f"Edit {name}").first


def test_a_changed_monster_and_a_new_event_are_met_in_a_game(app, new_page, tmp_path):
    page, file = new_page(), tmp_path / "My box.xlsx"
    page.goto(f"{app.url}/#/packs")
    with page.expect_download() as download:
        button(page, "Download workbook").click()
    download.value.save_as(file)

    book = openpyxl.load_workbook(file)
    events = book["events"]
    write(book["monsters"], 2, name=MONSTER, day=1, red=41, green=41, blue=41)
    write(events, events.max_row + 1, name="Riddler", kind="situation", effect=f"by hand: {RIDDLE}")
    # The rest only makes sure that the two turn up at once, whatever is dealt.
    keep_only(events, lambda row: row["name"] == "Riddler")
    keep_only(book["monsters"], lambda row: row["name"] == MONSTER or row["day"] > 1)
    keep_only(book["actions"], lambda row: row["action"] == "duel")
    write(book["actions"], 2, copies=20)
    for number in range(2, book["fields"].max_row + 1):
        write(book["fields"], number, auras="dawn, day, sunset, night")
    book.save(file)

    page.get_by_label("Upload a pack").set_input_files(file)
    expect(page.get_by_role("heading", name="My box")).to_be_visible()
    page.reload()
    expect(card(page, MONSTER)).to_contain_text("yours")

    page.goto(f"{app.url}/#/play")
    expect(page.get_by_label("Play with your own cards: My box")).to_be_checked()
    button(page, "Begin").click()
    clicks, log = random.Random(0), page.get_by_role("log")
    while RIDDLE not in page.locator(PROMPT).first.inner_text():
        draw = page.locator("[data-verb=draw]")
        if draw.count():
            touch(page, draw.first)
        else:
            take_a_move(page, clicks)
    touch(page, button(page, "+1 gem"))
    touch(page, button(page, "Done"))
    expect(log).to_contain_text("draws Riddler")
    expect(log).to_contain_text("by hand: gain 1 gem")
    while not page.locator("[data-verb=continue]").count():
        take_a_move(page, clicks)
    expect(log).to_contain_text(f"loses to {MONSTER}")
    expect(log).to_contain_text(" 41")


@pytest.mark.slow
def test_a_card_is_mended_on_a_phone_and_bad_files_change_nothing(app, new_page):
    page = new_page(PHONE, color_scheme="dark")
    page.goto(f"{app.url}/#/packs")
    typos = MONSTERS.replace("Renown", "renwon").encode()
    page.get_by_label("Upload a pack").set_input_files(
        {"name": "monsters.csv", "mimeType": "text/csv", "buffer": typos}
    )
    expect(page.get_by_role("alert").get_by_role("listitem")).to_have_text(
        [
            "monsters, row 3, column penalty renwon: did you mean renown?",
            "monsters, row 4, column reward renwon: did you mean renown?",
        ]
    )
    assert not serious_violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    name = BUILT_IN.monsters[0].name
    card(page, name).click()
    reward = page.get_by_role("textbox", name="reward")
    reward.fill("gain 7 renwon")
    expect(reward).to_have_accessible_description("renwon: did you mean renown?")
    button(page, "Keep").click()
    expect(reward).to_be_focused()
    assert not serious_violations(page)
    reward.fill("gain 7 renown or")
    page.get_by_label("Add to reward").select_option("take a Relic")
    expect(page.get_by_label("Preview")).to_contain_text("Gain 7 Renown or take a Relic")
    button(page, "Keep").click()
    expect(card(page, name)).to_contain_text("yours")
    button(page, "Undo").click()
    expect(card(page, name)).to_contain_text("stand-in")
    assert page.evaluate("localStorage.getItem('lore-widgets:pack')") is None


@pytest.mark.slow
def test_a_card_is_typed_as_it_is_printed(app, new_page):
    page, name = new_page(PHONE), BUILT_IN.monsters[0].name
    page.goto(f"{app.url}/#/packs")
    card(page, name).click()
    reward, penalty = (page.get_by_role("textbox", name=each) for each in ("reward", "penalty"))
    penalty.fill("Lose half your gems.")
    page.get_by_role("button", name="rounded up").click()
    expect(penalty).to_have_value("lose gems equal to half of your gems, rounded up")
    reward.fill("Collect two gems.")
    expect(page.get_by_text("Understood as")).to_contain_text("gain 2 gems")
    reward.fill(RIDDLE)
    expect(reward).to_have_attribute("aria-invalid", "true")
    assert not serious_violations(page)
    button(page, "Keep my words: play it by hand").click()
    expect(page.get_by_label("Preview")).to_contain_text(RIDDLE)
    button(page, "Keep").click()
    expect(card(page, name)).to_contain_text("by hand")


@pytest.mark.slow
def test_a_card_made_in_a_notebook_reaches_python(lab, new_page):
    page = new_page()
    lab.run(
        page,
        """
from ipywidgets import Label
from lore_widgets.widgets import CardEditor
editor, newest = CardEditor(), Label()
editor.observe(lambda change: setattr(newest, "value", repr(change.new.monsters[-1])), "pack")
display(newest, editor)
""",
    )
    page.get_by_role("button", name="New card").click()
    expect(page.get_by_role("textbox", name="name")).to_be_focused()
    page.keyboard.type("Grue\n")
    expect(page.get_by_text("<Monster Grue>")).to_be_attached()
