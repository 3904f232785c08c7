import gzip
import io
import json
import re
import zipfile

import pytest

from lore_widgets import LoreError
from lore_widgets.games.lorcana.decks.catalogue import LARGEST_CARD_FILE, open_cards, read_cards
from lore_widgets.games.lorcana.decks.lists import list_text, read_list
from tests.games.lorcana_decks.invented import CARD_FILE, CARDS, LEGAL, card, pixelborn

KNOWN = read_cards(CARD_FILE, "allCards.json")
MILO, ZOE = "Mend-It Milo, Jr. - Roof Patcher", "Zoë O'Dell - Café Owner"


def counts(text):
    deck = read_list(text, KNOWN)
    assert deck.unknown == []
    return {card.full_name: copies for card, copies in deck.cards.items()}


def zipped(**files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in files.items():
            writer.writestr(f"{name}.json", data)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("line", "name", "copies"),
    [
        (f"3 {MILO}", MILO, 3),
        (f"3x {MILO} *E*", MILO, 3),
        (f"  3 X\t{MILO}  # the best", MILO, 3),
        (f"- 3× {MILO} // the best", MILO, 3),
        (f"{MILO} x3", MILO, 3),
        (f"{MILO} (3)", MILO, 3),
        (f"3 {MILO} (1)", MILO, 3),
        (f"{MILO} (112)", MILO, 1),
        (f"3 {MILO} (ABC) 12", MILO, 3),
        (f'"3","{MILO}"', MILO, 3),
        (f'"{MILO}",3', MILO, 3),
        ("3 Mend-It Milo, Jr., Roof Patcher", MILO, 3),
        ("3 Zoë O’Dell – Café Owner", ZOE, 3),
        ("3 zoe odell cafe owner", ZOE, 3),
        (f"3 {ZOE}".encode().decode("cp1252"), ZOE, 3),
        ("3 77 Geese", "77 Geese", 3),
        ("77 Geese", "77 Geese", 1),
        ("77 Geese x3", "77 Geese", 3),
        ("\x1b[31m3 Xylo\u200bphone\x1b[0m", "Xylophone", 3),
        ("3 Xylophone", "Xylophone", 3),
        ("3xXylophone", "Xylophone", 3),
        ("1 Xylophone\r\n0 Crown\r\n2 XYLOPHONE", "Xylophone", 3),
    ],
)
def test_every_spelling_of_a_line(line, name, copies):
    assert counts(line) == {name: copies}


def test_headings_pass_in_silence_and_any_other_skipped_line_is_noted():
    deck = read_list(f"My best brew\n\nCharacters (60)\n{LEGAL}\nTotal: 60 cards", KNOWN)
    assert (deck.count, deck.unknown) == (60, [])
    assert deck.skipped == ['Line 1 was skipped, as it names no card: "My best brew".']


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_saved_on_windows(encoding):
    assert counts(list_text(LEGAL.encode(encoding), "deck.txt")) == counts(LEGAL)


def test_a_pixelborn_code_even_wrapped_and_unpadded():
    code = pixelborn(LEGAL)
    wrapped = f"# Mine\n{code[:70]}\n{code[70:].rstrip('=')}\n"
    assert counts(code) == counts(wrapped) == counts(LEGAL)


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("Smiht - Gold Beter", "Smith - Gold Beater"),
        ("Juggler", "Juggler - Show-Off"),
        ("Qq", None),
    ],
)
def test_an_unknown_card_gets_the_nearest_name_and_is_never_taken_for_it(typed, nearest):
    deck = read_list(f"1 Crown\n2 {typed}", KNOWN)
    [unknown] = deck.unknown
    assert (unknown.line, unknown.name, unknown.nearest) == (2, typed, nearest)
    assert (deck.count, deck.cards.total()) == (3, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("# nothing\nDear diary", "names no cards"),
        ("4 Crown\n4", "line 2 has a number but no card"),
        ("-4 Crown", "cannot have -4 copies"),
        ("99999999999 Crown", "over 500 cards"),
        ("4 Crown " * 99, "line 1 is too long"),
        ("#" * 70_000, "over 64 kB"),
        ("\x01\x02", "not a text file"),
        ('{"cards": []}', "is JSON, not a deck list"),
        (pixelborn(LEGAL)[:61], "Pixelborn code that is cut short at card 2"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(LoreError, match=cause):
        read_list(text, KNOWN)


def test_a_card_file_may_be_packed_or_a_bare_list():
    forms = (zipped(cards=CARD_FILE), gzip.compress(CARD_FILE), json.dumps(CARDS).encode("utf-16"))
    for data in (*forms, KNOWN.to_bytes()):
        assert read_cards(data, "cards").cards == KNOWN.cards


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (CARD_FILE[:999], "is cut short"),
        (CARD_FILE.replace(b":", b";", 1), "is damaged"),
        (LEGAL.encode(), "it is not JSON"),
        (b"<html>Not found</html>", "it is a web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'{"sets": {}}', 'no list of "cards"'),
        (b'{"cards": []}', "has 0 cards"),
        (b"[" * 9_999, "is damaged"),
        (json.dumps([card("A"), card("B", cost="two")]).encode(), "card 2 is wrong"),
        (zipped(a=b"", b=b""), "zip of 2 JSON files"),
        (zipped(cards=CARD_FILE)[:999], "damaged or cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_card_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(LoreError, match=re.escape(cause)):
        read_cards(data, "cards.json")


def test_numbers_that_another_program_wrote_as_text_or_with_a_point():
    cards = read_cards(json.dumps([card("A", cost="3"), card("B", cost=4.0)]).encode(), "cards")
    assert [each.cost for each in cards.cards] == [3, 4]


def test_a_card_file_that_is_too_big_or_missing(tmp_path):
    with pytest.raises(LoreError, match="over 32 MB"):
        read_cards(gzip.compress(bytes(LARGEST_CARD_FILE + 9), 1), "cards.json")
    with pytest.raises(LoreError, match="No such file"):
        open_cards(tmp_path / "cards.json")


@pytest.mark.parametrize("lines", ["Jug", "0 Smiht - Gold Beter", "Sideboard\nMain deck // final"])
def test_a_heading_or_a_line_of_no_copies_adds_no_card(lines):
    assert counts(f"{lines}\n{LEGAL}") == counts(LEGAL)
