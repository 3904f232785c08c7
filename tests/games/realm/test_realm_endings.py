import pytest

from lore_widgets.games.realm.terms import LOYAL, USURPER
from tests.games.realm.scene import Scene, meet, reveal


def test_the_betrayal_loses_both_lovers():
    scene = Scene().put("Camelot", "Guinevere").put("Field", "Lancelot")
    scene.turn("Lancelot").do("move", "Camelot")
    assert scene["Lancelot"].status == scene["Guinevere"].status == "dead"


def test_gaheris_prevents_the_betrayal_only_while_he_stays():
    scene = meet("Gaheris", "Lancelot", "Guinevere")
    assert scene["Lancelot"].standing
    assert not scene.do("move", "Road")["Lancelot"].standing


def test_a_captive_queen_tempts_nobody():
    scene = Scene().put("Field", "Tarquine", "Lancelot").hold("Tarquine", "Guinevere")
    assert scene.turn("Lancelot")["Lancelot"].standing


def test_isolde_must_move_towards_tristan_or_take_a_charm():
    scene = Scene().put("Camelot", "Tristan").put("Far", "Isolde")
    assert scene.turn("Isolde").do("move", "Road").do("end")["Isolde"].charms == 0
    assert scene.turn("Isolde").do("end")["Isolde"].charms == 1


def test_mark_stands_aside_in_cornwall():
    scene = meet("Tarquine", space="Cornwall")
    assert scene.where("Mark") == "Cornwall"
    assert scene.offered("attack") == scene.offered("charm") == []
    assert "Mark" not in scene.offered("assist")


@pytest.mark.parametrize(
    ("mover", "other", "side"), [("Tristan", "Isolde", LOYAL), ("Isolde", "Tristan", USURPER)]
)
def test_the_lovers_join_one_side_and_mark_the_other(mover, other, side):
    scene = Scene().put("Field", mover).put("Road", other).turn(mover).do("move", "Road")
    assert [scene[name].side for name in (mover, other, "Mark")] == [side, side, 1 - side]
    assert scene.put("Camelot", "Isolde").turn("Isolde").do("end")["Isolde"].charms == 0


def test_the_loyals_win_by_bringing_the_grail_to_camelot():
    scene = reveal("Grail")
    assert (scene.site("Field").chips, scene["Erec"].items) == (2, ())
    scene.next_quest("boons").turn("Erec").do("quest").do("move", "Camelot")
    assert (scene.game.result.winners, "Grail" in scene.game.result.reason) == (["A"], True)


def test_an_usurper_with_the_grail_in_camelot_wins_nothing():
    scene = Scene().put("Field", "Tarquine").give("Tarquine", "Grail").turn("Tarquine")
    assert not scene.do("move", "Camelot").game.result


def test_the_loyals_win_by_killing_both_morgan_and_mordred():
    scene = meet("Erec", "Morgan", "Mordred", players=5)
    assert not scene.do("attack", "Morgan").do("stand", roll=2, against=-1).game.result
    scene.turn("Erec").do("attack", "Mordred").do("stand", roll=2, against=-1)
    assert scene.game.result.winners == ["A", "C", "E"]


def test_the_usurpers_win_by_killing_or_charming_arthur():
    killed = meet("Tarquine", "Arthur").do("attack", "Arthur").do("stand", roll=2, against=-1)
    charmed = meet("Morgan", "Arthur").do("charm", "Arthur", 2, -1)
    assert killed.game.result.reason == "The Usurpers win: Arthur is killed."
    assert charmed.game.result.reason == "The Usurpers win: Arthur is charmed."


INVADERS = {
    "Field": "Tarquine",
    "Road": "Melagant",
    "Far": "Mordred",
    "Astolat": "Morgan",
    "Peak": "Agravaine",
}


def invasion(realms, **options):
    scene = Scene(**options)
    for space, name in list(INVADERS.items())[:realms]:
        scene.put(space, name)
    return scene


def test_the_usurpers_win_with_five_realms():
    assert not invasion(4).end_chapter().game.result
    result = invasion(5).end_chapter().game.result
    assert (result.winners, result.totals) == (["B"], {"A": 3, "B": 5})


def test_a_realm_is_kept_by_a_defender_or_a_castle_and_not_taken_by_the_unrevealed():
    scene = invasion(2).put("Wood", "Erec").put("Far", "Mordred", revealed=False)
    scene.put("Shore", "Nimue").put("Camelot", "Morgan").end_chapter()
    lost = [realm["name"] for realm in scene.game.view()["realms"] if realm["side"] == "usurper"]
    assert lost == ["Downs"]


@pytest.mark.parametrize(("structure", "holder"), [(1, LOYAL), (0, USURPER)])
def test_a_castle_holds_its_realm_while_it_stands(structure, holder):
    scene = Scene().put("Camelot", "Morgan").put("Shore", "Nimue")
    scene.site("Camelot").structure = structure
    assert scene.turn("Nimue").do("shuffle").state.holders[0] == holder


def test_at_the_chapter_limit_the_side_with_more_realms_wins():
    assert invasion(4, chapters=1).end_chapter().game.result.winners == ["A"]


def test_a_side_loses_when_its_last_pendragon_is_charmed():
    scene = meet("Erec", "Morgan", "Mordred").do("attack", "Morgan").do("stand", roll=2, against=-1)
    assert scene.turn("Erec").do("charm", "Mordred", 2, -1).game.result.winners == ["A"]


def test_the_usurpers_win_if_arthur_is_turned_to_stone():
    assert reveal("Basilisk", "Arthur", roll=1).game.result.winners == ["B"]


def test_the_grail_is_home_when_its_bearer_in_camelot_turns_loyal():
    scene = Scene().put("Camelot", "Erec", "Tarquine").give("Tarquine", "Grail").turn("Erec")
    assert scene.do("charm", "Tarquine", 2, -1).game.result.winners == ["A"]


def test_the_loyals_retake_a_realm():
    scene = invasion(1).end_chapter()
    assert scene.state.holders.count(USURPER) == 1
    assert (
        USURPER
        not in scene.put("Wall", "Tarquine").put("Field", "Erec").end_chapter().state.holders
    )
