"""The widgets in marimo, Notebook 7 and stock Voila."""

import re

import pytest
from playwright.sync_api import expect

from lore_widgets.teaching.notebooks import folder
from tests.browser.harness import DESKTOP, Notebook7, Program
from tests.browser.test_notebook import BEGUN

pytestmark = pytest.mark.slow

TALL = DESKTOP | {"height": 3000}
MARIMO = """
import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    from lore_widgets.teaching import Question, position
    from lore_widgets.widgets import DuelLab, Exercise, PromptBar, TimeOfDay

    row = ["lore", "lore", "duel", "companion"]
    game = position("Red", "Blue", turn="Blue", phase="action", actions=row)
    clock = mo.ui.anywidget(TimeOfDay(game))
    lab = mo.ui.anywidget(DuelLab(traits=(7, 7, 7), monster=(7, 7, 7)))
    quiz = mo.ui.anywidget(Exercise(Question("Two and two?", answer=4, wrong={5: "Count."})))
    mo.vstack([clock, PromptBar(game), quiz, lab])
    return clock, lab, mo, quiz


@app.cell
def _(clock, mo):
    mo.md(f"It is {clock.time} now.")


@app.cell
def _(lab, mo):
    mo.md(f"The chance is {lab.odds.win}.")


@app.cell
def _(mo, quiz):
    mo.md(f"Solved is {quiz.solved}.")
"""


@pytest.fixture
def page(browser):
    """Without the check for script errors, since these hosts have some of their own."""
    context = browser.new_context(viewport=TALL, reduced_motion="reduce")
    yield context.new_page()
    context.close()


def test_in_marimo_a_cell_that_reads_a_widget_runs_again_when_the_game_moves(page, tmp_path):
    (tmp_path / "game.py").write_text(MARIMO)
    with Program(tmp_path, "marimo", "run", "game.py", "--headless", "--port={port}") as server:
        page.goto(server.url)
        expect(page.get_by_text("It is dawn now.")).to_be_visible(timeout=60_000)
        page.get_by_role("button", name="Companion (free)").click()
        page.get_by_role("button", name="End the turn").press("Enter")
        expect(page.get_by_text("It is day now.")).to_be_visible()
        expect(page.get_by_text("Solved is False.")).to_be_visible()
        page.get_by_role("button", name="4", exact=True).click()
        expect(page.get_by_text("Solved is True.")).to_be_visible()
        expect(page.get_by_text("The chance is 0.")).to_be_visible()
        page.get_by_role("group", name="Active Abilities").get_by_role("button").nth(1).click()
        expect(page.get_by_text("The chance is 1.")).to_be_visible()


def test_in_notebook_7_a_move_on_one_board_shows_on_another(page, tmp_path):
    with Notebook7(tmp_path) as server:
        cell = "from ipywidgets import *\nfrom lore_widgets.widgets import *"
        server.run(page, BEGUN, cell, "HBox([Fields(game), Log(game)])")
        page.get_by_label("Prompt", exact=True).wait_for()
        page.locator("[data-verb=stay]").first.click()
        expect(page.get_by_role("log")).to_contain_text("Red stays")


def test_the_lesson_on_building_a_table_runs_under_stock_voila(page, tmp_path):
    lesson = folder() / "9-build-your-own-table.ipynb"
    with Program(tmp_path, "voila", lesson, "--no-browser", "--port={port}") as server:
        page.goto(server.url, timeout=120_000)
        bar, plot = page.get_by_label("Prompt", exact=True), page.locator("img.widget-image")
        expect(bar).to_have_count(1, timeout=60_000)
        first_plot = plot.get_attribute("src")
        for _ in range(40):
            if plot.get_attribute("src") != first_plot:
                break
            bar.evaluate("bar => [...bar.querySelectorAll('.prompt-moves button')].pop()?.click()")
            page.wait_for_timeout(600)
        assert plot.get_attribute("src") != first_plot

        page.locator(".widget-readout").fill("6")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Your bonus", exact=True).last).to_have_value("6")

        page.locator(".widget-play button").first.click()
        expect(page.get_by_text(re.compile(r"Move ([3-9]|\d\d+) of"))).to_be_visible()
