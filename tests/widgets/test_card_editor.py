import base64

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games import rules_of
from lore_widgets.packs.export import csv_files
from lore_widgets.services.pack_files import NamedFile, PackFiles
from lore_widgets.widgets import CardEditor
from tests.packs.helpers import BUILT_IN, MONSTERS, VERSION_1


@pytest.fixture
def editor():
    return CardEditor(VERSION_1)


def ask(editor, request, /, **arguments):
    return editor._service.answer(request, arguments)


def upload(editor, name, data):
    return ask(editor, "upload", files=[{"name": name, "data": base64.b64encode(data).decode()}])


def changed(editor, sheet, index, **cells):
    return {"sheet": sheet, "index": index, "cells": editor.pack.tables[sheet][index] | cells}


def test_a_kept_change_reaches_the_trait_but_not_a_running_game(editor):
    game = new_game("lore", ["Red", "Blue"], pack=editor.pack)
    seen = []
    editor.observe(lambda change: seen.append(change.new.monsters[0].red), "pack")
    ask(editor, "put", **changed(editor, "monsters", 0, red="12"))
    ask(editor, "undo")
    assert seen == [12, 4]
    assert game.state.pack.monsters[0].red == 4


def test_a_preview_draws_the_card_and_changes_nothing(editor):
    preview = ask(editor, "preview", **changed(editor, "monsters", 0, reward="GAIN 9 gem"))
    assert (preview["face"]["reward"]["text"], preview["faults"]) == ("Gain 9 gems", {})
    assert editor.pack.monsters[0].reward.text != "gain 9 gems"


def test_a_preview_shows_how_english_was_understood_and_the_pack_keeps_the_wording(editor):
    change = changed(editor, "monsters", 0, reward="Collect two gems or a Relic.")
    reading = ask(editor, "preview", **change)["readings"]["reward"]
    assert (reading["understood"], reading["suggestions"]) == ("gain 2 gems or take a Relic", [])
    ask(editor, "put", **change)
    assert editor.pack.tables["monsters"][0]["reward"] == "gain 2 gems or take a Relic"


def test_a_co_op_card_is_shown_to_act_on_the_rival(editor):
    cells = {"name": "Gift", "kind": "co-op", "when": "On your turn.", "effect": "Gain a gem."}
    readings = ask(editor, "preview", sheet="events", index=0, cells=cells)["readings"]
    assert readings["effect"]["understood"] == "have that rival gain 1 gem"


@pytest.mark.parametrize(
    ("heading", "kept"),
    [("effect", "Say 'boo' [twice]."), ("requires", "Say 'boo' [twice]: gain 1 gem")],
)
def test_words_that_are_not_understood_can_be_kept_by_hand(editor, heading, kept):
    cells = {"name": "Boo", "kind": "situation", "effect": "gain 1 gem"}
    cells[heading] = "Say “boo” [twice]."
    reading = ask(editor, "preview", sheet="events", index=0, cells=cells)["readings"][heading]
    ask(editor, "put", sheet="events", index=0, cells=cells | reading["by_hand"])
    assert (reading["understood"], editor.pack.events[0].effect.words) == ("", kept)


def test_a_preview_says_what_is_wrong_here_and_what_it_breaks_elsewhere(editor):
    here = ask(editor, "preview", **changed(editor, "monsters", 1, penalty="lose 1 renwon"))
    assert (here["face"], here["faults"]) == (None, {"penalty": "renwon: did you mean renown?"})
    there = ask(editor, "preview", **changed(editor, "limits", 0, **{"highest renown": "3"}))
    assert "Cedar starts above 3" in there["elsewhere"][0]


def test_a_change_that_would_spoil_the_pack_is_refused(editor):
    before = editor.pack
    assert ask(editor, "put", **changed(editor, "monsters", 0, day="9"))["problems"]
    assert upload(editor, "monsters.csv", MONSTERS.replace("Relic", "Rellic").encode())["problems"]
    assert editor.pack is before


def test_every_deck_starts_a_new_card_that_can_be_kept():
    editor = CardEditor()
    for sheet in [sheet for sheet in editor.packs["sheets"] if sheet["cards"]]:
        name, index = sheet["name"], len(sheet["rows"])
        kept = ask(editor, "put", sheet=name, index=index, cells=sheet["blank"])["kept"]
        assert kept["tables"][name][index]["name"] == "New card"


def test_the_fields_follow_an_ability_that_is_renamed_or_removed(editor):
    ask(editor, "put", **changed(editor, "abilities", 0, name="Pluck"))
    assert editor.pack.fields[0].abilities == ("Pluck", "Luck")
    ask(editor, "put", sheet="abilities", index=1, cells=None)
    assert editor.pack.fields[0].abilities == ("Pluck",)


def test_the_stand_ins_can_be_taken_out_of_a_deck():
    editor = CardEditor()
    ask(editor, "put", **changed(editor, "abilities", 0, name="Pluck"))
    ask(editor, "drop_stand_ins", sheet="abilities")
    assert [card.name for card in editor.pack.abilities] == ["Pluck"]
    assert {name for field in editor.pack.fields for name in field.abilities} == {"Pluck"}


@pytest.mark.parametrize("form", ["xlsx", "zip"])
def test_a_download_can_be_uploaded(editor, form):
    file, other = ask(editor, "download", form=form), CardEditor()
    kept = upload(other, file.name, file.data)["kept"]
    assert (kept["name"], kept["tables"]) == ("My cards", editor.pack.tables)
    assert kept["rewards"][0] == {
        "name": "The Miser",
        "points": 4,
        "most": "gems",
        "stand_in": False,
    }


def test_the_browsers_pack_is_resumed_and_can_be_put_away(editor):
    other = CardEditor()
    ask(other, "resume", name="Box", tables=editor.pack.tables)
    assert (other.packs["name"], other.pack.tables) == ("Box", editor.pack.tables)
    assert ask(other, "reset")["kept"] is None
    assert other.pack is BUILT_IN


@pytest.mark.parametrize(
    ("request_name", "arguments", "cause"),
    [
        ("resume", {"name": "", "tables": str(VERSION_1)}, "malformed"),
        ("put", {"sheet": "monsters", "index": -1, "cells": None}, "no longer in the pack"),
        ("put", {"sheet": "monstres", "index": 0, "cells": None}, "did you mean monsters"),
        ("put", {"sheet": "lore", "index": 0, "cells": {"name": " "}}, "Fill in the row"),
        ("upload", {"files": []}, "malformed"),
    ],
)
def test_a_bad_request_is_refused(editor, request_name, arguments, cause):
    with pytest.raises(LoreError, match=cause):
        ask(editor, request_name, **arguments)


def test_one_decks_file_leaves_the_owners_other_decks(editor):
    before = editor.pack.tables
    kept = upload(editor, "monsters.csv", MONSTERS.encode())["kept"]
    assert [card.name for card in editor.pack.monsters] == ["Fée's Imp", "Cave Troll", "Wyrm"]
    assert kept["tables"] | {"monsters": []} == before | {"monsters": []}
    assert kept["name"] == "My cards"


def test_stand_in_fields_follow_a_second_file_of_abilities():
    editor, ability = CardEditor(), BUILT_IN.tables["abilities"][0]
    for name in ("Pluck", "Luck"):
        rows = [ability.keys(), (ability | {"name": name}).values()]
        text = "\n".join("\t".join(row) for row in rows)
        assert upload(editor, "abilities.tsv", text.encode())["problems"] == []
    assert {name for field in editor.pack.fields for name in field.abilities} == {"Luck"}


def test_a_row_is_not_written_over_another_that_has_taken_its_place(editor):
    second = editor.pack.tables["monsters"][1]
    ask(editor, "put", sheet="monsters", index=0, cells=None)
    with pytest.raises(LoreError, match="another tab"):
        ask(editor, "put", sheet="monsters", index=1, cells=second, found=second)
    assert ask(editor, "put", sheet="monsters", index=0, cells=second, found=second)["kept"]


def test_one_sheet_of_corrections_leaves_the_others():
    tables = rules_of("arthurs-realm").built_in_pack().tables
    own = tables | {
        "characters": [tables["characters"][0] | {"emblem": "crown"}, *tables["characters"][1:]]
    }
    die = csv_files(rules_of("arthurs-realm").built_in_pack())["die.csv"]
    kept = PackFiles().upload("arthurs-realm", [NamedFile("die.csv", die)], own, "Mine")["kept"]
    assert (kept["name"], kept["tables"]["characters"][0]["emblem"]) == ("Mine", "crown")
