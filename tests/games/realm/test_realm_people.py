import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


def test_agravaine_nudges_the_lovers_closer_unless_gaheris_is_with_one():
    scene = Scene().put("Camelot", "Guinevere").put("Far", "Lancelot").put("Peak", "Agravaine")
    assert scene.turn("Agravaine").do("nudge", "Lancelot").where("Lancelot") == "Road"
    for space in ("Camelot", "Road"):
        assert scene.put(space, "Gaheris").turn("Agravaine").offered("nudge") == ["Guinevere"]


def test_no_door_stops_agravaine():
    scene = Scene().put("Camelot", "Guinevere").put("Road", "Lancelot").put("Peak", "Agravaine")
    scene.site("Camelot").closed = True
    assert scene.turn("Agravaine").do("nudge", "Guinevere").where("Guinevere") == "Field"


def test_annowre_lures_arthur_through_a_closed_door():
    scene = Scene().put("Camelot", "Arthur").put("Far", "Annowre")
    scene.site("Camelot").closed = True
    assert scene.turn("Annowre").do("lure", "Arthur").where("Arthur") == "Field"


def test_arthur_commands_best_from_his_throne():
    assert Scene().turn("Arthur").sum("command") == "Command 2 + Throne 1"


def test_arthur_cannot_be_kept_off_the_map_beyond_the_first_chapter():
    assert Scene().where("Arthur") is None
    assert Scene().end_chapter().where("Arthur") == "Camelot"
    assert Scene().put("Far", "Arthur").end_chapter().where("Arthur") == "Far"


@pytest.mark.parametrize("side", [LOYAL, USURPER])
def test_balyne_attacks_nimue_whichever_side_she_is_on(side):
    scene = Scene().put("Shore", "Balyne", "Nimue").side("Nimue", side).turn("Balyne")
    assert scene.sum("hide") == "Hide 2 against Quest 2"
    assert (scene.do("stand", roll=1)["Nimue"].wounds, scene.state.turn.actions) == (1, 0)


def test_bedevere_sets_his_helpers_and_the_commoners_against_mayhem():
    scene = Scene().put("Field", "Tarquine", "Bedevere", "Peasants").set("Bedevere", helpers=1)
    assert scene.turn("Tarquine").sum("pillage") == "Mayhem 2 − Knights 1 − Watch 5"
    assert scene.sum("loot") == "Mayhem 2 − Onlookers 2 − Watch 5"


@pytest.mark.parametrize(
    ("attacker", "defender", "terms"),
    [
        ("Black Knight", "Erec", "Combat 4 against Combat 2"),
        ("Erec", "Black Knight", "Combat 2 against Combat 2"),
        ("Lamorak", "Tarquine", "Combat 2 + Fury 2 against Combat 2"),
        ("Tarquine", "Lamorak", "Combat 2 against Combat 2"),
        ("Palamedes", "Boar", "Combat 2 + Hunter 1 against Combat 2"),
        ("Palamedes", "Dragon", "Combat 2 + Hunter 1 + Slayer 2 against Combat 2"),
        ("Red Knight", "Peasants", "Combat 2 + Bully 1 against Combat 2 + Helpers 2"),
        ("Tarquine", "Tom Thumb", "Combat 2 against Combat 4"),
    ],
)
def test_gifts_in_combat(attacker, defender, terms):
    assert meet(attacker, defender).sum("attack", defender) == terms


def test_bors_resists_the_succubus_and_spares_lionel():
    scene = Scene().put("Field", "Bors", "Lionel", "Succubus").side("Lionel", USURPER)
    assert scene.turn("Bors").offered("attack") == ["Succubus"]
    assert scene.turn("Succubus").offered("charm") == scene.offered("drain") == []


def test_bors_assists_no_attack_on_lionel():
    scene = Scene().put("Field", "Erec", "Bors", "Lionel").side("Lionel", USURPER).turn("Erec")
    assert scene.do("assist", "Bors").sum("attack", "Lionel") == "Combat 2 against Combat 2"
    assert not scene.do("attack", "Lionel")["Bors"].assisted


@pytest.mark.parametrize(("name", "home"), [("Bran", "Pict Lands"), ("Skald", "Saxon Lands")])
def test_bran_and_skald_wait_at_home_and_assist_though_inactive(name, home):
    assert Scene().put(home, "Tarquine").turn("Tarquine").offered("assist") == [name]


@pytest.mark.parametrize("chief", ["Caledon", "Cheldrich"])
def test_a_quest_card_strengthens_a_chief_or_brings_his_heir(chief):
    start = Scene()[chief].helpers
    assert reveal(chief)[chief].helpers == start + 2
    scene = Scene().put("Field", "Erec", chief).set(chief, helpers=0).turn("Erec")
    assert scene.do("attack", chief).do("stand", roll=2, against=-2)[chief].status == "dead"
    assert (reveal(chief, scene=scene).in_deck(chief, USURPER), scene[chief].wounds) == (True, 0)


def test_a_chief_turned_to_stone_has_no_heir():
    scene = reveal("Basilisk", "Caledon", roll=2, scene=Scene().set("Caledon", helpers=0))
    assert reveal("Caledon", scene=scene)["Caledon"].status == "petrified"


def test_elaine_must_move_towards_lancelot_and_cannot_heal_herself():
    scene = Scene().put("Camelot", "Lancelot").turn("Elaine").do("move", "Far").do("end")
    assert scene["Elaine"].wounds == 0
    assert scene.turn("Elaine").do("move", "Astolat").do("end")["Elaine"].wounds == 1
    assert scene.turn("Elaine").offered("restore") == scene.offered("heal") == []


@pytest.mark.parametrize("way", ["Road", "Astolat"])
def test_elaine_is_no_nearer_for_going_there_and_back(way):
    scene = Scene().put("Camelot", "Lancelot").put("Far", "Elaine").turn("Elaine")
    assert scene.do("move", way).do("move", "Far")["Elaine"].wounds == 1


@pytest.mark.parametrize(("holding", "chooser"), [([], USURPER), (["Lancelot"], LOYAL)])
def test_lancelot_leaves_elaine_and_that_wounds_her(holding, chooser):
    scene = Scene().put("Far", "Lancelot").turn("Elaine", holding).do("move", "Far")
    assert scene.game.to_act == chooser
    assert scene.do("send", "Road").do("end")["Elaine"].wounds == 1


def test_elaines_death_wounds_and_charms_lancelot():
    scene = meet("Taulurd", "Elaine").do("attack", "Elaine").do("stand")
    assert (scene["Lancelot"].wounds, scene["Lancelot"].charms) == (1, 1)


@pytest.mark.parametrize(
    ("space", "others", "boons"),
    [("Field", [], 0), ("Wood", [], 1), ("Shore", ["Mab"], 1), ("Wood", ["Mab"], 2)],
)
def test_the_faerie_knight_gathers_boons_by_resting(space, others, boons):
    assert meet("Faerie Knight", *others, space=space).do("end")["Faerie Knight"].boons == boons


def test_the_faerie_knight_gathers_none_after_acting_or_assisting_and_at_most_four():
    scene = meet("Faerie Knight", "Mab", space="Wood").do("labor").finish()
    scene.set("Faerie Knight", assisted=True).turn("Faerie Knight").do("end")
    assert scene["Faerie Knight"].boons == 0
    scene.set("Faerie Knight", assisted=False, boons=3).turn("Faerie Knight").do("end")
    assert scene["Faerie Knight"].boons == 4


def test_the_faerie_knight_assists_no_human_and_sends_others_into_the_forest():
    scene = meet("Tarquine", "Faerie Knight", "Taulurd")
    assert scene.offered("assist") == ["Taulurd"]
    assert "Faerie Knight" in scene.turn("Taulurd").offered("assist")
    assert scene.turn("Faerie Knight").do("banish", "Tarquine").where("Tarquine") == "Wood"


def test_the_faerie_knight_appears_when_he_sends_a_foe_away():
    scene = Scene().put("Field", "Faerie Knight", "Erec").set("Faerie Knight", invisible=True)
    assert not scene.turn("Faerie Knight").do("banish", "Erec")["Faerie Knight"].invisible


def test_florisdelfas_death_wounds_mordred_where_he_stands():
    scene = Scene().put("Road", "Isolde").put("Peak", "Mordred").put("Field", "Florisdelfa")
    assert (scene.turn("Florisdelfa").where("Mordred"), scene["Mordred"].wounds) == ("Peak", 1)


def test_florisdelfa_cannot_gaze_on_an_invisible_isolde():
    scene = Scene().put("Field", "Isolde", "Florisdelfa").set("Isolde", invisible=True)
    assert scene.turn("Florisdelfa")["Florisdelfa"].standing


def test_florisdelfa_and_isolde_are_placed_apart():
    near = {"Field", "Road", "Far"}
    assert not near & {*Scene().put("Road", "Isolde").turn("Florisdelfa").offered("deploy")}
    assert near - {*Scene().put("Road", "Florisdelfa").turn("Isolde").offered("deploy")} == {"Road"}


def test_florisdelfa_is_drawn_to_isolde_and_her_death_wounds_and_places_mordred():
    scene = Scene().put("Road", "Isolde").put("Field", "Florisdelfa").turn("Florisdelfa")
    assert (scene["Florisdelfa"].status, scene.game.to_act) == ("dead", USURPER)
    assert (scene.do("deploy", "Peak").where("Mordred"), scene["Mordred"].wounds) == ("Peak", 1)


def test_the_free_men_send_as_many_helpers_as_they_like_to_any_ally_with_room():
    scene = Scene().put("Field", "Free Men", "Erec").put("Far", "Cador").set("Cador", helpers=1)
    assert scene.turn("Free Men").offered("lend") == ["Cador"]
    assert scene.do("lend", "Cador").offered("levy") == ["1", "2", "3"]
    assert (scene.do("levy", "2")["Cador"].helpers, scene["Free Men"].helpers) == (3, 2)


def test_the_free_men_change_sides_if_they_send_their_last():
    scene = meet("Free Men", "Arthur").do("lend", "Arthur")
    assert str(scene.game.moves()[-1]) == "Send 4 Helpers, and lose the Free Men"
    scene.do("levy", "4")
    assert (scene["Arthur"].helpers, scene["Free Men"].helpers) == (4, 4)
    assert scene["Free Men"].side == USURPER


def test_peasants_raise_battlements_above_a_castles_full_strength():
    assert not meet("Kay", space="Camelot").offered("repair")
    assert not meet("Peasants").offered("repair")
    assert meet("Peasants", space="Camelot").do("repair").site("Camelot").structure == 4 + 2


def test_the_townsfolk_heal():
    scene = Scene().put("Field", "Townsfolk", "Kay").set("Kay", wounds=1).turn("Townsfolk")
    assert scene.do("restore", "Kay")["Kay"].wounds == 0


def test_only_gaheris_courts_a_second_maiden():
    scene = Scene().put("Field", "Gaheris", "Erec").set("Erec", companions=1)
    scene.site("Field").maidens = 1
    assert not scene.turn("Erec").offered("romance")
    assert scene.turn("Gaheris").do("romance", roll=1)["Gaheris"].companions == 2


def test_gawain_knows_no_fear():
    scene = meet("Tarquine", "Gawain", "Morgan").do("attack", "Gawain", roll=1)
    assert (scene.asked, scene["Gawain"].wounds) == ("Activation", 1)
    assert not scene.turn("Morgan").offered("fear")


@pytest.mark.parametrize(
    ("name", "terms"), [("Arthur", "Command 2 + Assist 1"), ("Erec", "Command 2")]
)
def test_girflet_assists_arthurs_command(name, terms):
    assert meet(name, "Girflet").do("assist", "Girflet").sum("command") == terms


def test_the_green_knight_takes_no_wound_from_a_loyal_but_retreats_where_he_likes():
    scene = meet("Erec", "Green Knight").do("attack", "Green Knight", roll=2)
    assert (scene["Green Knight"].wounds, scene.game.to_act) == (0, USURPER)
    assert scene.do("send", "Peak").where("Green Knight") == "Peak"


@pytest.mark.parametrize(("mode", "heals"), [("full", ["Kay"]), ("basic", [])])
def test_guinevere_has_no_magic_or_healing_in_the_basic_game(mode, heals):
    scene = Scene(mode=mode).put("Field", "Guinevere", "Kay")
    scene.set("Kay", wounds=1).turn("Guinevere")
    assert [scene.offered(verb) for verb in ("revitalize", "restore", "heal")] == [heals] * 3


def test_no_loyal_takes_the_queen_hostage():
    scene = Scene().put("Field", "Erec", "Guinevere", "Vivien").side("Guinevere", USURPER)
    assert scene.turn("Erec").offered("attack") == ["Vivien"]


def test_mordred_may_capture_the_queen_which_is_treason_or_kill_her():
    scene = Scene().put("Field", "Mordred", "Guinevere", revealed=False).turn("Mordred")
    assert scene.offered("attack") == ["Guinevere"]
    scene.do("capture", "Guinevere").do("stand", roll=1)
    assert (scene["Mordred"].hostages, scene["Mordred"].revealed) == (
        (scene["Guinevere"].id,),
        True,
    )


def test_mordred_assists_only_his_mother():
    assert not meet("Tarquine", "Mordred").offered("assist")
    assert meet("Morgan", "Mordred").offered("assist") == ["Mordred"]


def test_only_hector_finds_those_who_hide_in_the_fens():
    assert meet("Mordred", "Erec", space="The Fens").do("hide", roll=-2).where("Mordred") == "Far"
    assert meet("Mordred", "Hector", space="The Fens").do("hide").where("Mordred") == "The Fens"


def test_kays_assist_is_worth_two():
    assert meet("Erec", "Kay").do("assist", "Kay").sum("labor") == "Labor 2 + Assist 2"


@pytest.mark.parametrize("name", ["Alymere", "Dalides", "Dinadan", "Faradien", "Lionel", "Lovel"])
def test_a_knight_of_the_realm_joins_whoever_reveals_him(name):
    assert reveal(name).in_deck(name, LOYAL)
    assert reveal(name, "Tarquine").in_deck(name, USURPER)


def test_hagueniax_probably_joins_the_loyals():
    assert reveal("Hagueniax", "Tarquine").in_deck("Hagueniax", LOYAL)
    assert reveal("Hagueniax", "Tarquine", roll=1).in_deck("Hagueniax", USURPER)


def test_lucius_is_known_cannot_muster_and_marches_at_his_legions_pace():
    scene = Scene().put("Field", "Lucius", revealed=False).set("Lucius", helpers=3).turn("Lucius")
    assert (scene["Lucius"].revealed, scene.offered("muster")) == (True, [])
    assert not scene.do("move", "Road").state.turn.gallops
    assert scene.set("Lucius", helpers=0).turn("Lucius").do("move", "Far").state.turn.gallops


def test_melagant_takes_hostages_who_labor_and_go_back_to_their_players():
    scene = Scene().put("Field", "Melagant", "Erec").turn("Melagant", holding=["Erec"])
    assert scene.sum("labor") == "Labor 0"
    assert (scene.do("attack", "Erec", roll=2)["Erec"].wounds, scene.hand(0)) == (0, [])
    assert scene.turn("Melagant").sum("labor") == "Labor 1"
    assert scene.do("release", "Erec").hand(0) == ["Erec"]


def test_melagant_holds_nimue_unhurt_and_cannot_carry_her_out_of_her_domain():
    scene = Scene().side("Nimue", LOYAL).put("Shore", "Melagant", "Nimue").turn("Melagant")
    scene.do("attack", "Nimue").do("stand", roll=2, against=-2)
    assert (scene["Nimue"].captor, scene["Nimue"].wounds) == (scene["Melagant"].id, 0)
    assert scene.turn("Melagant").offered("move") == ["The Lake"]
    assert "Field" in scene.do("release", "Nimue").offered("move")


def test_a_fay_who_is_a_hostage_still_changes_sides_at_the_shuffle():
    scene = Scene().side("Nimue", LOYAL).put("Shore", "Melagant").hold("Melagant", "Nimue")
    scene.end_chapter().turn("Melagant").do("release", "Nimue")
    assert scene["Nimue"].id in scene.usurpers.discard + scene.state.hands[USURPER]


def test_melagant_does_not_attack_a_beast_that_he_could_not_hold():
    assert meet("Melagant", "Stag", "Erec").offered("attack") == ["Erec"]


def melagant_with_two_hostages(holding):
    scene = Scene(("Melagant", "combat", 4), ("Lancelot", "combat", 5))
    scene.put("Field", "Melagant", "Lancelot").hold("Melagant", "Kay", "Erec")
    return scene.turn("Lancelot", holding)


def test_the_example_of_melagants_two_hostages():
    scene = melagant_with_two_hostages(["Melagant"])
    assert scene.sum("attack", "Melagant") == "Combat 5 against Combat 4 − Hostages 2"
    scene.do("attack", "Melagant").do("stand").do("release", "Kay").do("suffer")
    assert (scene["Melagant"].wounds, scene["Melagant"].hostages) == (2, (scene["Erec"].id,))
    assert (scene.where("Kay"), scene.hand(0)) == ("Field", ["Kay"])


def test_melagant_in_no_hand_releases_hostages_before_taking_wounds():
    scene = melagant_with_two_hostages([]).do("attack", "Melagant").do("stand")
    assert (scene["Melagant"].wounds, scene.hand(0)) == (1, ["Kay", "Erec"])


def test_merlin_unmasks_any_traitor_but_vivien():
    scene = Scene().put("Field", "Merlin", "Vivien", revealed=False).turn("Merlin")
    assert scene.offered("unmask") == ["Bran", "Skald"]
    assert scene.do("unmask", "Bran")["Bran"].revealed


def test_merlin_cannot_unmask_the_invisible():
    assert Scene().put("Field", "Merlin").set("Bran", invisible=True).turn("Merlin").offered(
        "unmask"
    ) == ["Skald"]


def test_a_sleeper_is_no_witness_against_vivien():
    scene = Scene().put("Field", "Merlin", "Vivien", "Kay", revealed=False).set("Kay", asleep=True)
    assert not scene.turn("Vivien").do("charm", "Merlin")["Vivien"].revealed


def test_vivien_has_the_better_of_merlin_and_only_a_witness_reveals_her():
    scene = Scene().put("Field", "Merlin", "Vivien", revealed=False).turn("Vivien")
    for verb in ("charm", "sleep", "fear", "buff", "teleport"):
        assert "+ Beguiled 1" in scene.sum(verb, "Merlin")
    assert not scene.do("charm", "Merlin")["Vivien"].revealed
    assert scene.put("Field", "Kay").turn("Vivien").do("charm", "Merlin")["Vivien"].revealed


def test_merlin_is_imprisoned_where_he_stands_only_by_vivien():
    scene = meet("Vivien", "Merlin").do("charm", "Merlin", roll=2)
    assert (scene["Merlin"].status, scene.where("Merlin")) == ("imprisoned", "Field")
    assert meet("Morgan", "Merlin").do("charm", "Merlin", 2, -1).in_deck("Merlin", USURPER)


def test_pellinore_musters_up_to_two():
    scene = meet("Pellinore").do("muster").turn("Pellinore").do("muster").turn("Pellinore")
    assert (scene["Pellinore"].helpers, scene.offered("muster")) == (2, [])


@pytest.mark.parametrize(("holding", "chooser"), [([], USURPER), (["Erec"], LOYAL)])
def test_tarquines_victim_flees_and_keeps_away_until_healed(holding, chooser):
    scene = Scene().put("Field", "Tarquine", "Erec").turn("Tarquine", holding)
    assert scene.do("attack", "Erec", roll=1).game.to_act == chooser
    assert scene.do("send", "Road").turn("Erec").offered("move") == ["Far"]
    scene.turn("Tarquine").do("move", "Road").do("send", "Far")
    assert "Road" in scene.turn("Erec").do("heal", "Erec").offered("move")


def test_no_power_brings_tarquines_victim_back_to_him():
    scene = Scene().put("Field", "Erec", "Merlin", "Faerie Knight").put("Wood", "Tarquine")
    scene.set("Erec", wounds=1, dreads=(scene["Tarquine"].id,))
    assert "Erec" not in scene.turn("Faerie Knight").offered("banish")
    assert "Wood" not in scene.turn("Merlin").do("teleport", "Erec").offered("send")


def test_a_character_wounded_by_tarquine_and_the_ghost_avoids_both():
    scene = Scene().put("Field", "Tarquine", "Erec").put("Far", "Ghost")
    scene.turn("Tarquine").do("attack", "Erec", roll=1).do("send", "Road")
    scene.turn("Erec").do("move", "Far").turn("Ghost").do("attack", "Erec", roll=1)
    assert not scene.do("send", "Road").turn("Erec").offered("move")


def test_tristan_cannot_shoot_into_or_out_of_a_closed_castle():
    for archer, target in (("Camelot", "Field"), ("Field", "Camelot")):
        scene = Scene().put(archer, "Tristan").put(target, "Tarquine")
        scene.site("Camelot").closed = True
        assert not scene.turn("Tristan").offered("shoot")


def test_tristan_shoots_into_the_next_space():
    scene = Scene().put("Field", "Tristan").put("Road", "Tarquine").turn("Tristan")
    assert scene.do("shoot", "Tarquine", roll=2)["Tarquine"].wounds == 1
