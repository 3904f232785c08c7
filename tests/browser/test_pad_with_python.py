"""The score pad where there is a kernel: in the app under Voila, and in a notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.app_server import AppServer
from tests.browser.harness import PHONE
from tests.browser.pad_player import Thumb, score_a_typical_game


@pytest.mark.slow
def test_a_typical_game_takes_at_most_70_taps_in_voila(new_page, app):
    page = new_page(PHONE)
    page.goto(f"{app.url}/#/score")
    score_a_typical_game(Thumb(page))

    stranger = Thumb(new_page(PHONE))
    stranger.page.goto(f"{app.url}/#/score")
    stranger.click("History")
    expect(stranger.pad).to_contain_text("Every game you score is kept here")


@pytest.mark.slow
def test_entry_goes_on_through_a_server_restart(new_page, tmp_path):
    thumb = Thumb(new_page(PHONE))
    with AppServer(tmp_path) as app:
        thumb.page.goto(f"{app.url}/#/score")
        thumb.tap("Start scoring", 2)
        app.stop()
        thumb.tap(1)
        with thumb.page.expect_navigation(wait_until="commit", timeout=120_000):
            app.start()  # The page reloads by itself.
        expect(thumb.pad.locator("thead b")).to_have_text(["14", "7"])


@pytest.mark.slow
def test_in_a_notebook_the_traits_follow_the_taps(new_page, lab):
    page = new_page({"width": 1100, "height": 2000})
    lab.run(
        page,
        "import ipywidgets\n"
        "from lore_widgets import ScorePad\n"
        "from lore_widgets.games.lore import Reward, Tally\n"
        "def watched(pad):\n"
        "    label = ipywidgets.Label()\n"
        "    pad.observe(lambda c: setattr(label, 'value', f'Python: {c.new.totals}'), 'result')\n"
        "    display(pad, label)\n"
        "    return pad",
        "empty = watched(ScorePad())",
        "hunter = Reward('The Hunter', 5, most='monsters')\n"
        "filled = watched(ScorePad([Tally('Ana', monsters=[4]), Tally('Ben')], rewards=[hunter]))\n"
        "again = ipywidgets.Button(description='Refill')\n"
        "again.on_click(lambda _: filled.fill([Tally('Cleo', other=2), Tally('Dev')]))\n"
        "again",
    )
    empty, filled = Thumb(page, 0), Thumb(page, 1)
    empty.click("Start scoring", 2)
    expect(page.get_by_text("Python: {'Red': 14, 'Blue': 0}")).to_be_visible()

    filled.cell("Ben", "Monsters").click()
    page.keyboard.type("3+3\n")
    expect(page.get_by_text("Python: {'Ana': 4, 'Ben': 11}")).to_be_visible()
    page.get_by_role("button", name="Refill").click()
    expect(filled.pad.locator("thead b")).to_have_text(["2", "0"])
    filled.click(1)
    expect(page.get_by_text("Python: {'Cleo': 9, 'Dev': 0}")).to_be_visible()
    expect(empty.pad.locator("thead b")).to_have_text(["14", "0"])


@pytest.mark.slow
def test_rules_set_from_python_before_a_sheet_is_begun_apply_to_it(new_page, lab):
    page = new_page({"width": 1100, "height": 2000})
    lab.run(
        page,
        "import ipywidgets\nfrom lore_widgets import ScorePad\npad = ScorePad()\npad",
        "from lore_widgets.games.lore import Reward\n"
        "give = ipywidgets.Button(description='Give')\n"
        "give.on_click(lambda _: setattr(pad, 'rewards', [Reward('Mine', 9, most='lore')]))\n"
        "give",
    )
    thumb = Thumb(page)
    thumb.button("Start scoring").wait_for()
    page.get_by_role("button", name="Give").click()
    expect(thumb.pad).to_contain_text("Mine")
    thumb.click("Start scoring", 1, "Rewards", "Reveal the winner")
    assert thumb.ranking() == [("Red", 16), ("Blue", 0)]
