"""Lorcana and its deck checker, by real clicks."""

import re

import pytest
from playwright.sync_api import expect

from lore_widgets import teaching
from lore_widgets.games.lorcana.decks import import_decks
from lore_widgets.games.lorcana.positions import InPlay, Laid, position
from tests.browser.app_steps import open_save, scrolls_sideways, sit
from tests.browser.harness import PHONE, serious_violations
from tests.browser.player import PROMPT, touch, version
from tests.games.lorcana.arena import GIANT, PLAIN, TOOL, action, arena, card
from tests.games.lorcana_decks.invented import CARD_FILE, LEGAL, SMITHS, WALKERS, write_files


def play(page, verb, target=None):
    """A move of the prompt bar, or one of a card's. No hand shows while the device is passed."""
    page.locator("[data-verb]").first.wait_for()
    if (ready := page.locator("[data-verb=ready]")).count():
        expect(page.locator(".lorcana-hand .card:not(.back)")).to_have_count(0)
        ready.click()
        expect(ready).to_have_count(0)
    if not target:
        return touch(page, page.locator(f".prompt [data-verb={verb}]").first)
    before = version(page)
    page.locator(f".lit[data-target^='{target}']").first.click()
    page.locator(f"dialog [data-verb={verb}]").click()
    return expect(page.locator(PROMPT)).not_to_have_attribute("data-version", before)


@pytest.mark.slow
def test_a_deck_is_checked_kept_and_played_to_the_end(app, new_page, tmp_path):
    page = new_page(PHONE)
    page.goto(f"{app.url}/#/lorcana/deck")
    cards, _ = write_files(tmp_path)
    cut = {"name": "cut.json", "mimeType": "application/json", "buffer": CARD_FILE[:500]}
    page.get_by_label("Load a card file").set_input_files(cut)
    expect(page.get_by_text("cut.json is cut short")).to_be_visible()
    page.get_by_label("Load a card file").set_input_files(cards)
    expect(page.get_by_text("cards from allCards.json")).to_be_visible()
    expect(page.get_by_text("Reading…")).to_have_count(0)  # Only then has the browser kept them.

    page.reload()
    verdict = page.get_by_role("region", name="Verdict")
    page.get_by_label("Deck list").fill(LEGAL.replace("Xylo", "<b>Xylo"))
    expect(verdict).to_contain_text('unknown card "<b>Xylophone". Did you mean Xylophone?')
    page.get_by_role("button", name="Use the suggested names").click()
    expect(verdict).to_contain_text("✓ Legal")

    practice = page.get_by_role("region", name="Practice")
    practice.get_by_role("button", name="Deal a hand").click()
    practice.locator("li button").first.click()
    practice.get_by_role("button", name="Put back 1").click()
    expect(practice.get_by_text("New", exact=True)).to_have_count(1)
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)

    page.get_by_label("Deck list").fill("20 Champion - Of Everything")
    expect(verdict).to_contain_text("20 cards")
    page.get_by_label("The deck's name").fill("Champions")
    page.get_by_role("button", name="Keep", exact=True).click()
    page.get_by_role("link", name="Play a game").click()
    for player in (1, 2):
        page.get_by_label(f"Player {player}'s deck").select_option("Champions")
    assert serious_violations(page) == []
    page.get_by_role("button", name="Begin").click()

    play(page, "start")
    play(page, "aside", "hand")
    expect(page.locator(".lorcana-hand")).to_contain_text("Set aside")
    for verb in ("keep", "keep", "cut"):
        play(page, verb)
    play(page, "ink", "hand")
    play(page, "play", "hand")
    expect(page.locator(".lorcana-near")).to_contain_text("Drying")
    assert serious_violations(page) == []
    assert not scrolls_sideways(page)
    for verb, target in (("end", None), ("end", None), ("quest", "card")):
        play(page, verb, target)
    ranking = page.get_by_role("list", name="Ranking").get_by_role("listitem")
    expect(ranking).to_have_text(["Redwinner20", "Blue0"])


@pytest.mark.slow
def test_a_crowded_table_fits_and_a_challenge_leaves_its_marks(app, new_page, tmp_path):
    crowd = [InPlay(name, exerted=True) for name in WALKERS[:3]]
    sides = {name: Laid(play=crowd, ink=9) for name in ("A" * 40, "Cleo", "Dmitri")}
    rows = import_decks(*write_files(tmp_path))["cards"]
    ada = Laid(hand=SMITHS * 2, play=SMITHS, ink=9)
    page = new_page(color_scheme="dark")
    open_save(page, app, position({"Ada": ada, **sides}, pack={"cards": rows}))
    play(page, "challenge", "card")
    expect(page.locator(".lorcana-far .lit")).to_have_count(9)
    play(page, "choose", "card")

    expect(page.locator(".lorcana-damage:visible")).to_have_text(["2", "2"])
    turned = page.locator(".lorcana-near [data-exerted=true] .card").bounding_box()
    assert turned["width"] > turned["height"]
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert serious_violations(page) == []


def test_a_hosted_quest_shows_each_player_only_their_own_hand(app, new_page):
    ada, bo = new_page(), new_page(PHONE)
    ada.goto(f"{app.url}/#/host/lorcana")
    ada.get_by_label("Illumineer's Quest").check()
    ada.get_by_role("button", name="Open the table").click()
    sit(ada, "Ada")
    bo.goto(ada.url)
    sit(bo, "Bo")
    ada.get_by_role("button", name="Start with 2 players").click()
    for page, name in ((ada, "Ada"), (bo, "Bo")):
        play(page, "keep")
        expect(page.locator(".lorcana-hand")).to_have_accessible_name(f"{name}'s hand")
    expect(bo.get_by_role("img", name=re.compile(r"villain \d+, of 40"))).to_be_visible()
    play(ada, "pass")
    expect(bo.locator(".prompt [data-verb=end]")).to_be_visible()


@pytest.mark.slow
def test_searching_naming_and_choosing_from_a_revealed_hand_on_a_phone(app, new_page):
    spell = action(
        "Search your deck for an item card, put it into your hand, then shuffle your deck. "
        "Name a card. Return all cards with that name from your discard to your hand. "
        "Chosen opponent reveals their hand and discards an item card of your choice."
    )
    deck = [card(f"Relic {number}", kind="item") for number in range(24)]
    game = arena({"hand": [spell], "deck": deck, "discard": [PLAIN]}, {"hand": [GIANT, TOOL]})
    page = new_page(PHONE)
    open_save(page, app, game)
    play(page, "play", "hand")
    play(page, "take", "shown:9")
    assert not scrolls_sideways(page)
    touch(page, page.get_by_role("button", name="Name Plain"))
    expect(page.get_by_role("region", name="Shown")).to_contain_text("Giant")
    play(page, "choose", "shown")
    expect(page.locator(".lorcana-hand .card")).to_contain_text(["Relic 17", "Plain"])
    expect(page.locator(".lorcana-latest")).to_have_text("Bo discards Tool.")


def test_a_card_says_that_it_has_lost_a_keyword(app, new_page):
    page, clip = new_page(), action("Chosen character loses Evasive this turn.")
    game = arena({"hand": [clip], "play": [card("Moth", "Evasive")]})
    open_save(page, app, teaching.play(game, "Play Spell"))
    expect(page.locator(".lorcana-piece")).to_contain_text("no Evasive")
