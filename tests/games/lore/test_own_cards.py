import pytest

from lore_widgets.games.lore.own_cards import DECK_EMBLEMS
from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.sources import open_pack
from tests.packs.helpers import BUILT_IN, MONSTERS, opened, problems

ABILITIES = "name,theme,price,boost\nGrit,duel,4,red\nGrit,duel,4,red\nLuck,passive,3,blue\n"
FIELDS = """name,field set,auras,reward,abilities
Mill,a,dawn,gain 1 gem,"GRIT; luck"
Moor,a,day,gain 1 gem,
Manor,a,night,gain 1 gem,
"""
HERO = "name,red,green,blue,renown,aura,second aura\nAsh,3,3,3,3,dawn,day\n"
QUEST = "name,reward,steps,points,monster,red\nErrand,do nothing,"
EVENT = "name,kind,effect,when,reward\nOmen,"


def own(pack):
    return [row.id for row in pack.rows.values() if not row.stand_in]


def test_a_sheet_is_the_whole_deck_and_only_the_rest_are_stand_ins():
    pack = opened(monsters=MONSTERS, relics="name,points,reward").pack
    assert own(pack) == ["monsters:0", "monsters:1", "monsters:2"]
    assert len(pack.monsters) == 3
    assert pack.tables | {"monsters": []} == BUILT_IN.tables | {"monsters": []}


def test_changing_a_stand_in_or_clearing_its_mark_makes_it_ones_own():
    first, second, third, *rest = BUILT_IN.tables["monsters"]
    rows = [
        first | {"points": "99"},
        second | {"stand in": ""},
        third | {"emblem": "forest"},
        *rest,
    ]
    assert own(open_pack(RULES, {"monsters": rows})) == ["monsters:0", "monsters:1"]


def test_a_deck_too_short_to_deal_is_topped_up():
    pack, notes = opened(monsters=MONSTERS.replace("Wyrm,3", "Wyrm,2"), characters=HERO)
    assert {(monster.day, monster.stand_in) for monster in pack.monsters} == {
        (1, False),
        (2, False),
        (3, True),
    }
    assert [hero.stand_in for hero in pack.characters] == [False, True, True, True]
    assert str(notes[0]) == "characters: Too few for a game, so it has 3 stand-ins as well."


def test_limits_that_are_left_out_are_the_built_in_ones():
    limits = opened(limits="second aura price\n7").pack.limits
    assert (limits.second_aura_price, limits.highest_trait) == (7, BUILT_IN.limits.highest_trait)


def test_action_slots_go_by_their_numbers():
    slots = opened(action_slots="slot,requirement\n2,Free\n1,2 gems").pack.action_slots
    assert [slot.requirement and slot.requirement.text for slot in slots] == ["2 gems", None]


def test_fields_list_abilities_in_any_case_and_a_name_covers_every_copy():
    pack, notes = opened(abilities=ABILITIES, fields=FIELDS)
    assert [card.name in pack.fields[0].abilities for card in pack.abilities] == [True] * 3
    assert notes == []


def test_ones_own_abilities_are_active_on_the_stand_in_fields():
    pack, (note,) = opened(abilities=ABILITIES)
    for letter in {field.field_set for field in pack.fields}:
        listed = [name for f in pack.fields if f.field_set == letter for name in f.abilities]
        assert sorted(listed) == ["Grit", "Luck"]
    assert all(field.stand_in for field in pack.fields)
    assert note.message.endswith("Grit, Luck.")


def test_a_card_without_a_picture_gets_one_that_is_bundled():
    known = BUILT_IN.monsters[0]
    named = MONSTERS.replace("Wyrm", known.name).replace("Cave Troll", "Dark Forest Thing")
    assert [monster.emblem for monster in opened(monsters=named).pack.monsters] == [
        DECK_EMBLEMS["monsters"],
        "forest",
        known.emblem,
    ]
    assert set(DECK_EMBLEMS.values()) <= set(BUILT_IN.emblems())


def test_an_unknown_picture_is_only_a_note():
    pack, (note,) = opened(lore="name,emblem\nTale,forrest")
    assert pack.lore[0].emblem == DECK_EMBLEMS["lore"]
    assert str(note) == "lore, row 2, column emblem: No such picture. forrest: did you mean forest?"


def test_a_later_field_set_may_be_unfinished():
    _, (note,) = opened(abilities=ABILITIES, fields=FIELDS + "Mine,b,day,gain 1 gem,")
    assert str(note).startswith("fields, row 5, column field set: Set b has 1 field")


@pytest.mark.parametrize(
    ("sheets", "problem"),
    [
        ({"characters": HERO + "ASH,3,3,3,3,dawn,day"}, "row 3, column name: ASH is on this sheet"),
        ({"characters": HERO.replace("Ash,3", "Ash,99")}, "column red: Ash starts above"),
        ({"quests": QUEST + "lore,5,the Wyrm,9"}, "column steps: A Monster Quest must end in a"),
        ({"quests": QUEST + "duel,5,,9"}, "column monster: Name the monster"),
        ({"quests": QUEST + "duel,5,the Wyrm,"}, "column red: Give the Wyrm its"),
        ({"quests": QUEST + "lore+" * 7 + ",5,,"}, "column steps: A Quest has at most 6"),
        ({"events": EVENT + "reaction,gain 1 gem,,"}, "column when: Say when"),
        ({"events": EVENT + "coop,gain 1 gem,in your duel,"}, "column when: Say when"),
        ({"events": EVENT + "situation,gain 1 gem,on your turn,"}, "column when: A situation is"),
        ({"events": EVENT + "situation,gain 1 gem,,gain 1 gem"}, "column reward: Only a merchant"),
        ({"events": EVENT + "situation,,,"}, 'write "do nothing"'),
        ({"abilities": ABILITIES + '"Hit, Run",duel,1,red'}, "row 5, column name: A field could"),
        ({"action_slots": "slot\n1\n1"}, "row 3, column slot: 1 is on this sheet twice"),
        ({"abilities": ABILITIES, "fields": FIELDS.replace("GRIT", "Gritt")}, "did you mean Grit?"),
        ({"abilities": ABILITIES, "fields": FIELDS.replace("Manor,a", "Manor,b")}, "Set a has 2"),
    ],
)
def test_a_slip_is_reported(sheets, problem):
    (found,) = problems(**sheets)
    assert problem in found
