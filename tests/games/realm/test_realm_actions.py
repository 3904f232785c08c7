import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


def test_assist_adds_one_once_a_chapter():
    scene = meet("Erec", "Gareth").do("assist", "Gareth").do("labor")
    assert scene.loyals.provisions == 6 + 3
    assert not scene.turn("Erec").offered("assist")
    assert scene.end_chapter().turn("Erec").offered("assist") == ["Gareth"]


def test_an_assistant_is_left_behind_by_a_move():
    scene = meet("Erec", "Gareth").do("assist", "Gareth").do("move", "Road")
    assert scene.sum("labor") == "Labor 2"


@pytest.mark.parametrize(("roll", "against", "wounds"), [(1, -1, 2), (0, 0, 0), (-2, 2, 0)])
def test_attack_wounds_the_defender_by_the_difference(roll, against, wounds):
    scene = meet("Erec", "Tarquine").do("attack", "Tarquine", roll, against)
    assert (scene["Tarquine"].wounds, scene["Erec"].wounds) == (wounds, 0)


def test_one_graze_is_free_the_next_wound_hurts_and_the_third_kills():
    scene = meet("Erec", "Tarquine").do("attack", "Tarquine", roll=1).turn("Erec")
    assert scene.sum("attack", "Tarquine") == "Combat 2 against Combat 2"
    scene.do("attack", "Tarquine", roll=1).turn("Erec")
    assert scene.sum("attack", "Tarquine") == "Combat 2 against Combat 2 − Hurt 1"
    assert scene.do("attack", "Tarquine").where("Tarquine") is None


def test_besiege_loses_one_for_each_defender_and_breaks_the_door():
    scene = Scene().put("Camelot", "Kay").put("Field", "Tarquine")
    scene.site("Camelot").closed = True
    assert scene.turn("Tarquine").do("besiege", "Camelot", roll=2).site("Camelot").structure == 1
    assert "Camelot" in scene.turn("Tarquine").do("besiege", "Camelot").offered("move")


def test_the_third_charm_turns_a_character():
    scene = meet("Erec", "Tarquine").do("charm", "Tarquine", roll=2)
    assert (scene["Tarquine"].charms, scene["Tarquine"].side) == (2, USURPER)
    assert scene.turn("Erec").do("charm", "Tarquine", roll=1).in_deck("Tarquine", LOYAL)


def test_command_earns_boons_that_any_ally_may_stake():
    scene = meet("Erec", "Kay").do("command", roll=1)
    assert scene.loyals.boons == 3
    scene.turn("Kay").do("boon").do("boon").do("labor")
    assert (scene.loyals.boons, scene.loyals.provisions) == (1, 6 + 4)


def test_loyals_earn_no_boons_without_provisions():
    scene = Scene().put("Field", "Erec", "Bear", "Tarquine")
    scene.loyals.provisions = scene.usurpers.provisions = 0
    assert scene.turn("Tarquine").offered("command")
    assert not scene.turn("Erec").offered("command")
    scene.do("attack", "Bear", roll=2, against=-1)
    assert (scene["Bear"].status, scene["Erec"].boons) == ("dead", 0)


@pytest.mark.parametrize(("roll", "parted"), [(0, 0), (1, 1)])
def test_cuckold_leaves_the_companion_in_the_space(roll, parted):
    scene = meet("Cheldrich", "Gaheris").do("cuckold", "Gaheris", roll)
    assert (scene["Gaheris"].companions, scene.site("Field").maidens) == (1 - parted, parted)


def test_heal_trades_two_provisions_for_a_wound():
    scene = Scene().put("Field", "Erec", "Kay").set("Kay", wounds=2).turn("Erec").do("heal", "Kay")
    assert (scene["Kay"].wounds, scene.loyals.provisions) == (1, 4)
    scene.loyals.provisions = 1
    assert not scene.turn("Erec").offered("heal")


def test_hide_moves_to_a_vacant_space_if_it_beats_the_seeker():
    scene = Scene().put("Road", "Arthur", "Tarquine").put("Field", "Kay")
    assert scene.turn("Arthur").do("hide").where("Arthur") == "Road"
    assert scene.turn("Arthur").do("hide", roll=1).where("Arthur") == "Far"


def test_the_best_seeker_is_judged_with_wounds_and_banes():
    scene = Scene().put("Road", "Arthur", "Tarquine", "Mordred").set("Tarquine", banes=1)
    assert scene.turn("Arthur").sum("hide") == "Hide 2 against Quest 2"


def test_a_defender_may_hide_from_an_attack_and_is_struck_if_found():
    scene = meet("Black Knight", "Arthur").do("attack", "Arthur")
    assert scene.game.to_act == LOYAL
    assert scene.do("hide", roll=1).do("send", "Road")["Arthur"].wounds == 0
    assert meet("Black Knight", "Arthur").do("attack", "Arthur").do("hide")["Arthur"].wounds == 2


def test_labor_makes_provisions_or_mends_walls():
    scene = Scene().put("Camelot", "Erec")
    scene.site("Camelot").structure = 1
    assert scene.turn("Erec").do("labor", roll=1).loyals.provisions == 9
    assert scene.turn("Erec").do("repair", roll=2).site("Camelot").structure == 4


def test_loot_steals_provisions_less_one_for_each_opponent():
    scene = meet("Tarquine", "Cador").do("loot", roll=2)
    assert (scene.loyals.provisions, scene.usurpers.provisions) == (3, 9)
    assert not scene.turn("Cador").offered("loot")


def test_pillage_destroys_provisions_less_one_for_each_knight():
    scene = meet("Taulurd", "Cador", "Erec").do("pillage", roll=2)
    assert (scene.loyals.provisions, scene.usurpers.provisions) == (3, 6)


@pytest.mark.parametrize(("pillager", "knights"), [("Taulurd", 2), ("Tarquine", 3)])
def test_pillage_counts_the_knights_of_both_sides(pillager, knights):
    assert meet(pillager, "Agravaine", "Erec").sum("pillage") == f"Mayhem 2 − Knights {knights}"


def test_a_roll_that_only_succeeds_or_fails_is_told_so():
    scene = meet("Cador", "Tarquine")
    assert scene.odds("hide")["verdicts"] == ["found", "hidden"]
    assert scene.odds("attack", "Tarquine")["verdicts"] == []
    assert "for Tarquine: found." in scene.do("hide", roll=-2).told(2)


def test_a_second_move_is_an_action_and_rough_borders_take_both():
    scene = meet("Kay").do("move", "Road")
    assert scene.do("move", "Far").asked == "PlayCard"
    assert scene.put("Field", "Kay").turn("Kay").do("move", "Peak").asked == "PlayCard"
    assert scene.put("Field", "Kay").turn("Kay").do("labor").offered("move") == [
        "Camelot",
        "Road",
        "Shore",
    ]


def test_quest_removes_chips_and_clearing_the_stack_draws_a_card():
    scene = Scene().put("Wood", "Erec").next_quest("provisions").turn("Erec").do("quest", roll=-1)
    assert (scene.site("Wood").chips, scene.loyals.provisions) == (1, 6)
    assert scene.turn("Erec").do("quest").loyals.provisions == 8
    assert scene.end_chapter().site("Wood").chips == 2


def test_quest_cards_bring_boons_and_excalibur():
    assert reveal("boons")["Erec"].boons == 2
    assert reveal("Excalibur")["Erec"].items == ("Excalibur",)


def test_treasures_are_given_freely_dropped_in_death_and_picked_up():
    scene = Scene().put("Field", "Erec", "Kay", "Tarquine").give("Erec", "Excalibur")
    scene.turn("Erec").do("give", "Kay").turn("Tarquine").do("attack", "Kay", roll=2, against=-2)
    assert scene["Tarquine"].items == ("Excalibur",)


@pytest.mark.parametrize(("roll", "won"), [(-1, 0), (0, 1)])
def test_romance_must_beat_the_number_of_companions_already_won(roll, won):
    scene = Scene().put("Field", "Erec")
    scene.site("Field").maidens = 1
    scene.turn("Erec").do("romance", roll=roll)  # Gaheris has the only one so far.
    assert (scene["Erec"].companions, scene.site("Field").maidens) == (won, 1 - won)


def test_a_closed_door_stops_everyone_until_its_holders_open_it():
    scene = meet("Kay", space="Camelot").do("close", "Camelot").put("Field", "Tarquine", "Erec")
    assert not scene.turn("Kay").offered("move")
    assert "Camelot" not in scene.turn("Tarquine").offered("move") + scene.offered("open")
    assert "Camelot" in scene.turn("Erec").do("open", "Camelot").offered("move")


def test_reinforce_trades_two_cards_and_gives_the_next_opponent_one():
    scene = Scene().put("Field", "Erec").turn("Erec", holding=["Kay", "Bors", "Gareth"])
    scene.do("reinforce").do("return", "Kay").do("return", "Bors")
    assert (len(scene.hand(0)), scene.hand(0)[0], len(scene.hand(1))) == (3, "Gareth", 1)
    assert scene.in_deck("Kay", LOYAL)
    assert scene.in_deck("Bors", LOYAL)


def test_restore_removes_wounds():
    scene = Scene().put("Field", "Gawain", "Kay").set("Kay", wounds=2).turn("Gawain")
    assert scene.do("restore", "Kay", roll=-1)["Kay"].wounds == 1


def test_testing_loyalty_reveals_a_knight_in_the_same_space():
    scene = Scene().put("Field", "Erec", "Tarquine", "Mordred", revealed=False).turn("Erec")
    assert scene.offered("test") == ["Tarquine"]
    assert scene.do("test", "Tarquine")["Tarquine"].revealed


def test_deployment_depends_on_the_side():
    scene = Scene()
    scene.state.holders[scene.state.pack.board.realms.index("Rheged")] = USURPER
    assert {"Camelot", "Peak", "Wall"} & {*scene.turn("Erec").offered("deploy")} == {"Camelot"}
    assert {"Camelot", "Peak", "Wall"} - {*scene.turn("Tarquine").offered("deploy")} == {"Camelot"}


def test_after_reinforce_it_is_the_next_opponent_who_draws():
    scene = Scene(players=4).put("Field", "Erec")
    scene.turn("Erec", holding=["Kay", "Bors"], seat=2).do("reinforce")
    assert [len(hand) for hand in scene.state.hands] == [0, 0, 2, 1]


def test_even_allied_serfs_hinder_looting():
    assert meet("Tarquine", "Serfs").sum("loot") == "Mayhem 2 − Onlookers 1"


def test_a_noble_repairs_only_with_helpers():
    scene = Scene().put("Camelot", "Pellinore", "Cador")
    scene.site("Camelot").structure = 1
    assert not scene.turn("Pellinore").offered("repair")
    assert scene.turn("Cador").offered("repair")


def test_a_quest_with_no_card_left_says_so():
    scene = Scene().put("Wood", "Erec")
    scene.state.quest_deck.clear()
    assert scene.turn("Erec").do("quest").told() == "No Quest card is left to draw."


def test_a_roll_is_logged_with_its_arithmetic():
    scene = meet("Lamorak", "Tarquine").do("attack", "Tarquine", roll=-2, against=1)
    assert scene.told() == (
        "Lamorak rolls 2 (Combat 2 + Fury 2 − dice 2) against 3 (Combat 2 + dice 1) "
        "for Tarquine: 0 wounds."
    )


def test_the_view_says_how_far_a_character_can_get_and_what_takes_its_action():
    scene = meet("Erec", space="Road")
    reach = {
        scene.state.place(e["space"]): e["actions"] for e in scene.game.view()["turn"]["reach"]
    }
    free = dict.fromkeys(["Field", "Far", "Camelot", "Shore", "Astolat", "The Fens"], 0)
    assert reach == free | {"Cornwall": 1}
