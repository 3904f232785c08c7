"""The single boards of Missions in Pavel, Lorcana and Arthur's Realm, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import touch

BOARDS = """
from ipywidgets import HBox, VBox
from lore_widgets import new_game, widgets

def show(name, verb, *boards):
    game = new_game(name, ["Ada", "Bo", "Cy"], seed=4)
    while verb not in [move.verb for move in game.moves()]:
        game.play(game.moves()[0])
    seat = game.to_act
    row = HBox([getattr(widgets, board)(game, seat=seat, prompt=False) for board in boards])
    display(VBox([row, widgets.PromptBar(game, seat=seat)]))

show("missions-in-pavel", "challenge", "PavelMission", "PavelHeroes", "PavelHand")
show("lorcana", "ink", "LorcanaRace", "LorcanaMat", "LorcanaHand")
show("arthurs-realm", "move", "RealmMap", "RealmKingdom", "RealmHand")
"""


@pytest.mark.slow
def test_a_move_on_one_part_of_each_game_shows_on_another(lab, new_page):
    page = new_page()
    lab.run(page, BOARDS)
    expect(page.locator(".lone-board")).to_have_count(12)
    expect(page.locator(".prompt")).to_have_count(3)
    pavel, lorcana, realm = page.locator(".widget-vbox").all()

    pavel.locator(".pavel-seat.lit").first.click()
    pavel.locator("dialog [data-verb=challenge]").click()
    expect(pavel.locator(".pavel-crier")).to_contain_text("challenges")

    lorcana.locator(".lorcana-hand [data-verb=ink]").first.click()
    lorcana.locator("dialog [data-verb=ink]").click()
    expect(lorcana.locator(".lorcana-mat")).to_contain_text("1/1 ink")

    space = realm.locator(".realm-space[data-verb=move]:not([aria-haspopup])").first
    destination = space.locator(".unseen").text_content().removeprefix("Move to ").split(",")[0]
    touch(realm, space)
    expect(realm.locator(".realm-active")).to_contain_text(destination)
