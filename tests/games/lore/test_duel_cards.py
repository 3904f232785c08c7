import pytest

from tests.games.lore.scene import LOSE, monster, monster_quest, reaction, relic, stand_in


@pytest.mark.parametrize(
    ("effect", "totals"),
    [
        ("add 2 strength", (5, 8)),
        ("weaken the monster by 3", (3, 5)),
        ("strengthen the monster by 1", (3, 9)),
        ("reroll the Dueling die", (5, 8)),
        ("reroll the Monster die", (3, 7)),
        ("make the monster use its weakest trait", (3, 6)),
    ],
)
def test_a_card_changes_the_totals(scene, effect, totals):
    scene.give(reaction(effect=effect))
    scene.duel("red", monster(red=8, green=6, blue=7))
    scene.game.script(dueling="blue", monster="blue")
    scene.play("play")
    assert scene.last_duel[:2] == totals


def test_a_relic_chooses_the_dueling_trait(scene):
    scene.give(relic(reward="choose the dueling trait"))
    scene.duel(LOSE)
    scene.play("relic")
    scene.play("trait", "trait:blue")
    assert scene.last_duel == (5, 4, "win")


@pytest.mark.parametrize("on_quest", [False, True])
def test_a_spared_loser_still_raises_the_weakest_trait(scene, on_quest):
    scene.give(reaction(effect="ignore the penalty for losing"))
    scene.give(monster_quest(), done=1)
    (scene.hunt if on_quest else scene.duel)(LOSE)
    scene.play("play")
    assert (scene.red.renown, scene.red.traits["red"]) == (5, 4)


def test_a_bonus_lasts_for_one_duel(scene):
    scene.give(reaction(effect="add 9 strength"))
    scene.duel(LOSE)
    scene.play("play")
    scene.begin_turn(0)
    scene.duel(LOSE)
    assert scene.last_duel == (3, 4, "lose")


@pytest.mark.parametrize("roll", ["red", "green", "blue"])
def test_common_question_high_ground_always_works_on_the_hydra(scene, roll):
    high_ground = scene.give(stand_in("High Ground"))
    scene.duel("red", stand_in("Hydra"), monster_roll=roll)
    assert scene.targets("play") == [high_ground.id]


@pytest.mark.parametrize(("roll", "asked"), [("red", True), ("green", True), ("blue", False)])
def test_high_ground_needs_the_monsters_strongest_trait_ties_included(scene, roll, asked):
    scene.give(stand_in("High Ground"))
    scene.duel("red", monster(red=9, green=9, blue=8), monster_roll=roll)
    assert (scene.asking == ("PlayDuelCards", 0)) is asked
