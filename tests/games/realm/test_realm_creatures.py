import pytest

from lore_widgets.games.realm.terms import USURPER
from tests.games.realm.scene import Scene, meet, reveal


def test_the_basilisk_turns_its_victim_to_stone_and_joins_the_usurpers():
    scene = reveal("Basilisk", roll=1)
    assert (scene["Erec"].status, scene.where("Erec")) == ("petrified", "Field")
    assert scene["Basilisk"].side == USURPER


def test_the_bear_follows_its_quarry_attacking_at_the_next_turn_and_after_each_action():
    scene = reveal("Bear").do("move", "Road")
    assert scene.where("Bear") == "Road"
    assert scene.turn("Erec", roll=1)["Erec"].wounds == 1
    assert scene.do("labor", against=1)["Erec"].wounds == 2
    assert scene.turn("Erec", roll=2)["Erec"].wounds == 2


def test_the_bear_follows_a_quarry_who_is_taken_hostage():
    scene = reveal("Bear").put("Field", "Melagant").hold("Melagant", "Erec")
    assert scene.turn("Melagant").do("move", "Road").where("Bear") == "Road"
    assert scene.do("release", "Erec").turn("Erec", roll=1)["Erec"].wounds == 1


def test_no_beast_attacks_the_invisible():
    scene = reveal("Bear", roll=1, scene=Scene().set("Erec", invisible=True))
    assert scene.turn("Erec", roll=1)["Erec"].wounds == 0
    assert scene.do("appear").do("labor", against=1)["Erec"].wounds == 1


@pytest.mark.parametrize(("prey", "boons"), [("Bear", 1), ("Ghost", 3), ("Wolves", 1)])
def test_a_bounty_goes_to_the_victor(prey, boons):
    scene = Scene().put("Road", "Erec", prey).set(prey, helpers=0).put("Field", "Kay")
    scene.put("Far", "Bors").turn("Erec").do("attack", prey, roll=2, against=-1)
    assert scene["Erec"].boons == boons


def test_a_stag_is_hunted_for_provisions():
    assert meet("Erec", "Stag").do("attack", "Stag", 2, -1).loyals.provisions > 6


def test_the_boar_retreats_only_when_wounded():
    assert meet("Erec", "Boar").do("attack", "Boar").asked == "Activation"
    assert meet("Erec", "Boar").do("attack", "Boar", roll=1).asked == "Send"


@pytest.mark.parametrize(("verb", "gains"), [("take-boon", (1, 6)), ("take-provisions", (0, 8))])
def test_the_boar_is_worth_a_boon_or_two_provisions(verb, gains):
    scene = meet("Erec", "Boar").do("attack", "Boar", 2, -1).do(verb)
    assert (scene["Erec"].boons, scene.loyals.provisions) == gains


def test_the_dragon_goes_to_the_next_usurpers_hand():
    assert reveal("Dragon", scene=Scene(players=4)).hand(1) == ["Dragon"]
    assert reveal("Dragon", "Tarquine", scene=Scene(players=4)).hand(3) == ["Dragon"]


def test_the_dragon_seeks_the_hidden_but_never_quests_or_assists():
    scene = meet("Dragon", "Arthur", "Tarquine", space="Wood")
    assert not scene.offered("quest")
    assert not scene.turn("Tarquine").offered("assist")
    keen = Scene(("Dragon", "quest", 4)).put("Wood", "Dragon", "Arthur").turn("Arthur")
    assert keen.sum("hide") == "Hide 2 against Quest 4"


def test_the_dragon_takes_ladies_and_maidens_hostage():
    assert reveal("Dragon", "Guinevere", roll=1)["Dragon"].hostages
    scene = Scene().put("Road", "Dragon", "Erec").put("Field", "Kay").put("Far", "Bors")
    scene.site("Road").maidens = 1
    scene.turn("Dragon").do("seize").turn("Erec").do("attack", "Dragon", roll=1)
    assert (scene["Dragon"].companions, scene["Dragon"].wounds) == (0, 1)


@pytest.mark.parametrize(("name", "grazes"), [("Dragon", 3), ("Taulurd", 2), ("Taulus", 2)])
def test_the_huge_take_more_grazes(name, grazes):
    scene = Scene()
    assert not scene.state.is_hurt(scene.set(name, wounds=grazes)[name])
    assert scene.state.is_hurt(scene.set(name, wounds=grazes + 1)[name])


def test_the_ghost_stays_put_and_frightens_off_those_it_wounds():
    scene = reveal("Ghost").turn("Ghost")
    assert not scene.offered("move")
    assert scene.do("attack", "Erec", roll=1).do("send", "Road").where("Erec") == "Road"


@pytest.mark.parametrize(
    ("space", "mired"), [("The Lake", True), ("Shore", True), ("Field", False)]
)
def test_a_giant_defends_badly_by_the_lake(space, mired):
    assert ("Mire" in meet("Erec", "Taulurd", space=space).sum("attack", "Taulurd")) == mired


def test_giants_are_known_enemies_and_taulus_comes_by_quest():
    assert (Scene()["Taulurd"].revealed, Scene()["Taulus"].status) == (True, "unmet")
    assert reveal("Taulus").in_deck("Taulus", USURPER)


def test_the_succubus_chooses_to_wound_or_to_charm():
    scene = meet("Succubus", "Erec")
    assert (
        scene.sum("drain", "Erec") == scene.sum("charm", "Erec") == "Charm 2 against Discipline 2"
    )
    assert (scene.do("drain", "Erec", roll=1)["Erec"].wounds, scene["Erec"].charms) == (1, 0)


def test_tom_thumb_is_lucky_safe_from_giants_and_killed_by_one_wound():
    scene = meet("Taulurd", "Tom Thumb", "Black Knight")
    assert (scene["Tom Thumb"].boons, scene.offered("attack")) == (3, [])
    scene.turn("Black Knight").do("attack", "Tom Thumb", roll=1)
    assert scene["Tom Thumb"].status == "dead"


def test_tom_thumb_travels_only_by_hitching_rides_while_active():
    scene = meet("Tom Thumb", "Erec")
    assert not scene.offered("move")
    scene.turn("Erec", holding=["Tom Thumb"]).do("move", "Road").do("ride")
    assert scene.where("Tom Thumb") == "Road"
    assert scene.turn("Erec").do("move", "Far").asked == "Activation"


def test_tom_thumb_may_be_left_out():
    assert Scene(tom_thumb=False)["Tom Thumb"].status == "left out"


def test_the_unicorn_takes_every_attack_on_an_allied_lady():
    scene = meet("Mordred", "Guinevere", "Unicorn")
    assert not scene.offered("capture")
    scene.do("attack", "Guinevere").do("stand", roll=1)
    assert (scene["Unicorn"].wounds, scene["Guinevere"].standing) == (1, True)


def test_the_wolves_join_the_usurpers_four_strong():
    scene = reveal("Wolves", roll=-2)
    assert (scene["Wolves"].helpers, scene.in_deck("Wolves", USURPER)) == (4, True)


def test_no_lady_of_either_side_is_taken_hostage_beside_the_unicorn():
    assert not meet("Erec", "Vivien", "Unicorn").offered("attack")
    scene = meet("Tarquine", "Guinevere", "Unicorn").do("attack", "Guinevere").do("stand", roll=1)
    assert (scene["Unicorn"].wounds, scene["Guinevere"].standing) == (1, True)


def test_an_invisible_unicorn_takes_no_attack_but_still_prevents_a_capture():
    scene = Scene().put("Field", "Tarquine", "Taulurd", "Guinevere", "Unicorn")
    assert not scene.set("Unicorn", invisible=True).turn("Tarquine").offered("attack")
    assert scene.turn("Taulurd").sum("attack", "Guinevere") == "Guinevere cannot survive it"


def test_the_succubuss_kiss_is_an_attack():
    guarded = meet("Succubus", "Guinevere", "Unicorn", "Vivien").do("assist", "Vivien")
    guarded.do("drain", "Guinevere").do("stand", roll=1)
    assert (guarded["Guinevere"].wounds, guarded["Unicorn"].wounds) == (0, 1)
    alone = meet("Succubus", "Guinevere").do("drain", "Guinevere").do("stand", roll=1)
    assert (alone["Guinevere"].wounds, alone["Guinevere"].standing) == (1, True)
    missed = Scene().put("Field", "Succubus", "Erec").set("Erec", asleep=True).turn("Succubus")
    assert not missed.do("drain", "Erec")["Erec"].asleep


def test_the_dragon_may_capture_a_lady_as_his_action():
    scene = meet("Dragon", "Elaine").do("capture", "Elaine").do("stand", roll=1)
    assert scene["Elaine"].captor == scene["Dragon"].id


@pytest.mark.parametrize("beast", ["Stag", "Boar"])
def test_a_beast_that_tarquine_wounds_retreats_once_and_in_its_own_way(beast):
    scene = Scene().put("Road", "Tarquine", beast).put("Field", "Kay").turn("Tarquine")
    scene.do("attack", beast, roll=1)
    assert (scene.where(beast), scene.asked) == ("Far", "Activation")


def test_the_ghost_holds_no_fear_for_gawain():
    scene = meet("Ghost", "Gawain").do("attack", "Gawain", roll=1)
    assert (scene.where("Gawain"), scene["Gawain"].dreads) == ("Field", ())


def test_spoils_are_logged_as_what_was_really_gained():
    scene = Scene().put("Field", "Erec", "Ghost").set("Erec", boons=4).turn("Erec")
    assert scene.do("attack", "Ghost", 2, -1).told() == "Erec claims 1 boon."


def test_loyals_who_can_earn_no_boon_take_the_boars_provisions():
    scene = Scene(limits={"loyal_provisions": 0}).put("Field", "Erec", "Boar").turn("Erec")
    assert scene.do("attack", "Boar", 2, -1).loyals.provisions == 2
