import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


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


def test_mab_joins_the_side_that_nimue_is_not_on():
    assert reveal("Mab", scene=Scene().side("Nimue", LOYAL))["Mab"].side == USURPER


def test_mab_may_move_and_then_force_a_shuffle():
    scene = reveal("Mab").turn("Mab").do("move", "Wood").do("shuffle")
    assert (scene["Mab"].side, scene["Nimue"].side, scene.state.chapter) == (USURPER, LOYAL, 2)
    assert scene.asked == "PlayCard"


def test_a_shuffle_in_the_last_chapter_warns_that_it_ends_the_game():
    assert "shuffle " not in Scene().turn("Nimue").game.view(USURPER)["odds"]
    scene = Scene(chapters=1).turn("Nimue")
    assert "the game ends" in scene.sum("shuffle")
    assert scene.do("shuffle").game.result


def test_mabs_card_does_nothing_once_a_shuffle_has_brought_her_in():
    scene = reveal("Mab", scene=Scene().turn("Nimue").do("shuffle"))
    assert (scene.where("Mab"), "nothing comes of it" in scene.told()) == (None, True)


def test_mab_moves_others_and_quest_chips_within_the_forest():
    scene = Scene().put("Enchanted Forest", "Mab").put("Wood", "Tarquine").turn("Mab")
    assert scene.do("spirit", "Tarquine").where("Tarquine") == "Enchanted Forest"
    assert scene.turn("Mab").do("swap", "Wood").site("Enchanted Forest").chips == 2


def test_a_fay_neither_casts_nor_assists_against_her_favourite():
    scene = Scene().put("Shore", "Nimue", "Arthur", "Tarquine").turn("Nimue")
    assert not any(map(scene.offered, ("blast", "fireball", "fear", "sleep")))
    scene.turn("Tarquine").do("assist", "Nimue")
    assert "Assist" not in scene.sum("attack", "Arthur") + scene.sum("charm", "Arthur")
    assert "Assist" in scene.sum("labor")


def test_a_fay_leaves_excalibur_where_she_finds_it():
    scene = Scene().put("Wood", "Mab").next_quest("Excalibur").turn("Mab").do("quest")
    assert (scene["Mab"].items, scene.site("Wood").items) == ((), ("Excalibur",))
