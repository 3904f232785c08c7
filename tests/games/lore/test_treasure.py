import pytest

from tests.games.lore.scene import (
    CENTRE,
    EAST,
    WIN,
    Scene,
    ability,
    lore_card,
    monster,
    quest,
    relic,
)


def load_dice(scene):
    scene.game.script(treasure=["gain 1 gem", "gain 2 gems", "gain 3 gems"])


def test_a_treasure_hunt_rolls_one_die(scene):
    load_dice(scene)
    scene.act("treasure")
    assert scene.red.gems == 1


def test_a_matching_field_aura_adds_a_die_and_both_pay(scene):
    load_dice(scene)
    scene.play("move", f"field:{EAST}")
    scene.play("treasure")
    assert scene.red.gems == 1 + 2


def test_a_card_adds_a_further_die(scene):
    load_dice(scene)
    scene.red.field = EAST
    scene.give(ability(passive="roll 1 more Treasure die"))
    scene.resolve("take a Treasure Hunt")
    assert scene.red.gems == 1 + 2 + 3


@pytest.mark.parametrize("source", ["lore", "duel", "quest"])
def test_p15_common_question_every_treasure_hunt_gets_the_extra_die(source):
    scene, hunt = Scene(time="night"), "take a Treasure Hunt"
    load_dice(scene)
    scene.play("skip")
    if source == "lore":
        scene.lay_lore(0, 0, card=lore_card(reward=hunt))
        scene.act("lore")
        scene.play("flip")
    elif source == "duel":
        scene.duel(WIN, monster(reward=hunt))
    else:
        scene.state.quest_piles[CENTRE].append(quest(reward=hunt))
        scene.act("quest")
    assert scene.red.gems == 1 + 2


def test_common_question_a_characters_aura_adds_no_die():
    scene = Scene(time="sunset")
    load_dice(scene)
    scene.act("treasure")
    assert (scene.red.character.aura, scene.red.gems) == ("sunset", 1)


def test_a_relic_comes_from_the_top_of_its_deck(scene):
    top = scene.state.relic_deck[-1]
    scene.resolve("take a Relic")
    assert scene.red.relics == [top]
    assert top not in scene.state.relic_deck


def test_p8_with_no_relic_left_a_hero_collects_8_gems(scene):
    scene.state.relic_deck.clear()
    scene.resolve("take a Relic")
    assert (scene.red.relics, scene.red.gems) == ([], 8)


def test_a_discarded_relic_pays_its_reward_scores_nothing_and_goes_to_the_bottom(scene):
    before = scene.game.view()["heroes"][0]["score"]
    held = scene.give(relic(reward="gain 7 gems"))
    assert scene.game.view()["heroes"][0]["score"] > before
    scene.play("relic")
    assert (scene.red.gems, scene.state.relic_deck[0]) == (7, held)
    assert scene.game.view()["heroes"][0]["score"] == before
