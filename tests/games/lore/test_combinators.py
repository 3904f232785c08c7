import pytest

from tests.games.lore.scene import Scene


def test_and_goes_from_left_to_right_skipping_what_cannot_happen(scene):
    scene.resolve("lose 1 gem and gain 3 gems and lose 2 gems")
    assert scene.red.gems == 1


def test_or_offers_every_option_that_would_do_something(scene):
    scene.resolve("gain 1 gem or lose 1 gem or gain 1 Renown")
    assert [str(move) for move in scene.game.moves()] == ["Gain 1 gem", "Gain 1 Renown"]
    assert scene.why_not("option:1") == "Not now: the purse is empty."


def test_a_penalty_cannot_be_dodged_by_choosing_what_one_lacks(scene):
    scene.resolve("lose 2 gems or lose 1 Renown")
    assert (scene.red.renown, scene.asking) == (4, ("MovementPhase", 0))


@pytest.mark.parametrize(
    ("effect", "gems"),
    [
        ("if it is day, gain 1 gem", 1),
        ("if it is night, gain 1 gem", 0),
        ("if it is day, gain 1 gem; otherwise gain 2 gems", 1),
        ("if it is night, gain 1 gem; otherwise gain 2 gems", 2),
        ("pay 1 gem to gain 5 gems", 0),
    ],
)
def test_a_condition_or_a_cost_guards_an_effect(scene, effect, gems):
    scene.resolve(effect)
    assert scene.red.gems == gems


def test_nothing_is_paid_for_an_effect_that_cannot_happen(scene):
    scene.red.second_aura = True
    scene.resolve("pay 1 Renown to unlock your second aura")
    assert scene.red.renown == 5


@pytest.mark.parametrize(("roll", "gems"), [("red", 1), ("green", 2), ("blue", 3)])
def test_a_gamble_follows_the_dueling_die(scene, roll, gems):
    scene.game.script(dueling=roll)
    scene.resolve(
        "roll a Dueling die: on red, gain 1 gem; on green, gain 2 gems; on blue, gain 3 gems"
    )
    assert scene.red.gems == gems


def test_rivals_are_affected_in_turn_order():
    scene = Scene(players=3)
    scene.resolve("each rival must gain 1 gem", seat=1)
    assert scene.story[-2:] == ["Green gains 1 gem.", "Red gains 1 gem."]
