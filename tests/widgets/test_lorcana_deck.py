import base64
import gzip

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games.lorcana.decks import import_decks
from lore_widgets.widgets import LorcanaDeck
from tests.games.lorcana_decks.invented import CARD_FILE, LEGAL, pixelborn, write_files

JUGGLER = "Juggler - Show-Off"


def send(widget, request, **args):
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg({"id": "1", "name": request, "args": args}, [])
    return replies[0]


def upload(widget, request, data):
    packed = base64.b64encode(gzip.compress(data)).decode()
    return send(widget, request, name="upload", data=packed)


@pytest.fixture
def widget(tmp_path):
    cards, deck = write_files(tmp_path)
    return LorcanaDeck(deck, cards=cards)


def test_the_starter_decks_are_legal_and_need_no_card_file():
    widget = LorcanaDeck()
    assert widget.report is None
    assert len(widget.deck["starters"]) == 2
    for name in widget.deck["starters"]:
        send(widget, "deck.starter", name=name)
        assert (widget.report["count"], widget.report["problems"]) == (60, [])
    kept = send(widget, "deck.to_keep", name="Copy")["result"]
    game = new_game("lorcana", ["Ada"], pack=kept["tables"], options={"decks": ["Copy"]})
    assert all(card["stand_in"] for card in game.view(0)["sides"][0]["hand"])


def test_a_bad_upload_names_its_cause_and_loses_nothing(widget):
    assert "cut short" in upload(widget, "deck.load_cards", CARD_FILE[:500])["error"]
    assert "is JSON, not a deck list" in upload(widget, "deck.open", CARD_FILE)["error"]
    assert "over 64 kB" in upload(widget, "deck.open", b"4 Crown\n" * 9_000)["error"]
    assert widget.report["legal"]


def test_the_suggested_names_mend_a_code(widget):
    send(widget, "deck.check", text=pixelborn(LEGAL.replace("Xylo", "Zylo")), format="core")
    assert "Did you mean Xylophone?" in send(widget, "deck.to_keep", name="Mine")["error"]
    send(widget, "deck.mend")
    assert widget.deck["text"] == LEGAL


def test_text_that_is_not_understood_is_marked_and_keywords_are_not(widget):
    send(widget, "deck.check", text=f"1 {JUGGLER}\n1 Look Out!", format="core")
    faces = widget.deck["faces"]
    assert [(each["name"], each["manual"]) for each in faces[JUGGLER]["abilities"]] == [
        ("", False),
        ("HEY, LOOK!", True),
    ]
    assert faces["Look Out!"]["song"]
    assert faces["Look Out!"]["automatic"]


def test_a_game_from_a_card_file_and_a_list(tmp_path):
    pack = import_decks(*write_files(tmp_path))
    game = new_game("lorcana", ["Ada", "Bo"], pack=pack, options={"decks": ["mine", "Iron Tide"]})
    game.play(game.moves()[0])
    mine = game.view(0)["sides"][0]
    assert (mine["deck"], mine["hand_size"]) == (53, 7)
    assert all(f"4 {card['full_name']}" in LEGAL for card in mine["hand"])
    with pytest.raises(LoreError, match=r"mine cannot be played\. Line 1: unknown card"):
        import_decks(*write_files(tmp_path, "60 Nothing"))


def test_real_cards_wait_for_a_card_file_but_a_misspelt_stand_in_does_not():
    widget = LorcanaDeck()
    send(widget, "deck.starter", name="Iron Tide")
    send(widget, "deck.check", text=widget.deck["text"].replace("e", "ee", 1), format="core")
    assert "Did you mean" in widget.report["problems"][0]
    send(widget, "deck.check", text=LEGAL, format="core")
    assert (widget.report, widget.deck["needs_cards"]) == (None, True)
    upload(widget, "deck.load_cards", CARD_FILE)
    assert (widget.report["legal"], widget.deck["needs_cards"]) == (True, False)
