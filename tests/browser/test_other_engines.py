"""A short run in WebKit and in Firefox."""

import pytest

from lore_widgets import load_game
from tests.browser.other_engines import Phone, firefox, webkit

pytestmark = pytest.mark.slow

MOVES = 15


@pytest.fixture(params=[webkit, firefox])
def phone(request, tmp_path):
    with request.param(tmp_path) as browser:
        yield Phone(browser)


def version(phone):
    return int(phone.until(lambda: phone.first(".prompt").get_dom_attribute("data-version")))


def take_a_step(phone):
    """The first thing on offer in whatever is foremost."""
    phone.tap("dialog [data-verb]", ".dock [data-verb]", "[data-verb]")
    phone.until(lambda: not phone.all(".tap-shield:popover-open"))


def play_reload_and_download(phone, url, downloads):
    phone.browser.get(f"{url}/#/play")
    phone.first("input").send_keys("Zoë")
    phone.press("Begin")
    for _ in range(MOVES * 3):
        if version(phone) < MOVES:
            take_a_step(phone)
    phone.browser.refresh()
    played = version(phone)
    assert played >= MOVES

    phone.press("Menu")
    phone.browser.back()
    phone.until(lambda: not phone.all("dialog"))
    phone.press("Menu", "Download a save")
    save = phone.until(
        lambda: [each for each in downloads.glob("lore-*.json") if each.stat().st_size]
    )
    game = load_game(save[0])
    assert (game.players[0], len(game.history)) == ("Zoë", played)


def test_a_game_of_lore_is_played_reloaded_and_downloaded(app, phone, tmp_path):
    play_reload_and_download(phone, app.url, tmp_path)


def test_the_pad_scores_a_game_across_a_reload(app, phone):
    phone.browser.get(f"{app.url}/#/score")
    phone.first("input").send_keys("Ana")
    phone.browser.refresh()
    phone.press("Start scoring", 2, 1, "None", "None", 4, 4)
    phone.browser.refresh()
    phone.press("Rewards", "Without rewards")
    phone.first(".pad-ranking")
    shown = [each.get_property("textContent") for each in phone.all(".pad-who b, .pad-total")]
    assert shown == ["Ana", "22", "Blue", "7"]
