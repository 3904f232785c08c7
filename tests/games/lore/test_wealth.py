import pytest

from tests.games.lore.scene import LOSE, Scene, monster


@pytest.mark.parametrize("renown", [1, 2, 3])
def test_p10_common_question_a_loss_takes_what_it_can_and_leaves_1_renown(scene, renown):
    scene.red.renown = renown
    scene.duel(LOSE, monster(penalty="lose 5 Renown"))
    assert scene.red.renown == 1


@pytest.mark.parametrize(("renown", "after"), [(2, (2, 0)), (3, (1, 4))])
def test_p10_common_question_the_last_renown_cannot_be_spent(scene, renown, after):
    scene.red.renown = renown
    scene.resolve("pay 2 Renown to gain 4 gems")
    assert (scene.red.renown, scene.red.gems) == after


def test_renown_stops_at_the_top_of_its_track(scene):
    scene.resolve("gain 99 Renown")
    assert scene.red.renown == 15


def test_a_loss_of_gems_takes_what_it_can(scene):
    scene.red.gems = 2
    scene.resolve("lose 5 gems")
    assert (scene.red.gems, scene.story[-1]) == (0, "Red loses 2 gems.")


def test_p11_gems_are_not_limited_by_the_box(scene):
    scene.resolve("gain 99 gems and gain 99 gems")
    assert scene.red.gems == 198


def test_of_equally_rich_rivals_the_next_in_turn_is_robbed():
    scene = Scene(players=4)
    for hero, gems in zip(scene.state.heroes, [3, 9, 1, 3], strict=True):
        hero.gems = gems
    scene.resolve("take 5 gems from the richest rival", seat=1)
    assert [hero.gems for hero in scene.state.heroes] == [3, 12, 1, 0]
