"""The reference's text. The page's tests ask it questions."""

import re

import pytest

from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.services.reference import book_of


def pages(tables=None):
    return {
        rule["title"]: " ".join(re.sub(r"<.*?>", "", rule["html"]).split())
        for rule in book_of(pack_from(tables))["rules"]
    }


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Abilities", "at most 6 Abilities, one for each slot on your board. Stand-in:"),
        ("Traits", "ends at 10. Stand-in:"),
        ("Renown", "ends at 15. Stand-in:"),
        ("The Action row", "2 Renown, 2 gems, 1 gem, free. Stand-in:"),
        ("Monster Quests", "Our ruling: Only a win completes it"),
    ],
)
def test_what_the_rulebook_does_not_give_is_marked(title, words):
    assert words in pages()[title]


def test_the_figures_are_those_of_the_pack_in_use():
    book = pages({"limits": [{"ability slots": "1", "second aura price": "5"}]})
    assert "at most 1 Ability, one for each slot on your board. The pack" in book["Abilities"]
    assert "pay 5 gems" in book["The Merchant"]
    assert "Stand-in" in book["The Action row"]


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("The Action row", "even after your own refill"),
        ("Relics", "After the game's last turn, everyone may still discard Relics"),
        ("The Event phase", "where your turn began decides"),
        ("Duels", "Nobody fights twice in one turn"),
    ],
    ids=["p9", "p12", "p18", "p19"],
)
def test_it_states_the_rulings_of_the_latest_revision(title, words):
    assert words in pages()[title].partition("Our ruling:")[2]
