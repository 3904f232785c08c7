import pytest

from lore_widgets.games.pavel.rules import RULES
from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, Scene

OTHERS = (CY, DEE, None)


def views(scene, seats):
    return [scene.game.view(seat) for seat in seats]


def test_the_target_reaches_only_the_reader():
    low, high = Scene(variance=True, fate=0), Scene(variance=True, fate=0)
    for scene, shift in ((low, -1), (high, 1)):
        scene.game.script(variance=shift)
        scene.fate()
        assert scene.game.view(ADA)["mission"]["target"] == EASY + shift
        scene.attempt(1)
        scene.attempt(9)
    assert views(low, (BO, *OTHERS)) == views(high, (BO, *OTHERS))
    assert low.reads(ADA) != high.reads(ADA)


def test_no_face_gives_away_a_target_or_a_soul():
    scene = Scene()
    assert not {"easy", "hard"} & scene.game.view(BO)["mission"]["card"].keys()
    assert "Undead" not in str(RULES.setup_choices(RULES.built_in_pack()))


def test_a_soul_and_its_bonus_are_shown_to_their_owner_alone():
    matching, other = (Scene(deck=["Magic Lift"], bo="Neighbor Witch") for _ in range(2))
    other.bo.soul = "Undead"
    for scene in (matching, other):
        scene.attempt(EASY)
    assert views(matching, (ADA, *OTHERS)) == views(other, (ADA, *OTHERS))
    assert "Your Soul-Type adds 3" in matching.reads(BO)
    own = matching.game.view(BO)
    assert (own["heroes"][BO]["soul"], own["outcome"]["efforts"][0]["affinity"]) == ("Magic", 3)


def test_the_end_shows_a_soul_to_everyone_but_not_its_bonus_in_the_log():
    scene = Scene(2, deck=["Magic Lift"], bo="Neighbor Witch", rounds=1)
    scene.wins(BO)
    scene.wins(ADA)
    assert scene.game.view(ADA)["heroes"][BO]["soul"] == "Magic"
    assert "Your Soul-Type adds 3" in scene.reads(BO)
    assert "Soul-Type" not in scene.reads(ADA) + scene.reads(None)


def test_a_drawn_card_is_shown_to_its_holder_alone():
    one, other = Scene(deck=["Poison Ale"]), Scene(deck=["Spy Network"])
    assert views(one, (BO, *OTHERS)) == views(other, (BO, *OTHERS))
    assert [card["name"] for card in one.game.view(ADA)["heroes"][ADA]["hand"]] == ["Poison Ale"]


@pytest.mark.parametrize(
    ("card", "before", "moves"),
    [
        ("Lift", lambda s: s.do("challenge", "seat:2"), [("bid", "points:0"), ("bid", "points:9")]),
        ("Haul", lambda s: None, [("vote", "yes"), ("vote", "no")]),
        ("Haul", lambda s: s.vote(BO, CY), [("bid", "points:0"), ("bid", "points:9")]),
    ],
    ids=["bid", "vote", "contribution"],
)
def test_what_is_sealed_is_its_owners_until_the_last_is_in(card, before, moves):
    one, other = Scene(deck=[card]), Scene(deck=[card])
    for scene, move in zip((one, other), moves, strict=True):
        before(scene)
        scene.do(*move, seat=BO)
    assert views(one, (ADA, *OTHERS)) == views(other, (ADA, *OTHERS))
    assert one.game.view(BO) != other.game.view(BO)


def test_a_bot_imagines_any_target_that_the_failures_so_far_allow():
    scene = Scene(variance=True, fate=0)
    scene.game.script(variance=1)
    scene.fate()

    def imagined(seat):
        return {scene.game.sample(seat, seed)._state.mission.target for seed in range(40)}

    assert imagined(ADA) == {EASY + 1}
    assert imagined(CY) >= {EASY - 1, EASY, EASY + 1}
    scene.attempt(EASY - 1)
    assert imagined(CY) == {EASY, EASY + 1}
