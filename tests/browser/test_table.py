"""Lore at the app's table, by real clicks and keys."""

import json
import random

import pytest
from playwright.sync_api import expect

from lore_widgets import load_game
from tests.browser.harness import DESKTOP, PHONE, serious_violations
from tests.browser.player import PROMPT, play_to_the_end, take_a_move, touch, version


def set_up(page, app, names):
    page.goto(app.url)
    page.get_by_role("link", name="Play", exact=False).first.click()
    for number, name in enumerate(names, 1):
        if number > 2:
            page.get_by_role("button", name="Add a player").click()
        page.get_by_label(f"Player {number}'s name").fill(name)


def begin(page):
    page.get_by_role("button", name="Begin").click()
    page.locator(PROMPT).wait_for()


def reach_movement(page):
    clicks = random.Random(0)
    while not page.locator(".prompt [data-verb=stay]").count() or page.locator(".scene").count():
        take_a_move(page, clicks)


def saved_game(page, folder):
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a save").click()
    download.value.save_as(folder / "save.json")
    page.keyboard.press("Escape")
    return load_game(folder / "save.json")


def overflow(page):
    return page.evaluate(
        "[document.documentElement.scrollWidth - innerWidth,"
        " document.documentElement.scrollHeight - innerHeight]"
    )


def test_a_whole_game_to_the_final_score(app, new_page, tmp_path):
    page = new_page()
    set_up(page, app, ["Ada", "<b>x</b>"])
    begin(page)
    verbs = play_to_the_end(page, random.Random(1))
    assert {"keep", "move"} <= set(verbs)

    ranking = page.get_by_role("list", name="Ranking").get_by_role("listitem")
    expect(ranking).to_have_count(2)
    shown = {
        row.locator(".pad-who b").inner_text(): float(row.locator(".pad-total").inner_text())
        for row in ranking.all()
    }
    expect(page.get_by_role("table", name="<b>x</b>")).to_contain_text("Lore alone")
    assert serious_violations(page) == []
    page.get_by_role("button", name="See the table").click()
    assert overflow(page) == [0, 0]
    assert saved_game(page, tmp_path).result.totals == shown
    assert "<b>x</b>" in json.dumps(page.evaluate("({...localStorage})"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.slow
def test_four_players_fit_a_laptop_and_a_phone(app, new_page, scheme):
    page = new_page(DESKTOP, color_scheme=scheme)
    set_up(page, app, ["A" * 40, "Bram", "Cleo", "Dmitri"])
    assert serious_violations(page) == []
    begin(page)
    reach_movement(page)
    assert overflow(page) == [0, 0]
    assert serious_violations(page) == []

    page.set_viewport_size(PHONE)
    assert overflow(page)[0] == 0
    prompt = page.locator(PROMPT).bounding_box()
    assert prompt["y"] + prompt["height"] == pytest.approx(PHONE["height"], abs=1)
    sizes = page.locator(".table button:visible").evaluate_all(
        "all => all.map(b => [b.className, Math.min(b.offsetWidth, b.offsetHeight)])"
    )
    assert [button for button in sizes if button[1] < 44] == []


def test_setup_names_a_mistake_and_then_honours_every_choice(app, new_page, tmp_path):
    page = new_page(PHONE)
    set_up(page, app, ["Ada", "ada"])
    page.get_by_role("button", name="Player 2's character").click()
    page.get_by_role("button", name="The Wizard").click()
    page.get_by_role("button", name="Forgotten Temple").click()
    page.get_by_label("Mix the sets").check()
    page.get_by_role("button", name="Throne Room").click()
    page.get_by_text("Variants and house rules").click()
    page.get_by_label("Quests, Companions and Monsters").select_option("true")
    page.get_by_label("Leftover gems").select_option("5")
    page.get_by_role("button", name="Begin").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called ada")

    page.get_by_role("button", name="Dismiss").click()
    page.get_by_label("Player 2's name").fill("Bram")
    begin(page)
    state = saved_game(page, tmp_path)._state
    assert (state.names, state.heroes[1].character.name) == (("Ada", "Bram"), "The Wizard")
    assert (state.fields[0].name, state.fields[3].name) == ("Forgotten Temple", "Throne Room")
    assert (state.options.face_down, state.options.gems_per_point) == (True, 5)


def test_the_curtain_refusals_the_keyboard_and_undo(app, new_page):
    page = new_page()
    set_up(page, app, ["Ada", "Bram"])
    begin(page)
    expect(page.get_by_role("heading", name="Pass to Ada")).to_be_visible()
    expect(page.locator("[data-deck=quests]")).to_have_count(0)
    reach_movement(page)

    page.locator("[data-target='action:3']").click()
    expect(page.get_by_role("alert")).to_contain_text("after moving or staying")
    page.locator(".deck-board .card-spot").first.hover()
    expect(page.locator(".peek")).to_contain_text("stand-in")

    field, before = page.locator(".land[data-verb=move]").first, version(page)
    move = field.text_content()
    field.press("Enter")
    expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before)
    expect(page.locator("[data-verb]:focus")).to_have_count(1)

    touch(page, page.get_by_role("button", name="Undo"))
    expect(page.get_by_role("button", name=move)).to_be_visible()


def test_under_forced_colours_what_is_lit_or_chosen_still_shows(app, new_page):
    page = new_page()
    page.emulate_media(forced_colors="active")
    set_up(page, app, ["Ada", "Bram"])
    begin(page)
    reach_movement(page)
    expect(page.locator(".land.lit").first).not_to_have_css("box-shadow", "none")
    page.goto(f"{app.url}/#/lorcana/tracker")
    expect(page.get_by_role("button", name="Standard")).to_have_css("outline-style", "solid")
    expect(page.get_by_role("button", name="Pack Rush")).to_have_css("outline-style", "none")
