"""Widgets in ipywidgets' layouts, linked to its controls, through a notebook's life."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, run_cell
from tests.browser.test_notebook import BEGUN

IMPORTS = BEGUN + "from ipywidgets import *\nfrom lore_widgets.widgets import *\n"
WIDTHS = "hosts => hosts.map(host => Math.round(host.getBoundingClientRect().width))"
SPILLS = """hosts => hosts.filter(({shadowRoot}) =>
    [...shadowRoot.querySelectorAll(".root, .lore-board, .action, .character-board h2")]
        .some((part) => part.scrollWidth > part.clientWidth + 1)
).length"""


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.slow
def test_no_layout_makes_a_sliver_of_a_board(lab, new_page, viewport):
    page = new_page(viewport | {"height": 4000})
    lab.run(
        page,
        IMPORTS
        + 'three = lambda: [CharacterBoard(game, "Red"), LoreBoard(game), MerchantBoard(game)]',
        "HBox(three())",
        "HBox([VBox(three()[:2]), Log(game)])",
        "Tab([Hand(game)])",
        "Accordion([Hand(game)], selected_index=0)",
        "grid = GridspecLayout(1, 2); grid[0, 0], grid[0, 1] = Fields(game), three()[1]; grid",
        "HBox([VBox([IntSlider()]), DuelLab()])",
        'TimeOfDay(game, layout={"width": "222px"})',
    )
    boards = page.locator(".lore-widget")
    expect(page.locator(".lone-board")).to_have_count(11)
    expect(boards).to_have_count(12)
    assert page.locator(".widget-slider").bounding_box()["width"] >= 200
    *given_no_size, sized = boards.evaluate_all(WIDTHS)
    assert min(given_no_size) >= (280 if viewport is DESKTOP else 230)  # A Tab has margins.
    assert sized == 222
    cell, row = (page.locator(each).nth(1).bounding_box() for each in (".jp-Cell", ".widget-hbox"))
    assert max(given_no_size) < cell["width"]
    assert row["x"] + row["width"] <= cell["x"] + cell["width"]
    assert boards.evaluate_all(SPILLS) == 0


def test_a_table_of_parts_has_one_bar_and_one_curtain(lab, new_page):
    page = new_page()
    lab.run(
        page,
        IMPORTS + 'game = new_game("lore", ["Red", "Blue"], seed=7)',
        "VBox([Hand(game, prompt=False), PromptBar(game)])",
    )
    expect(page.get_by_label("Prompt", exact=True)).to_have_count(1)
    hand, bar = (page.locator(".lore-widget").nth(place) for place in (0, 1))
    expect(hand.locator(".lit")).to_have_count(0)
    bar.locator(".curtain button").click()
    expect(hand.locator(".lit")).to_have_count(2)


@pytest.mark.slow
def test_links_made_in_the_page_reach_python_and_a_bad_value_is_put_right(lab, new_page):
    page = new_page(DESKTOP | {"height": 1600})
    lab.run(
        page,
        IMPORTS,
        """stepper, step, said = Stepper(game, boards=[]), IntText(), Label()
jslink((step, "value"), (stepper, "step"))
dlink((stepper, "step"), (said, "value"), "Python has step {}".format)
VBox([step, said, stepper])""",
    )
    box = page.locator(".widget-text input")
    for typed, kept in (("2", "2"), ("99", "2")):
        box.fill(typed)
        box.press("Enter")
        expect(page.get_by_text(f"Python has step {kept}")).to_be_visible()
        expect(page.get_by_text(f"Move {kept} of")).to_be_visible()
        expect(box).to_have_value(kept)


@pytest.mark.slow
def test_a_table_takes_a_game_of_another_kind(lab, new_page):
    page = new_page()
    lab.run(page, IMPORTS + "table = Table(game, seat=0); table", "")
    expect(page.locator(".boards")).to_be_visible()
    run_cell(page, 1, 'table.game = new_game("missions-in-pavel", ["Ada", "Bo"], seed=1)')
    expect(page.get_by_role("log")).to_contain_text("Ada")
    expect(page.locator(".boards")).to_have_count(0)
    expect(page.get_by_text("could not be drawn")).to_have_count(0)


@pytest.mark.slow
def test_the_table_of_a_cell_that_is_run_again_stops_following_and_its_neighbour_goes_on(
    lab, new_page
):
    page = new_page(DESKTOP | {"height": 1600})
    lab.run(page, IMPORTS, "TimeOfDay(game)", "VBox([TimeOfDay(game), Log(game)])", "")
    expect(page.locator(".lone-board")).to_have_count(3)
    run_cell(page, 2, "Fields(game, prompt=False)")
    expect(page.locator(".lone-board")).to_have_count(2)
    run_cell(page, 3, "import asyncio; await asyncio.sleep(0.5)")
    run_cell(
        page,
        3,
        'print(len(game._followers), "follow")\n'
        'while game.state.time == "dawn": game.play(game.moves()[-1])',
    )
    expect(page.get_by_text("2 follow")).to_be_visible()
    expect(page.locator(".sky[data-time=day]")).to_have_count(2)


@pytest.mark.slow
def test_an_error_screen_clears_on_the_next_good_state(lab, new_page):
    page = new_page()
    broken = 'board._send({"method": "update", "state": {"hero": None}, "buffer_paths": []})'
    lab.run(page, IMPORTS + 'board = CharacterBoard(game, "Red"); board', "")
    expect(page.locator(".lone-board")).to_be_visible()
    run_cell(page, 1, broken)
    expect(page.get_by_text("This could not be drawn")).to_be_visible()
    run_cell(page, 1, 'board.player = "Blue"')
    expect(page.locator(".lone-board")).to_contain_text("Blue")


@pytest.mark.slow
def test_a_readers_bot_that_raises_shows_its_own_traceback(lab, new_page):
    page = new_page()
    lab.run(
        page,
        IMPORTS + "def mine(situation):\n    return next(iter([]))",
        "Table(game, bots={0: mine})",
    )
    expect(page.get_by_label("Prompt", exact=True)).to_contain_text(
        "The bot mine raised StopIteration"
    )
    expect(page.locator(".traceback")).to_contain_text("return next(iter([]))")


@pytest.mark.slow
def test_run_all_draws_every_widget_on_a_busy_machine(lab, new_page):
    shown = [
        "Table(game)",
        "Exercise(LESSONS[1].stages[0].exercise)",
        "DuelLab()",
        "Stepper(game)",
        "ScorePad(game)",
        "Hand(game)",
    ]
    for _ in range(2):
        page = new_page(DESKTOP | {"height": 5000})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        lab.run(page, IMPORTS + "from lore_widgets.teaching.lessons import LESSONS", *shown)
        expect(page.locator(".lore-widget .root:has(button)")).to_have_count(
            len(shown), timeout=120_000
        )
        expect(page.get_by_text("could not be drawn")).to_have_count(0)
        page.close()
