import pytest

from tests.games.lore.scene import ability


@pytest.mark.parametrize("boost", ["red", "green", "blue", "renown"])
def test_an_ability_at_once_gives_1_in_its_colour_including_renown(scene, boost):
    scene.state.market[0] = gained = ability(boost=boost)
    expected = scene.red.traits | {"renown": scene.red.renown}
    expected[boost] += 1
    scene.resolve("take an Ability")
    scene.play("take", gained)
    assert scene.red.traits | {"renown": scene.red.renown} == expected


def test_an_ability_as_a_reward_is_any_face_up_one_for_free_and_is_replaced(scene):
    wares, next_up = scene.state.market.copy(), scene.state.ability_deck[-1]
    scene.resolve("take an Ability")
    assert scene.targets("take") == [card.id for card in wares]
    scene.play("take", wares[2])
    assert (scene.red.abilities, scene.state.market[2]) == ([wares[2]], next_up)


def test_a_hero_with_full_slots_gains_no_more(scene):
    held = [scene.give(ability()) for _ in range(6)]
    scene.red.gems = 9
    scene.resolve("take an Ability")
    scene.act("merchant")
    assert (scene.red.abilities, scene.targets("buy")) == (held, [])
    assert scene.why_not(scene.state.market[0]) == "Not now: all 6 Ability slots are full."


def test_an_ability_does_not_set_itself_off(scene):
    scene.state.market[0] = ability(passive="after each new Ability, gain 1 gem")
    for slot in (0, 1):
        scene.resolve("take an Ability")
        scene.play("take", scene.state.market[slot])
        assert scene.red.gems == slot
