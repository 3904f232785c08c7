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
    assert scene.state.turn.actions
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


def test_a_hostile_at_home_is_safe_from_spells_arrows_and_beasts():
    scene = Scene().put("Wall", "Tristan").put("Pict Lands", "Merlin", "Caledon")
    assert not scene.turn("Tristan").offered("shoot")
    scene.turn("Merlin")
    assert not any(map(scene.offered, ("blast", "fireball", "fear", "sleep")))
    scene = reveal("Bear", "Caledon", roll=-2).put("Pict Lands", "Caledon")
    assert scene.turn("Caledon", roll=2)["Caledon"].helpers == 1


def test_a_crowd_takes_a_plural_verb():
    scene = meet("Serfs").do("labor")
    assert scene.told(2) == "Serfs labor. Serfs roll 4 (Labor 2 + Helpers 2): 4 provisions."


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


def test_a_traitor_is_safe_until_a_hostile_act_reveals_him():
    scene = Scene().put("Field", "Erec", "Tarquine", "Boar", revealed=False).turn("Erec")
    assert scene.offered("attack") == ["Boar"]
    assert not scene.turn("Tarquine").do("attack", "Boar")["Tarquine"].revealed
    assert "Tarquine" in scene.turn("Tarquine").do("charm", "Erec").turn("Erec").offered("attack")


def test_a_traitor_may_declare_himself():
    scene = Scene().put("Field", "Tarquine", revealed=False).turn("Tarquine").do("declare")
    assert (scene["Tarquine"].revealed, scene.state.turn.actions) == (True, 1)
