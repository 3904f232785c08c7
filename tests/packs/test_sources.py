import shutil

import pytest

from lore_widgets import LoreError, load_game, new_game
from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.sources import open_pack
from tests.packs.helpers import BUILT_IN, FIXTURES, MONSTERS, VERSION_1, opened, problems


def test_version_1_is_read():
    pack = open_pack(RULES, VERSION_1)
    assert not any(row.stand_in for row in pack.rows.values())
    assert [(m.name, m.day, m.red, m.aura) for m in pack.monsters] == [
        ("Imp", 1, 4, "night"),
        ("Ogre", 2, 9, None),
        ("Titan", 3, 14, "day"),
    ]
    assert pack.fields[0].abilities == ("Grit", "Luck")
    assert [str(slot.requirement) for slot in pack.action_slots] == ["1 Renown", "3 gems", "None"]
    assert pack.monster_die == ("red", "red", "green", "blue")
    assert pack.limits.second_aura_price == 5


@pytest.mark.parametrize("file", ["version-1.xlsx", "version-1.ods"])
def test_a_workbook_that_libreoffice_saved_is_the_same_pack(file):
    def printed(source):
        rows = open_pack(RULES, source).rows.values()
        return [row.cells() | {"emblem": ""} for row in rows]

    assert printed(FIXTURES / file) == printed(VERSION_1)


def test_a_pack_of_a_later_version_says_so():
    with pytest.raises(LoreError, match=r"newer Lore Widgets \(format 2"):
        opened(read_me='"Lore Widgets pack, format 2"', monsters=MONSTERS)


def test_a_save_carries_its_pack(tmp_path):
    folder = shutil.copytree(VERSION_1, tmp_path / "pack")
    game = new_game("lore", ["Red", "Blue"], seed=1, pack=str(folder))
    game.save(tmp_path / "game.json")
    shutil.rmtree(folder)
    loaded = load_game(tmp_path / "game.json")
    assert loaded.view(0) == game.view(0)
    assert loaded.state.pack.tables == open_pack(RULES, VERSION_1).tables


@pytest.mark.parametrize(
    "saved",
    [
        MONSTERS.replace("'", "’").replace(",3,", ",3.0,"),
        MONSTERS.replace("night", " NIGHT").replace("Relic", "RELIC").replace("name,", "Name,"),
        MONSTERS.replace("7,,5", "7,none,5") + ",,,,,,,,\n",
    ],
)
def test_cells_are_read_as_people_type_them(saved):
    assert opened(monsters=saved).pack.tables == opened(monsters=MONSTERS).pack.tables


def test_lists_are_read_as_people_type_them():
    quests = "name,reward,steps,points\nErrand,do nothing,Lore > event then DUEL and quest;,5"
    assert opened(quests=quests).pack.quests[0].steps == ("lore", "event", "duel", "quest")


@pytest.mark.parametrize("name", ["MONSTERS", "Monster", "My pack - monsters", "mine-monsters"])
def test_a_sheet_is_known_by_its_name(name):
    pack, notes = opened(**{name: MONSTERS})
    assert (pack.monsters[1].name, notes) == ("Cave Troll", [])


def test_a_sheet_with_any_other_name_is_known_by_its_headings():
    pack, notes = opened(Sheet1=MONSTERS, shopping="name\nmilk")
    assert (pack.monsters[1].name, pack.lore[0].stand_in) == ("Cave Troll", True)
    assert [str(note) for note in notes] == [
        "Sheet1.csv: Read as the monsters sheet, going by its headings.",
        "shopping.csv: Not a sheet of a pack: ignored.",
    ]


def test_all_problems_are_reported_at_once_where_the_author_sees_them():
    monsters = "My monsters\n\n" + MONSTERS.replace("Cave Troll,2", "\nCave Troll,4")
    assert problems(
        relics="name,reward\nOrb,gain 1 gem\nRod,gain 1 gem",
        monsters=monsters.replace("lose 1 Renown", "lose 1 renwon").replace("night", "nihgt"),
        treasure_die="reward\ntake a Treasure Hunt",
    )[:-1] == [
        "monsters, row 4, column aura: nihgt: did you mean night?",
        "monsters, row 6, column day: 4: expected a whole number from 1 to 3.",
        "monsters, row 6, column penalty: renwon: did you mean renown?",
        "relics, row 1, column points: This column is missing.",
    ]


def test_a_near_miss_is_never_silently_ignored():
    assert problems(monsters=MONSTERS.replace("aura", "auar"), relcis="nmae\nOrb") == [
        "relcis.csv: Did you mean relics?",
        "monsters, row 1, column aura: auar: did you mean aura?",
    ]


def test_two_sheets_for_one_deck_are_ambiguous():
    assert problems(monsters=MONSTERS, old=MONSTERS) == [
        "monsters: Both monsters.csv and old.csv hold this sheet. Keep one of them."
    ]


def test_a_file_with_no_cards_is_not_taken_for_the_built_in_pack():
    with pytest.raises(LoreError, match="No cards were found"):
        opened(scores="player,total\nRed,40")


def test_tables_give_the_same_pack_again():
    for pack in (BUILT_IN, open_pack(RULES, VERSION_1)):
        assert open_pack(RULES, pack.tables).tables == pack.tables


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (7, "is not a pack"),
        ("", "is not a pack"),
        ("a\0b", "Cannot open"),
        ({"monsters": "all"}, "not the tables of a pack"),
        ({"monsters": [{"name": ["Imp"]}]}, "not the tables of a pack"),
        ({"lore": [{"name": "Tale"}] * 2000}, "over 1000 rows"),
        ({"lore": [{"name": "Tale"}] * 990}, "fill it out, it has over 1000 rows"),
        ({"lore": [{str(n): "x"} for n in range(500)]}, "over 256 columns"),
        ({"lore": [{"name": "x" * 5000}]}, "over 60 characters"),
        ({"action slots": [{"slot": "1"}] * 7}, "at most 6"),
        ({"actions": [{"action": "lore", "copies": 1}]}, "Too few to fill"),
    ],
)
def test_what_is_not_a_pack_is_refused(source, cause):
    with pytest.raises(LoreError, match=cause):
        new_game("lore", ["Red", "Blue"], pack=source)
