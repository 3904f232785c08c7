from lore_widgets.games.realm.terms import LOYAL
from tests.games.realm.scene import Scene, meet


def test_only_casters_cast_and_they_do_mundane_tasks_by_magic():
    assert not meet("Erec").offered("obscure")
    scene = Scene(("Merlin", "magic", 5)).put("Wood", "Merlin").turn("Merlin")
    assert scene.sum("quest") == scene.sum("labor") == scene.sum("command") == "Magic 5"


def test_a_caster_assists_from_an_adjacent_space():
    scene = Scene().put("Field", "Erec").put("Road", "Merlin", "Kay").put("Far", "Maldue")
    assert scene.turn("Erec").offered("assist") == ["Merlin"]


def test_magic_attacks_defends_and_besieges_as_combat_does():
    scene = Scene(("Morgan", "magic", 3)).put("Field", "Morgan", "Erec")
    assert scene.turn("Erec").sum("attack", "Morgan") == "Combat 2 against Magic 3"
    assert scene.turn("Morgan").do("blast", "Erec")["Erec"].wounds == 1
    assert scene.turn("Morgan").do("shatter", "Camelot").site("Camelot").structure == 1


def test_buff_gives_boons_or_banes_less_one_for_each_border():
    scene = Scene().put("Field", "Merlin").put("Road", "Erec").put("Far", "Tarquine")
    assert scene.turn("Merlin").do("buff", "Erec", roll=1)["Erec"].boons == 2
    assert scene.turn("Merlin").do("buff", "Tarquine", roll=2)["Tarquine"].banes == 2
    assert scene.turn("Tarquine").sum("labor") == "Labor 2 − Bane 1"
    assert scene.do("labor")["Tarquine"].banes == 1


def test_buff_has_no_limit_of_range():
    scene = Scene().put("Field", "Merlin").put("Astolat", "Erec").turn("Merlin")
    assert scene.sum("buff", "Erec") == "Magic 2 − Range 3"
    assert scene.do("buff", "Erec", roll=2)["Erec"].boons == 1


def test_cause_fear_makes_its_target_flee_for_that_many_turns():
    scene = meet("Morgan", "Kay").do("fear", "Kay", roll=2).turn("Kay").do("send", "Road")
    assert scene.offered("move") == ["Far"]
    assert scene.do("end").turn("Kay").where("Kay") == "Far"
    assert scene.do("end").turn("Kay").state.turn.moves


def test_despoil_destroys_provisions():
    assert meet("Morgan", "Erec").do("despoil", roll=1).loyals.provisions == 3


def test_fireball_strikes_every_foe_in_a_space_at_range():
    scene = Scene().put("Field", "Morgan").put("Road", "Erec", "Kay", "Guinevere", "Tarquine")
    scene.set("Morgan", boons=2).turn("Morgan").do("boon").do("boon")
    assert scene.sum("fireball", "Road") == (
        "Magic 2 − Spread 2 − Range 1 + Boons 2 against Combat 2, Combat 2"
    )
    scene.do("fireball", "Road", roll=2, against=-1)
    assert [scene[name].wounds for name in ("Erec", "Kay", "Tarquine")] == [2, 1, 0]
    assert scene["Guinevere"].status == "dead"


def test_fly_ignores_terrain_and_doors_for_that_many_turns():
    scene = meet("Merlin", "Kay").do("fly", "Kay", roll=-1)
    scene.site("Camelot").closed = True
    assert "Camelot" in scene.turn("Kay").offered("move")
    assert scene.do("move", "Peak").do("end")["Kay"].flying == 0


def test_invisibility_protects_until_a_hostile_act_or_a_choice():
    scene = meet("Merlin", "Erec", "Tarquine").do("invisibility", "Erec")
    assert scene.turn("Tarquine").offered("attack") == ["Merlin"]
    assert not scene.turn("Erec").do("attack", "Tarquine")["Erec"].invisible
    assert not scene.set("Erec", invisible=True).turn("Erec").do("appear")["Erec"].invisible


def test_infiltrate_passes_a_closed_door():
    scene = meet("Morgan", "Tarquine")
    assert not scene.offered("infiltrate")
    scene.site("Camelot").closed = True
    assert scene.turn("Morgan").do("infiltrate", "Tarquine").where("Tarquine") == "Camelot"


def test_obscure_makes_quest_chips():
    assert meet("Morgan", space="Wood").do("obscure", roll=1).site("Wood").chips == 5


def test_portend_orders_the_top_cards_in_secret():
    scene = meet("Merlin")
    deck = scene.state.quest_deck[:]
    names = scene.do("portend", roll=1).offered("next")
    assert len(names) == len(scene.game.view(0)["quests"]["foreseen"]) == 2 + 1 + 5
    assert scene.game.view(1)["quests"]["foreseen"] == []
    scene.do("next", names[4]).do("next", names[2]).do("done")
    assert scene.state.quest_deck[-3:] == [deck[-1], deck[-3], deck[-5]]
    assert sorted(scene.state.quest_deck) == sorted(deck)


def test_revitalize_removes_wounds():
    scene = Scene().put("Field", "Merlin", "Kay").set("Kay", wounds=2).turn("Merlin")
    assert scene.do("revitalize", "Kay")["Kay"].wounds == 0


def test_scry_stops_enemies_hiding_and_shows_the_caster_the_next_quest():
    scene = meet("Merlin", "Mordred").next_quest("Dragon").do("scry")
    assert ["Dragon" in str(scene.game.log(seat)) for seat in (0, 1)] == [True, False]
    assert not scene.turn("Mordred").offered("hide")
    scene.state.turns = 3
    scene.game._advance(None)
    assert scene.offered("hide")


def test_sleep_costs_a_turn_and_only_a_caster_resists():
    scene = meet("Morgan", "Erec", "Merlin")
    assert not scene.do("sleep", "Merlin")["Merlin"].asleep
    assert scene.turn("Morgan").do("sleep", "Erec", roll=-2)["Erec"].asleep
    assert (scene.turn("Erec").asked, scene["Erec"].asleep) == ("PlayCard", False)


def test_an_attack_ends_sleep():
    scene = meet("Morgan", "Erec").do("sleep", "Erec").turn("Morgan").do("attack", "Erec")
    assert not scene["Erec"].asleep
    assert scene.told(9).count("Erec wakes.") == 1


def test_summon_trades_a_card_for_the_best_of_several():
    scene = Scene().put("Field", "Merlin").turn("Merlin", holding=["Kay", "Bors"])
    drawn = scene.do("summon", roll=1).do("return", "Kay").offered("keep")
    assert (len(drawn), scene.do("keep", drawn[1]).hand(0)) == (3, ["Bors", drawn[1]])
    assert all(scene.in_deck(name, LOYAL) for name in ("Kay", drawn[0], drawn[2]))


def test_teleport_crosses_two_fewer_borders_with_the_unwilling():
    scene = meet("Merlin", "Erec", "Tarquine", space="Camelot").do("teleport", "Erec")
    assert scene.offered("send") == ["Field", "Road", "Wood", "Shore", "Peak"]
    assert scene.turn("Merlin").do("teleport", "Tarquine").where("Tarquine") == "Camelot"
    assert scene.turn("Merlin").do("teleport", "Tarquine", roll=1).where("Tarquine") == "Field"


def test_teleport_cannot_fail_on_the_willing():
    scene = Scene(("Merlin", "magic", 1)).put("Camelot", "Merlin", "Erec").turn("Merlin")
    assert scene.odds("teleport", "Erec")["outcomes"][0] == [1, 2 / 3]
    assert scene.do("teleport", "Erec", roll=-2).where("Erec") == "Field"


def test_teleport_says_so_if_it_leaves_a_fay_nowhere_to_go():
    scene = Scene().put("The Fens", "Morgan", "Nimue").turn("Morgan").do("teleport", "Nimue")
    assert scene.told() == "Nimue has nowhere to go."


def test_the_frightened_cannot_turn_back_and_a_weaker_spell_frees_nobody():
    scene = meet("Morgan", "Kay").do("fear", "Kay", 2, -2).turn("Morgan").do("fear", "Kay", roll=1)
    assert scene["Kay"].fleeing == 4
    scene.turn("Kay").do("send", "Road").do("end").turn("Kay")
    assert (scene.where("Kay"), scene.offered("move")) == ("Far", ["Astolat", "The Fens"])


def test_no_spell_is_offered_that_could_do_nothing():
    scene = Scene().put("Field", "Merlin", "Tom Thumb", "Ghost").set("Tom Thumb", boons=5)
    assert (scene.turn("Merlin").offered("fly"), scene.offered("fear")) == (["Merlin"], [])
    assert "Tom Thumb" not in scene.offered("buff")


def test_a_fireball_at_neutral_beasts_alone_gives_no_traitor_away():
    for others, revealed in (((), False), (("Kay",), True)):
        scene = Scene().put("Field", "Morgan", "Boar", *others, revealed=False)
        assert scene.turn("Morgan").do("fireball", "Field")["Morgan"].revealed is revealed


def test_a_fireball_that_wins_the_game_does_nothing_more():
    scene = Scene().put("Field", "Morgan", "Arthur", "Elaine").set("Arthur", wounds=2)
    scene.turn("Morgan").do("fireball", "Field", 2, -2)
    assert scene.told() == "The Usurpers win: Arthur is killed."


def test_a_sleeper_neither_seeks_nor_rides():
    scene = meet("Morgan", "Merlin").do("sleep", "Merlin", roll=1)
    assert (scene["Merlin"].asleep, scene.turn("Morgan").offered("hide")) == (True, [])
    scene = Scene().put("Field", "Erec", "Tom Thumb").set("Tom Thumb", asleep=True)
    assert scene.turn("Erec", holding=["Tom Thumb"]).do("move", "Road").asked == "Activation"


def test_a_caster_infiltrates_her_own_way_out():
    scene = Scene().put("Camelot", "Morgan")
    scene.site("Camelot").closed = True
    assert scene.turn("Morgan").do("infiltrate", "Morgan").where("Morgan") == "Field"
