"""What real card files and deck exports hold, in invented files of the same shape."""

import json

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games.lorcana.decks.catalogue import read_cards
from lore_widgets.games.lorcana.decks.lists import read_list
from lore_widgets.games.lorcana.decks.playing import tables_of
from lore_widgets.games.lorcana.decks.report import report_on
from tests.games.lorcana_decks.invented import CARD_FILE, ability, card

KNOWN = read_cards(CARD_FILE, "allCards.json")


def allowed(name, color="Amber", core=None, **more):
    standings = {"Core": {"allowed": True} | (core or {}), "Infinity": {"allowed": True}}
    return card(name, color, allowedInFormats=standings, **more)


def listed(text, *cards, **metadata):
    """With 60 legal cards, from the file as a browser keeps it."""
    file = {"metadata": metadata, "cards": [allowed("Ant - Worker", maxCopiesInDeck=None), *cards]}
    kept = read_cards(json.dumps(file).encode(), "cards.json").to_bytes()
    return read_list(f"60 Ant - Worker\n{text}", read_cards(kept, "cards.json"))


def game_with(deck, format="core"):
    pack, options = tables_of({"Mine": deck}, format), {"decks": ["Mine", "Iron Tide"]}
    return new_game("lorcana", ["Ada", "Bo"], pack=pack, options=options)


@pytest.mark.parametrize(
    ("core", "verdict"),
    [
        ({}, None),
        ({"allowed": False}, "not allowed"),
        ({"allowed": False, "bannedSinceDate": "2025-01-01"}, "banned"),
        ({"allowedUntilDate": "2025-01-01"}, "not allowed"),
        ({"allowedUntilDate": "2999-01-01"}, None),
        ({"allowedUntilDate": "2020-01-01"}, None),
    ],
)
def test_the_card_file_says_which_formats_allow_a_card(core, verdict):
    deck = listed("1 Lamp", allowed("Lamp", core=core, allowedInTournamentsFromDate="2024-01-01"))
    report = report_on(deck, "core")
    assert report.problems == ([f"Lamp is {verdict} in Core Constructed."] if verdict else [])
    assert report.notes == []
    assert report_on(deck, "infinity").legal


def test_a_reprint_brings_every_printing_back():
    ended_before_it_began = {"allowed": True, "allowedUntilDate": "2020-01-01"}
    reprint = allowed(
        "Lamp", core=ended_before_it_began, setCode="9", allowedInTournamentsFromDate="2020-06-01"
    )
    printings = allowed("Lamp", core={"allowed": False}), reprint
    assert report_on(listed("1 Lamp", *printings), "core").legal
    assert report_on(listed("1 Lamp", *printings[::-1]), "core").legal


def test_an_old_card_file_is_said_to_be_old():
    assert "not checked" in report_on(listed("1 Lamp", card("Lamp")), "core").notes[0]
    assert report_on(listed("1 Lamp", card("Lamp")), "draft").notes == []
    assert "on 2024-05-06" in report_on(listed("", generatedOn="2024-05-06T01:02"), "core").notes[0]


def test_a_card_can_lift_the_ink_limit_for_a_classification():
    lift = ability(
        "SWARM", "You can have other Bee characters in your deck regardless of ink type."
    )
    cards = [
        allowed("Queen - Of Bees", "Steel", subtypes=["Bee"], abilities=[lift]),
        allowed("Drone - Red", "Ruby", subtypes=["Bee"]),
        allowed("Drone - Green", "Emerald", subtypes=["Bee"]),
        allowed("Wasp - Red", "Ruby"),
    ]
    bees = "1 Drone - Red\n1 Drone - Green\n"
    lists = [bees, f"{bees}1 Queen - Of Bees", f"{bees}1 Queen - Of Bees\n1 Wasp - Red"]
    assert [report_on(listed(text, *cards), "core").legal for text in lists] == [False, True, False]


def test_a_game_says_that_it_starts_with_an_illegal_deck():
    deck = listed("5 Lamp", allowed("Lamp", core={"allowed": False}))
    assert [entry["text"] for entry in game_with(deck).log()] == [
        "Ada plays Mine, which is not legal in Core Constructed. "
        "Lamp is not allowed in Core Constructed. It has 1 more problem."
    ]
    assert game_with(deck, "sealed").log() == game_with(listed("")).log() == []


def test_cards_in_another_language_are_played_with_manual_text():
    hum = card("Fredon", "Acier", type="Action", subtypes=["Chanson"], effects=["Sifflez."])
    fox = card("Fuchs - Flink", "Rubin-Stahl", type="Charakter")
    inn = card("Posada - Vieja", type="Lugar", moveCost=1)
    deck = listed("1 Fredon\n1 Fuchs - Flink\n1 Posada - Vieja", hum, fox, inn)
    assert report_on(deck, "core").inks == ["Amber", "Ruby", "Steel"]
    cards = game_with(deck).pack.decks["Mine"][-3:]
    assert [(each.type, each.song, each.automatic) for each in cards] == [
        ("action", True, False),
        ("character", False, True),
        ("location", False, True),
    ]


@pytest.mark.parametrize(("field", "value"), [("cost", -1), ("strength", -1), ("lore", 100)])
def test_an_unreadable_number_spoils_only_its_own_card(field, value):
    smudged = allowed("Moth - Smudged") | {field: value}
    assert game_with(listed("", smudged)).waiting
    deck = listed("1 Moth - Smudged", smudged)
    flaw = f"The card file has no readable {field} for Moth - Smudged."
    assert report_on(deck, "core").notes == [flaw]
    with pytest.raises(LoreError, match=flaw):
        game_with(deck)
    assert game_with(listed("1 Moth - Smudged", smudged, allowed("Moth - Smudged"))).waiting


def counts(text):
    deck = read_list(text, KNOWN)
    assert not deck.unknown
    return {each.full_name: copies for each, copies in deck.cards.items()}


def tabletop(*piles):
    piles = [{"ContainedObjects": [{"Nickname": name} for name in pile]} for pile in piles]
    return json.dumps({"ObjectStates": piles})


def test_a_tabletop_simulator_export_is_a_deck_list():
    text = tabletop(["Crown"], ["77 Geese", "Xylophone", "77 Geese"])
    assert counts(text) == {"77 Geese": 2, "Xylophone": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [(tabletop(["Crown"])[:-5], "cut short"), (tabletop([""]), "no deck"), (tabletop(), "no deck")],
)
def test_a_useless_tabletop_simulator_file_names_the_cause(text, cause):
    with pytest.raises(LoreError, match=cause):
        read_list(text, KNOWN)


@pytest.mark.parametrize("heading", ["Sideboard", "MAYBEBOARD (3):", "// Sideboard", "# Maybe"])
def test_a_sideboard_is_not_in_the_deck(heading):
    text = f"1 Crown\n{heading}\nItems\n2 Odd Boot\n1 Nothing\nMain deck\n3 Xylophone\nSB: 1 Crown"
    assert counts(text) == {"Crown": 1, "Xylophone": 3}
    assert "line 2 are not counted" in read_list(text, KNOWN).skipped[0]


@pytest.mark.parametrize("ending", ["(ABC #12)", "[#12]", "(ABC #12/204) # mine", "# a (good) one"])
def test_a_number_sign_in_brackets_begins_no_comment(ending):
    assert counts(f"2 Xylophone {ending}") == {"Xylophone": 2}
