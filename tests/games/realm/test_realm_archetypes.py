import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


def test_pendragons_muster_up_to_four_helpers_and_labor_only_with_them():
    scene = meet("Arthur")
    assert not scene.offered("labor")
    for _ in range(4):
        scene.turn("Arthur").do("muster")
    scene.turn("Arthur")
    assert (scene["Arthur"].helpers, scene.offered("muster")) == (4, [])
    assert scene.sum("labor") == "Labor 2 + Helpers 2"


@pytest.mark.parametrize(("name", "bonus"), [("Arthur", 2), ("Erec", 1)])
def test_excalibur_is_worth_more_to_a_pendragon(name, bonus):
    scene = Scene().put("Field", name, "Tarquine").give(name, "Excalibur").turn(name)
    assert scene.sum("attack", "Tarquine") == f"Combat 2 + Excalibur {bonus} against Combat 2"


@pytest.mark.parametrize(
    ("name", "terms"),
    [("Erec", "Quest 2 + Companion 1"), ("Arthur", "Quest 2"), ("Cador", "Quest 2")],
)
def test_only_a_knight_gains_from_a_companion(name, terms):
    assert Scene().put("Wood", name).set(name, companions=1).turn(name).sum("quest") == terms


def test_a_knight_neither_hides_nor_musters_and_must_answer_a_challenge():
    scene = meet("Erec", "Melagant")
    assert scene.offered("hide") == scene.offered("muster") == []
    assert scene.do("attack", "Melagant", roll=1)["Melagant"].wounds == 1


def test_a_mount_gives_a_second_plain_step():
    scene = meet("Erec", space="Camelot").do("move", "Field").do("move", "Road")
    assert scene.state.turn.action
    assert not meet("Kay", space="Camelot").do("move", "Field").do("move", "Road").offered("move")


def test_a_noble_labors_only_with_helpers():
    assert not meet("Pellinore").offered("labor")
    assert meet("Cador").offered("labor")


@pytest.mark.parametrize(
    ("helper", "terms"), [("Cador", "Command 2 + Assist 1"), ("Erec", "Command 2")]
)
def test_nobles_may_assist_a_command(helper, terms):
    assert meet("Arthur", helper).do("assist", helper).sum("command") == terms


def test_helpers_fall_before_wounds_add_to_combat_and_hinder_hiding():
    scene = Scene().put("Field", "Erec", "Cheldrich").turn("Erec")
    assert scene.sum("attack", "Cheldrich") == "Combat 2 against Combat 2 + Helpers 1"
    assert scene.do("attack", "Cheldrich").sum("hide") == "Hide 2 − Helpers 1 against Quest 2"
    scene.do("stand", roll=2, against=-2)
    assert (scene["Cheldrich"].helpers, scene["Cheldrich"].wounds) == (0, 1)


def test_commoners_retreat_on_losing_a_helper():
    scene = meet("Tarquine", "Peasants").do("attack", "Peasants").do("stand", roll=2, against=-1)
    assert scene.game.to_act == LOYAL
    assert (scene.do("send", "Road").where("Peasants"), scene["Peasants"].helpers) == ("Road", 3)


@pytest.mark.parametrize(
    ("name", "foe", "side"), [("Peasants", "Black Knight", USURPER), ("Serfs", "Erec", LOYAL)]
)
def test_commoners_never_die_but_change_sides_with_four_new_helpers(name, foe, side):
    scene = Scene().put("Field", name, foe).set(name, helpers=1).turn(foe).do("attack", name)
    scene.do("stand", roll=2, against=-2)
    assert (scene[name].helpers, scene[name].wounds, scene.in_deck(name, side)) == (4, 0, True)


def test_a_hostile_is_safe_at_home():
    scene = Scene().put("Roman Empire", "Erec", "Lucius").turn("Erec")
    assert scene.offered("attack") == scene.offered("charm") == []
    assert scene.put("Cornwall", "Erec", "Lucius").turn("Erec").offered("attack") == ["Lucius"]


def test_a_hostile_is_only_suspect_until_he_enters_logres():
    scene = Scene().turn("Caledon")
    assert scene.where("Caledon") == "Pict Lands"
    assert not scene.do("move", "Wall")["Caledon"].revealed
    assert scene.do("move", "Peak")["Caledon"].revealed


def test_a_lady_neither_starts_nor_assists_a_fight():
    scene = meet("Guinevere", "Tarquine", "Erec")
    assert [scene.offered(verb) for verb in ("attack", "blast", "fireball")] == [[], [], []]
    scene.turn("Erec").do("assist", "Guinevere")
    assert scene.sum("attack", "Tarquine") == "Combat 2 against Combat 2"
    assert scene.sum("charm", "Tarquine") == "Charm 2 + Assist 1 against Discipline 2"


def test_a_lady_attacked_by_anyone_but_a_knight_perishes():
    scene = meet("Taulurd", "Guinevere")
    assert scene.odds("attack", "Guinevere")["chance"] == 1
    assert scene.do("attack", "Guinevere").do("stand", roll=-2)["Guinevere"].status == "dead"


def test_a_knights_hit_captures_a_lady_and_weakens_him():
    scene = meet("Tarquine", "Guinevere", "Erec").do("attack", "Guinevere").do("stand", roll=2)
    queen = scene["Guinevere"]
    assert (queen.captor, queen.wounds) == (scene["Tarquine"].id, 0)
    assert not scene.in_deck("Guinevere", LOYAL)
    assert scene.turn("Tarquine").sum("attack", "Erec") == "Combat 2 − Hostage 1 against Combat 2"
    assert scene.do("move", "Road").where("Guinevere") == "Road"
    assert scene.do("release", "Guinevere")["Guinevere"].standing


def test_the_example_of_tarquine_holding_guinevere():
    scene = Scene(("Tarquine", "powers", "tough: 1")).put("Field", "Gareth", "Tarquine")
    scene.hold("Tarquine", "Guinevere").turn("Gareth").do("attack", "Tarquine", roll=1)
    assert (scene["Guinevere"].wounds, scene["Tarquine"].wounds) == (1, 1)
    scene.turn("Gareth").do("attack", "Tarquine", roll=2)
    assert (scene["Guinevere"].wounds, scene["Tarquine"].wounds) == (2, 3)


def test_a_captors_death_frees_his_hostage_into_her_rescuers_hand():
    scene = Scene().put("Field", "Gareth", "Tarquine").hold("Tarquine", "Guinevere")
    scene.turn("Gareth").do("attack", "Tarquine", roll=2, against=-1)
    assert (scene["Tarquine"].status, scene.hand(0)) == ("dead", ["Guinevere"])


def test_beasts_have_no_courtly_actions_and_ignore_terrain():
    scene = Scene().put("Wood", "Wolves", "Erec", "Tarquine").turn("Wolves")
    assert not any(map(scene.offered, ("charm", "quest", "command", "labor")))
    assert scene.do("move", "Field").do("move", "Peak").where("Wolves") == "Peak"
    assert not scene.put("Peak", "Tarquine").turn("Tarquine").offered("assist")


@pytest.mark.parametrize("beast", ["Bear", "Boar", "Wolves", "Dragon", "Basilisk"])
def test_an_aggressive_beast_attacks_whoever_reveals_it(beast):
    assert reveal(beast, roll=1)["Erec"].wounds > 0


@pytest.mark.parametrize("stag", ["Stag", "White Stag"])
def test_a_skittish_beast_never_attacks_and_retreats_to_an_empty_space(stag):
    scene = reveal(stag, roll=2).put("Road", "Kay").put("Shore", "Bors")
    assert scene["Erec"].wounds == 0
    scene.turn("Erec").do("attack", stag, roll=1)
    assert (scene.game.to_act, scene.offered("send")) == (USURPER, ["Camelot", "Wood", "Peak"])


def test_with_no_empty_space_a_skittish_beast_takes_the_least_crowded():
    scene = Scene().put("Road", "Erec", "Stag").put("Field", "Kay", "Bors").put("Far", "Gareth")
    assert scene.turn("Erec").do("attack", "Stag").where("Stag") == "Far"


def test_legendary_characters_take_no_helpers_and_no_companion():
    scene = Scene().put("Field", "Taulurd")
    scene.site("Field").maidens = 1
    assert scene.turn("Taulurd").offered("muster") == scene.offered("romance") == []


def test_the_fay_start_apart_and_swap_decks_at_every_shuffle():
    scene = reveal("Mab")
    assert (scene["Nimue"].side, scene["Mab"].side) == (USURPER, LOYAL)
    assert scene.where("Mab") == "Enchanted Forest"
    assert (scene.end_chapter()["Nimue"].side, scene["Mab"].side) == (LOYAL, USURPER)


def test_nimues_shuffle_brings_mab_into_the_deck_that_she_leaves_and_she_may_still_move():
    scene = Scene().turn("Nimue").do("shuffle")
    assert (scene["Nimue"].side, scene["Mab"].side, scene.state.chapter) == (LOYAL, USURPER, 2)
    assert scene.do("move", "Shore").asked == "PlayCard"
    assert scene.game.to_act == LOYAL


def test_a_fay_keeps_to_her_domain_and_crosses_it_freely():
    scene = meet("Mab", space="Enchanted Forest").do("move", "Wood")
    assert scene.offered("move") == ["Enchanted Forest"]
    assert meet("Nimue", space="Shore").offered("move") == ["The Lake"]


@pytest.mark.parametrize(("fay", "favourite"), [("Nimue", "Arthur"), ("Mab", "Morgan")])
def test_a_fay_never_harms_her_favourite_and_can_make_them_whole(fay, favourite):
    scene = Scene().put("Shore", fay, favourite).set(favourite, wounds=2, charms=2).turn(fay)
    assert scene[fay].side != scene[favourite].side
    assert scene.offered("attack") == scene.offered("charm") == []
    assert (scene.do("bless", favourite)[favourite].wounds, scene[favourite].charms) == (0, 0)


def test_a_fay_swaps_stacks_of_quest_chips_within_her_domain_but_not_at_the_lake():
    scene = Scene()
    scene.site("The Fens").chips = scene.site("The Lake").chips = 3
    assert not scene.turn("Nimue").offered("swap")
    assert scene.do("move", "Shore").offered("swap") == ["The Fens"]
    scene.do("swap", "The Fens")
    assert (scene.site("Shore").chips, scene.site("The Fens").chips) == (3, 0)


def test_a_fay_moves_others_to_and_from_her_feature():
    scene = Scene().put("The Fens", "Erec").put("Field", "Kay").turn("Nimue")
    assert scene.offered("spirit") == ["Erec"]
    assert scene.do("spirit", "Erec").where("Erec") == "The Lake"
    assert scene.turn("Nimue").do("spirit", "Erec").offered("send") == ["Shore", "The Fens"]


def test_a_traitor_is_safe_until_a_hostile_act_reveals_him():
    scene = Scene().put("Field", "Erec", "Tarquine", "Boar", revealed=False).turn("Erec")
    assert scene.offered("attack") == ["Boar"]
    assert not scene.turn("Tarquine").do("attack", "Boar")["Tarquine"].revealed
    assert "Tarquine" in scene.turn("Tarquine").do("charm", "Erec").turn("Erec").offered("attack")


def test_a_traitor_may_declare_himself():
    scene = Scene().put("Field", "Tarquine", revealed=False).turn("Tarquine").do("declare")
    assert (scene["Tarquine"].revealed, scene.state.turn.action) == (True, True)
