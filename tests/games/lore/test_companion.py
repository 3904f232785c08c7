import pytest

from tests.games.lore.scene import WIN, ability, companion


def test_the_companion_action_takes_the_top_card(scene):
    top = scene.state.companion_deck[-1]
    scene.act("companion")
    assert scene.red.companions == [top]


def test_a_new_companion_replaces_the_old_who_leaves_a_gift_and_goes_to_the_bottom(scene):
    old, new = scene.give(companion(gift="gain 2 gems")), scene.state.companion_deck[-1]
    scene.act("companion")
    assert (scene.red.companions, scene.red.gems) == ([new], 2)
    assert scene.state.companion_deck[0] is old


def test_unless_otherwise_stated_a_second_stays_and_the_hero_chooses_who_makes_way(scene):
    scene.give(ability(passive="keep 1 more Companion"))
    first = scene.give(companion())
    scene.resolve("take a Companion")
    second = scene.red.companions[1]
    scene.resolve("take a Companion")
    assert scene.targets("part") == [first.id, second.id]
    scene.play("part", first)
    assert (len(scene.red.companions), scene.red.companions[0]) == (2, second)


@pytest.mark.parametrize(("red", "strength"), [(5, 1), (6, 4), (7, 4)])
def test_a_companion_is_stronger_once_its_trait_requirement_is_met(scene, red, strength):
    scene.give(companion(strength=1, trait="red", requirement=6, boosted_strength=4))
    scene.red.traits["red"] = red
    scene.duel("blue")
    assert scene.last_duel[0] == 5 + strength


def test_a_hero_may_part_with_a_companion_at_the_end_of_any_turn_and_not_before(scene):
    friend = scene.give(companion(gift="gain 1 Renown"))
    assert scene.targets("part") == []
    scene.act("treasure")
    scene.play("part")
    assert (scene.red.companions, scene.red.renown) == ([], 6)
    assert (scene.state.companion_deck[0], scene.state.turn) == (friend, 1)


def test_a_hero_may_keep_the_companion(scene):
    friend = scene.give(companion())
    scene.act("treasure")
    scene.play("end")
    assert (scene.red.companions, scene.state.turn) == ([friend], 1)


def test_p13_parting_is_allowed_after_a_duel(scene):
    friend = scene.give(companion())
    scene.duel(WIN)
    assert scene.targets("part") == [friend.id]
