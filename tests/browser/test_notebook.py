"""The table and its boards in JupyterLab."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.player import take_a_move, touch

BEGUN = """
from lore_widgets import Table, new_game
game = new_game("lore", players=["Red", "Blue"], seed=7)
while game.view()["prompt"]["kind"] != "MovementPhase":
    game.play(game.moves()[-1])
"""


def test_a_morning_of_play_in_a_cell(lab, new_page):
    page = new_page()
    cell = (
        'from lore_widgets import *\nTable(new_game("lore", players=["Red", "<b>x</b>"], seed=7))'
    )
    lab.run(page, cell)
    clicks = random.Random(1)
    while not page.locator("[data-time=sunset]").count():
        take_a_move(page, clicks)
    expect(page.get_by_role("log")).to_contain_text("<b>x</b> sets out")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(page.locator(".root:has(.table)")).to_have_css("color-scheme", "dark")


@pytest.mark.slow
def test_boards_shown_alone_follow_one_game(lab, new_page):
    page = new_page({"width": 1440, "height": 2600})
    names = "Fields, Log, LoreBoard, MerchantBoard, CharacterBoard, Hand, DuelScene, TimeOfDay"
    boards = f"from lore_widgets.widgets import {names}\ndisplay(*(b(game) for b in ({names})))"
    lab.run(page, BEGUN + boards)
    expect(page.locator(".lone-board")).to_have_count(8)
    field = page.locator(".land[data-verb=move]").first
    destination = field.text_content().removeprefix("Move to ")
    touch(page, field)
    expect(page.get_by_role("log")).to_contain_text(f"Red moves to {destination}.")
    expect(page.locator(".action.lit").first).to_be_visible()


@pytest.mark.slow
def test_a_bot_takes_its_turn_while_the_page_stays_alive(lab, new_page):
    page = new_page()
    lab.run(page, BEGUN + 'Table(game, bots={"Red": "heuristic"})')
    page.get_by_role("button", name="Menu", exact=True).last.click()
    with page.expect_download():
        page.get_by_role("button", name="Download a save").click()
    expect(page.get_by_role("log")).to_contain_text("Red takes the")


@pytest.mark.slow
def test_a_tap_outlasts_a_long_cell_and_a_restart_is_explained(lab, new_page, tmp_path):
    page, done = new_page(), tmp_path / "done"
    page.clock.install()
    lab.run(page, 'from lore_widgets.widgets import *\nLorcanaTracker(["Ada", "Bo"])')
    gain = page.get_by_label("Ada gains lore")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    gain.wait_for()
    code = f"import os, time\nwhile not os.path.exists({str(done)!r}): time.sleep(0.05)"
    page.evaluate(f"(code) => void {kernel}.requestExecute({{ code }})", code)
    gain.click()
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("alert").filter(has_text="has not answered yet")).to_be_visible()
    expect(gain).to_have_attribute("data-pending", "")
    done.touch()
    expect(page.locator("[data-pending]")).to_have_count(0)
    page.get_by_label("Bo gains lore").click()
    expect(page.get_by_label("Bo's lore")).to_have_text("1")
    expect(page.get_by_label("Ada's lore")).to_have_text("1")

    page.evaluate(f"{kernel}.restart()")
    gain.click()
    expect(page.get_by_role("alert").filter(has_text="run this cell again")).to_be_visible()
    expect(page.locator("[data-pending]")).to_have_count(0)
