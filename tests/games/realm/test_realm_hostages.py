import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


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
    scene = Scene().put("Field", "Gareth", "Tarquine")
    scene.hold("Tarquine", "Guinevere").turn("Gareth").do("attack", "Tarquine").do("stand", roll=1)
    assert (scene["Guinevere"].wounds, scene["Tarquine"].wounds) == (1, 1)
    assert "2 wounds. Guinevere takes 1 wound. Tarquine takes 1 wound." in scene.told(3)
    scene.turn("Gareth").do("attack", "Tarquine").do("stand", roll=2)
    assert (scene["Guinevere"].wounds, scene["Tarquine"].wounds) == (2, 3)


def test_a_captors_death_frees_his_hostage_into_her_rescuers_hand():
    scene = Scene().put("Field", "Gareth", "Tarquine").hold("Tarquine", "Guinevere")
    scene.turn("Gareth").do("attack", "Tarquine").do("stand", roll=2, against=-1)
    assert (scene["Tarquine"].status, scene.hand(0)) == ("dead", ["Guinevere"])


def test_a_captor_lets_go_in_any_of_his_sides_turns():
    scene = Scene().put("Far", "Tarquine").put("Field", "Agravaine", "Kay")
    assert not scene.hold("Tarquine", "Guinevere").turn("Kay").offered("release")
    assert scene.turn("Agravaine").do("release", "Guinevere")["Guinevere"].standing
    assert (scene.where("Guinevere"), scene.state.turn.actions) == ("Far", 1)


def test_nobody_lets_go_for_a_captor_whose_card_a_teammate_holds():
    scene = Scene(players=4).put("Far", "Tarquine").put("Field", "Agravaine")
    scene.hold("Tarquine", "Guinevere").turn("Agravaine", holding=["Tarquine"])
    scene.state.hands[3].append(scene.state.hands[1].pop())
    assert not scene.do("labor").offered("release")


@pytest.mark.parametrize("holding", [["Tarquine"], []])
def test_a_captor_may_let_go_before_he_is_struck(holding):
    scene = Scene().put("Field", "Gareth", "Tarquine").hold("Tarquine", "Guinevere")
    scene.turn("Gareth", holding).do("attack", "Tarquine")
    assert scene.game.waiting == [USURPER]
    assert scene.sum("stand") == "Combat 2 against Combat 2 − Hostage 1"
    scene.do("release", "Guinevere", roll=1)
    assert (scene["Guinevere"].wounds, scene["Tarquine"].wounds) == (0, 1)


def test_each_captor_may_let_go_before_a_fireball():
    scene = Scene().put("Field", "Merlin", "Tarquine", "Mordred").hold("Tarquine", "Guinevere")
    scene.hold("Mordred", "Elaine").turn("Merlin").do("fireball", "Field")
    assert (scene.offered("release"), scene.offered("hide")) == (["Elaine"], [])
    scene.do("stand")
    assert scene.sum("stand") == "Magic 2 − Spread 1 against Combat 2 − Hostage 1"
    scene.do("release", "Guinevere", roll=2)
    wounds = [scene[name].wounds for name in ("Guinevere", "Tarquine", "Elaine", "Mordred")]
    assert wounds == [0, 1, 1, 1]


def test_a_captor_may_let_go_before_a_beast_pounces_but_cannot_hide():
    scene = Scene().put("Field", "Mordred").hold("Mordred", "Guinevere")
    reveal("Boar", "Mordred", scene=scene)
    assert (scene.offered("release"), scene.offered("hide")) == (["Guinevere"], [])
    scene.do("release", "Guinevere", roll=1)
    assert (scene["Guinevere"].wounds, scene["Mordred"].wounds) == (0, 1)


def test_a_hostage_can_die_of_the_wounds_that_she_takes_for_her_captor():
    scene = Scene().put("Field", "Gareth", "Tarquine").hold("Tarquine", "Guinevere")
    scene.set("Guinevere", wounds=2).turn("Gareth").do("attack", "Tarquine").do("stand")
    assert (scene["Guinevere"].status, scene["Tarquine"].hostages) == ("dead", ())


@pytest.mark.parametrize(("rescued", "seat"), [(True, 2), (False, 0)])
def test_a_freed_card_goes_to_its_rescuer_or_else_back_to_its_player(rescued, seat):
    scene = Scene(players=4).put("Field", "Melagant", "Erec", "Gareth")
    scene.turn("Melagant", holding=["Erec"]).do("attack", "Erec", roll=1)
    if rescued:
        scene.turn("Gareth", seat=2).do("attack", "Melagant").do("stand")
    else:
        scene.do("release", "Erec")
    assert scene.hand(seat) == ["Erec"]


def test_a_hostage_who_is_charmed_goes_free_to_his_new_side():
    scene = Scene().put("Far", "Melagant").hold("Melagant", "Lancelot").set("Lancelot", charms=2)
    scene.put("Field", "Taulurd", "Elaine").turn("Taulurd").do("attack", "Elaine").do("stand")
    assert (scene["Lancelot"].standing, scene.in_deck("Lancelot", USURPER)) == (True, True)


def test_tristan_frees_his_hostage_when_love_changes_his_side():
    scene = Scene().put("Road", "Tristan").hold("Tristan", "Vivien").put("Field", "Isolde")
    assert scene.turn("Isolde").do("move", "Road")["Vivien"].standing


def test_the_odds_say_when_a_hit_is_no_wound():
    odds = meet("Tarquine", "Guinevere").odds("attack", "Guinevere")
    assert odds["unit"] == "hits"
    assert odds["caveats"] == ["Guinevere may try to hide first.", "A hit takes Guinevere hostage."]
    odds = meet("Erec", "Green Knight").odds("attack", "Green Knight")
    assert (odds["unit"], odds["caveats"]) == ("hits", ["A hit only makes Green Knight retreat."])
