import pytest

from tests.games.lore.scene import LOSE, TIE, WIN, monster, reaction


def test_the_duel_is_with_the_face_up_monster_and_each_die_picks_a_trait(scene):
    scene.duel("green", monster(red=1, green=2, blue=9), monster_roll="blue")
    assert scene.last_duel == (4, 9, "lose")


def test_a_win_takes_the_monster_its_reward_and_the_field_reward(scene):
    foe = scene.duel(WIN, monster(reward="gain 2 gems"))
    assert (scene.red.monsters, scene.red.gems, scene.red.points) == ([foe], 2, 1)
    assert foe not in scene.state.monster_deck


def test_a_loss_takes_the_penalty_and_then_raises_the_weakest_trait(scene):
    scene.duel(LOSE, monster(penalty="lower blue by 3"))
    assert scene.red.traits == {"red": 3, "green": 4, "blue": 5 - 3 + 1}
    assert (scene.red.monsters, scene.red.points) == ([], 0)


def test_the_loser_chooses_among_equally_weak_traits(scene):
    scene.red.traits["blue"] = 3
    scene.duel(LOSE)
    assert scene.targets("raise") == ["trait:red", "trait:blue"]


def test_a_tie_ignores_the_penalty_and_raises_any_trait(scene):
    scene.duel(TIE)
    scene.play("raise", "trait:blue")
    assert (scene.red.traits["blue"], scene.red.renown, scene.red.points) == (6, 5, 0)


@pytest.mark.parametrize("roll", [LOSE, TIE])
def test_an_unbeaten_monster_is_shuffled_back(scene, roll):
    scene.state.monster_deck[:] = others = [monster() for _ in range(12)]
    foe = scene.duel(roll)
    assert set(scene.state.monster_deck) == {*others, foe}
    assert scene.state.monster_deck != [*others, foe]


def test_a_duel_ends_the_turn_even_before_the_action_phase(scene):
    scene.state.monster_deck.append(monster())
    scene.resolve("duel the Monster")
    scene.roll(WIN)
    assert scene.asking == ("MovementPhase", 1)


def test_a_duel_out_of_turn_ends_nobodys_turn(scene):
    scene.state.monster_deck.append(foe := monster())
    scene.resolve("duel the Monster", seat=1)
    scene.roll(WIN)
    assert (scene.blue.monsters, scene.asking) == ([foe], ("MovementPhase", 0))


def test_p8_the_days_monsters_run_out(scene):
    scene.state.monster_deck.clear()
    scene.duel(WIN)
    scene.resolve("duel the Monster", seat=1)
    assert scene.story[-1].endswith("all of today's Monsters are defeated.")


def test_p12_cards_are_played_after_the_dice_and_before_the_result(scene):
    card = scene.give(reaction(effect="add 2 strength"))
    scene.state.monster_deck.append(monster())
    scene.act("duel")
    assert scene.targets("play") == []
    scene.roll(LOSE)
    scene.play("play", card)
    assert scene.last_duel == (5, 4, "win")


def test_the_dice_may_be_left_to_stand(scene):
    card = scene.give(reaction())
    scene.duel(LOSE)
    scene.play("finish")
    assert (scene.last_duel, scene.red.events) == ((3, 4, "lose"), [card])
