from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from lore_widgets import LoreError
from lore_widgets.games.lorcana.decks.catalogue import read_cards
from lore_widgets.games.lorcana.decks.lists import read_list
from lore_widgets.games.lorcana.decks.practice import Practice
from lore_widgets.games.lorcana.decks.report import report_on
from tests.games.lorcana_decks.invented import CARD_FILE, LEGAL

KNOWN = read_cards(CARD_FILE, "allCards.json")


def check(text, format="core"):
    return report_on(read_list(text, KNOWN), format)


@pytest.mark.parametrize(
    ("extra", "problem"),
    [
        ("", None),
        ("1 xylophone", "The deck has 5 copies of Xylophone. The limit is 4."),
        ("1 Fox - Red Runner", "The deck has 3 inks (Amber, Ruby, Steel). The limit is 2."),
        ("1 Twin - Of Two Minds", "The deck has 3 inks (Amber, Ruby, Steel). The limit is 2."),
        ("99 Gosling - One of Many", None),
        ("200 Ant - Worker", None),
        ("3 Odd Boot", "The deck has 3 copies of Odd Boot. The limit is 2."),
        ("2 Crown", "The deck has 2 copies of Crown. The limit is 1."),
        ("1 Cursed Bell", "Cursed Bell is banned in Core Constructed."),
        ("1 Cracked Orb", "Cracked Orb is banned in Core Constructed."),
        ("1 Crwn", 'Line 16: unknown card "Crwn". Did you mean Crown?'),
        (
            "1 Shade - Henchman",
            "Shade - Henchman is a scenario card, which no player's deck may hold.",
        ),
    ],
)
def test_constructed(extra, problem):
    report = check(f"{LEGAL}\n{extra}")
    assert (report.legal, report.problems) == (not problem, [problem] if problem else [])


def test_infinity_has_the_shorter_ban_list():
    report = check(f"{LEGAL}\n1 Cursed Bell\n1 Cracked Orb", "infinity")
    assert report.problems == ["Cursed Bell is banned in Infinity Constructed."]


@pytest.mark.parametrize(("format", "fewest"), [("core", 60), ("sealed", 40), ("draft", 35)])
def test_the_smallest_deck(format, fewest):
    assert check(f"{fewest} Ant - Worker", format).legal
    assert f"needs at least {fewest}" in check(f"{fewest - 1} Ant - Worker", format).problems[0]


@pytest.mark.parametrize("format", ["sealed", "draft"])
def test_limited_formats_take_any_inks_and_copies(format):
    assert check(f"{LEGAL}\n9 Fox - Red Runner\n1 Cursed Bell", format).legal


def test_the_curve_and_the_inkable_share():
    report = check(LEGAL)
    curve = [(step.cost, step.inkable, step.uninkable) for step in report.curve]
    assert curve == [(1, 4, 4), (2, 24, 4), (3, 8, 0), (4, 8, 0), (5, 8, 0)]
    assert report.inkable_share == Fraction(52, 60)


def test_the_odds_are_those_of_counting_every_hand():
    report = check("2 Crown\n5 Smith - Tin Beater\n9 Xylophone")
    deck = "CC" + "S" * 5 + "X" * 9
    hands = list(combinations(deck, 7))
    inkable = Counter(7 - hand.count("S") for hand in hands)
    assert report.inkable_in_hand == [Fraction(inkable[n], len(hands)) for n in range(8)]
    crown = next(row for row in report.cards if row.name == "Crown")
    assert crown.in_hand == Fraction(sum("C" in hand for hand in hands), len(hands))
    redraws = list(combinations("CC" + "X" * 7, 7))
    second_chance = Fraction(sum("C" in hand for hand in redraws), len(redraws))
    assert crown.after_altering == crown.in_hand + (1 - crown.in_hand) * second_chance


def test_a_deck_smaller_than_a_hand_is_all_drawn():
    report = check("3 Crown")
    assert report.cards[0].in_hand == report.inkable_in_hand[3] == 1


def test_a_practice_hand_is_altered_once_from_the_top_of_the_deck():
    deck = read_list(LEGAL, KNOWN)
    practice = Practice(deck, Random(1))
    hand, top = practice.hand.copy(), practice.deck[-2:]
    practice.alter([0, 6])
    assert practice.hand == [top[1], *hand[1:6], top[0]]
    with pytest.raises(LoreError, match="only once"):
        practice.alter([1])
    practice.draw()
    assert (len(practice.hand), Counter(practice.hand + practice.deck)) == (8, deck.cards)
