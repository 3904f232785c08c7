"""A second tap or key never acts on what the first one brought up."""

import random

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.teaching import play
from tests.browser.app_steps import open_save
from tests.browser.harness import DESKTOP, PHONE
from tests.browser.player import PROMPT, enter, version
from tests.browser.slips import Requests, centre_of, double_tap, in_a_blink


def game_offering(name, verb, then):
    """The first position of some random games in which a move with that verb leads to `then`."""
    for seed in range(50):
        game, choose = new_game(name, ["Ada", "Bo"], seed=seed), random.Random(seed).choice
        while not game.result:
            for move in (each for each in game.moves() if each.verb == verb):
                (after := game.copy()).play(move)
                if then(game, after):
                    return game
            game.play(choose(game.moves()))
    raise AssertionError(verb)


def offers(game, verb):
    return verb in {move.verb for move in game.moves()}


def moved(page):
    before = version(page)
    return lambda: expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before)


@pytest.fixture
def phone(new_page):
    page = new_page(PHONE)
    return page, Requests(page)


def test_lorcana_shows_no_hand_and_ends_no_turn_by_a_double_tap(app, phone):
    page, requests = phone
    open_save(page, app, game_offering("lorcana", "end", lambda _, after: offers(after, "end")))
    ready, end = page.locator("[data-verb=ready]"), page.locator("[data-verb=end]")
    double_tap(ready, end.wait_for)
    assert requests.taken() == ["ready"]
    double_tap(end, ready.wait_for)
    assert requests.taken() == ["play"]
    expect(page.locator(".lorcana-hand .card:not(.back)")).to_have_count(0)


@pytest.mark.parametrize(
    ("verb", "then"),
    [
        ("end", lambda game, after: after.to_act != game.to_act and offers(after, "draw")),
        ("roll", lambda _, after: len(after.moves()) > 1 and after.view()["duel"]),
    ],
)
def test_a_double_tap_in_lore_is_one_move(app, phone, verb, then):
    page, requests = phone
    open_save(page, app, game_offering("lore", verb, then))
    double_tap(page.locator(f".dock [data-verb={verb}]"), moved(page))
    assert requests.taken() == ["play"]


def test_a_late_second_tap_on_a_slow_link_is_ignored_too(line, phone):
    page, requests = phone
    game = game_offering("lore", "end", lambda _, after: offers(after, "draw"))
    open_save(page, line, game)
    place, shown = centre_of(page.locator(".dock [data-verb=end]")), moved(page)
    with in_a_blink(page, 2000) as wait:
        line.hold()
        page.touchscreen.tap(*place)
        wait()
        line.release()
        shown()
        page.locator(".tap-shield").wait_for()
        page.touchscreen.tap(*place)
    assert requests.taken() == ["play"]


def test_every_tap_on_undo_counts_on_a_slow_link(line, phone):
    page, _ = phone
    game = game_offering("lorcana", "aside", lambda *_: True).without_past()
    for _ in range(3):
        game.play(next(move for move in game.moves() if move.verb == "aside"))
    open_save(page, line, game)
    page.locator("[data-verb=ready]").tap()
    expect(page.locator("[data-verb=keep]")).to_have_text("Replace 3 cards")
    place = centre_of(page.get_by_label("Undo"))
    line.hold()
    for _ in range(4):
        page.touchscreen.tap(*place)
    line.release()
    expect(page.locator("[data-verb=keep]")).to_have_text("Keep this hand")
    expect(page.get_by_label("Undo")).to_be_disabled()
    expect(page.get_by_role("alert").filter(has_text="undo")).to_have_count(0)


def test_a_second_tap_is_an_undo_even_if_the_button_has_moved(app, phone):
    page, requests = phone
    game = game_offering("lore", "skip", lambda *_: True).without_past()
    open_save(page, app, play(game, "Skip", "Stay"))
    undo = page.get_by_label("Undo")
    _, y = centre_of(undo)

    def has_moved():
        page.locator(".prompt [data-verb=stay]").wait_for()
        assert undo.bounding_box()["y"] + undo.bounding_box()["height"] < y

    double_tap(undo, has_moved)
    page.locator("[data-verb=skip]").wait_for()
    assert requests.taken() == ["undo", "undo"]


def test_taps_on_different_things_need_no_pause(app, phone):
    page, requests = phone
    open_save(page, app, game_offering("lore", "stay", lambda _, after: after.can_undo()))
    stay, undo = page.locator(".prompt [data-verb=stay]"), page.get_by_label("Undo")
    stay.click(trial=True)
    with in_a_blink(page, 0):
        for thing in (stay, undo, stay):
            shown = moved(page)
            thing.tap()
            shown()
    assert requests.taken() == ["play", "undo", "play"]


def test_no_number_of_enters_lifts_the_next_curtain(app, new_page):
    page = new_page(DESKTOP)
    requests = Requests(page)
    open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    enter(page.locator("[data-verb=ready]"))
    enter(page.locator(".scene [data-verb=keep]").first)
    expect(page.get_by_role("region", name="A private choice")).to_be_focused()
    for pause in (0, 400, 700):
        page.wait_for_timeout(pause)
        page.keyboard.press("Enter")
    assert requests.taken() == ["ready", "play"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert requests.taken() == ["ready"]


def test_a_second_enter_makes_no_second_move(app, new_page):
    page = new_page(DESKTOP)
    requests = Requests(page)
    open_save(page, app, game_offering("lore", "end", lambda _, after: offers(after, "draw")))
    shown = moved(page)
    with in_a_blink(page, 400) as wait:
        enter(page.locator(".dock [data-verb=end]"))
        shown()
        expect(page.locator("[data-verb]:focus")).to_have_count(1)
        wait()
        page.keyboard.press("Enter")
    assert requests.taken() == ["play"]
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("moves", [["Skip"], ["Skip", "Stay"]])
def test_a_further_enter_on_undo_is_an_undo_or_nothing(app, new_page, moves):
    page = new_page(DESKTOP)
    requests = Requests(page)
    game = game_offering("lore", "skip", lambda *_: True).without_past()
    open_save(page, app, play(game, *moves))
    shown = moved(page)
    with in_a_blink(page, 200) as wait:
        enter(page.get_by_label("Undo"))
        shown()
        wait()
        page.keyboard.press("Enter")
    expect(page.get_by_label("Undo")).to_be_disabled()
    page.wait_for_timeout(700)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Undo")).to_be_focused()
    assert requests.taken() == ["undo"] * len(moves)


def test_a_game_begun_from_the_keyboard_opens_with_the_focus_on_its_curtain(app, new_page):
    page = new_page(DESKTOP)
    page.goto(f"{app.url}/#/play")
    enter(page.locator(".begin"))
    expect(page.locator(".curtain")).to_be_focused()


def test_the_curtains_button_moves_from_under_the_last_tap(app, phone):
    page, _ = phone
    open_save(page, app, new_game("lore", ["Ada", "Bo"], seed=1))
    ready = page.locator("[data-verb=ready]")
    x, y = centre_of(ready)
    ready.tap()
    quest = page.locator(".scene [data-verb=keep]").first
    there = f"position: fixed; z-index: 1; left: 50%; top: {y}px; translate: -50% -50%"
    quest.evaluate("(quest, style) => quest.style = style", there)
    assert centre_of(quest) == pytest.approx((x, y), abs=10)
    quest.tap()
    expect(ready).to_have_text("I am Bo: show me")
    assert abs(centre_of(ready)[1] - y) > 60
