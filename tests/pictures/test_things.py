"""Pictures of cards, scores, odds and tools, and the text on them."""

from random import Random

import pytest

from lore_widgets import LoreError
from lore_widgets.core.pictured import Pictured
from lore_widgets.games import rules_of
from lore_widgets.games.lorcana import tracker
from lore_widgets.games.lorcana.decks import stand_ins
from lore_widgets.games.lorcana.picture import deck_picture, tracker_picture
from lore_widgets.games.lorcana.services.deck_checker import DeckChecker
from lore_widgets.games.lorcana.services.match_tracker import MatchTracker
from lore_widgets.games.lore import Reward, Tally, duel_odds, score
from lore_widgets.games.lore.picture import lab_picture, pack_picture, sheet_picture
from lore_widgets.games.lore.services.duel_calculator import DuelCalculator
from lore_widgets.games.realm.picture import codex_picture
from lore_widgets.pictures import captioned
from lore_widgets.pictures.text import BODY, wrap
from tests.pictures.looking import HOSTILE, words_in


@pytest.mark.parametrize("name", ["lore", "missions-in-pavel", "lorcana", "arthurs-realm"])
def test_every_card_draws_itself_and_says_if_it_is_a_stand_in(name):
    decks = [each for each in vars(rules_of(name).built_in_pack()).values() if type(each) is tuple]
    cards = {card for deck in decks for card in deck if isinstance(card, Pictured)}
    assert len(cards) > 40
    for card in cards:
        picture = card.picture()
        assert card._repr_svg_() == picture.svg
        assert any("A stand-in" in line for line in words_in(picture)) == card.stand_in


def test_a_pavel_card_keeps_its_secrets():
    pack = rules_of("missions-in-pavel").built_in_pack()
    for card, secrets in (
        (pack.heroes[0], {"soul": "Sky"}),
        (pack.regular[0], {"easy": 1, "hard": 60}),
    ):
        assert type(card)(**vars(card) | secrets).picture().svg == card.picture().svg


def test_odds_are_exact():
    assert "22% (2/9)" in words_in(duel_odds((3, 5, 3), (4, 4, 5)).picture())
    assert "56% (5/9)" in words_in(lab_picture(DuelCalculator().snapshot))


def test_a_score_shows_its_working():
    tallies = [Tally(name, quests=[8, 5], lore_solo=n) for n, name in enumerate(HOSTILE)]
    words = words_in(score(tallies, [Reward("Scholar", 5, "lore")]).picture())
    assert {HOSTILE[0], "8 + 5", "5 × 7", "53 ★"} <= set(words)
    assert "Total" in words_in(sheet_picture(None))


def test_packs_show_a_few_cards():
    assert "*Goblin" in words_in(pack_picture(rules_of("lore").built_in_pack()))
    assert "*King Arthur" in words_in(codex_picture(rules_of("arthurs-realm").built_in_pack()))


def test_the_tracker_shows_lore_and_damage():
    match = tracker.Match.new(HOSTILE[:4], "quest", 1, Random(1))
    for entry in tracker.Lore(0, 7), tracker.Track(0, "character", "Owl", 3), tracker.Damage(1, 3):
        match.enter(entry)
    words = words_in(tracker_picture(MatchTracker(match).snapshot))
    assert {"7 of 20", "0 of 40", "Owl: 3 of 3, lethal"} <= set(words)
    assert words_in(tracker_picture(MatchTracker().snapshot))


@pytest.mark.parametrize("text", ["", "4 Nobody At All", *stand_ins.starters().values()], ids=len)
def test_a_deck_shows_its_curve(text):
    checker = DeckChecker()
    checker.check(text, "core")
    assert ("Cards by cost" in words_in(deck_picture(checker.report))) == bool(checker.report)


def test_a_caption_goes_above_its_picture():
    odds = duel_odds((3, 5, 3), (4, 4, 5)).picture()
    picture = captioned("Which?\x00\ud800", ["A. <b>\x0b\ufffe", "B. two\nlines"], odds)
    assert repr(picture) == f"Which?\nA. <b>\nB. two\nlines\n{odds.text}"
    assert {"Which?", "A. <b>", "Duel odds"} <= set(words_in(picture))


@pytest.mark.parametrize("text", [*HOSTILE, "a few short words " * 30, "漢" * 200], ids=len)
def test_wrapped_text_fits(text):
    lines = wrap(text, BODY, 100, most=4)
    assert 0 < len(lines) <= 4
    assert max(map(BODY.width, lines)) <= 101


def test_saving(tmp_path):
    picture = captioned("Zoë 🎲", [])
    picture.save(tmp_path / "a.svg")
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == picture.svg
    with pytest.raises(LoreError, match="Cannot save"):
        picture.save(tmp_path / "missing" / "a.svg")
