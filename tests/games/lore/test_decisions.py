"""Cards played in the middle of other decisions, and out of turn."""

import pytest

from tests.games.lore.scene import (
    LOSE,
    WIN,
    Scene,
    co_op,
    enchantment,
    event,
    field,
    merchant,
    monster,
    quest,
    relic,
)


def test_p12_a_relic_is_offered_at_each_of_its_owners_decisions():
    scene = Scene(time="night")
    held = scene.give(relic())
    scene.state.action_row[3] = "merchant"
    for verb in ("skip", "stay", "merchant", "leave", "end"):
        assert scene.targets("relic") == [held.id]
        scene.play(verb)
    assert scene.game.moves(0) == []


def test_the_decision_is_put_again_after_the_card_with_fresh_choices(scene):
    scene.give(relic(reward="gain 7 gems"))
    scene.act("merchant")
    assert scene.targets("buy") == []
    scene.play("relic")
    assert len(scene.targets("buy")) == 3


def test_a_relic_for_duels_waits_for_the_dice(scene):
    held = scene.give(relic(reward="add 5 strength"))
    assert scene.why_not(held) == "Not now: it is for a duel, once the dice are rolled."


@pytest.mark.parametrize("reward", ["choose the dueling trait", "gain 1 gem and add 5 strength"])
def test_a_relic_cannot_change_a_rivals_duel(scene, reward):
    scene.state.fields = (field(reward="raise any trait by 1"),) * 3
    scene.give(co_op(when="in a rival's duel", effect="add 1 strength"), seat=1)
    for_duels, harmless = scene.give(relic(reward=reward), 1), scene.give(relic(), 1)
    scene.duel(LOSE)
    scene.play("offer")
    assert scene.asking == ("ChooseTrait", 1)
    assert scene.targets("relic") == [harmless.id]
    assert scene.why_not(for_duels) == "Not now: it is for a duel of your own."


def test_an_ability_taken_in_a_duel_counts_in_it(scene):
    scene.give(relic(reward="take an Ability"))
    scene.duel("red")
    scene.play("relic")
    scene.play("take", scene.state.market[0])
    assert scene.last_duel == (4, 4, "tie")


def test_an_on_your_turn_event_waits_out_of_turn_in_a_duel_and_after_it(scene):
    scene.give(enchantment(), seat=1)
    scene.resolve("raise any trait by 1", seat=1)
    assert scene.targets("play") == []
    scene.play("raise", "trait:red")
    scene.state.monster_deck.append(monster(reward="raise any trait by 1"))
    scene.act("duel")
    card = scene.give(enchantment())
    assert scene.why_not(card) == "Not now: it is played on your turn."
    scene.roll(WIN)
    assert (scene.asking, scene.targets("play")) == (("ChooseTrait", 0), [])


def test_a_card_that_ends_the_turn_cancels_the_phase_it_was_played_in(scene):
    scene.give(enchantment(effect="end your turn"))
    scene.play("stay")
    scene.play("play")
    assert (scene.asking, scene.state.action_discards) == (("MovementPhase", 1), [])


def test_an_action_under_way_is_finished_when_the_turn_ends(scene):
    scene.state.merchants.append(merchant(effect="end your turn"))
    scene.act("merchant")
    scene.play("deal")
    scene.play("leave")
    assert (scene.asking, scene.state.action_discards) == (("MovementPhase", 1), ["merchant"])


def test_a_free_ability_is_not_lost_to_a_visit_made_while_choosing_it(scene):
    scene.red.gems = 6
    scene.give(enchantment(effect="visit the Merchant"))
    scene.resolve("take an Ability")
    scene.play("play")
    for ware in scene.state.market.copy():
        scene.play("buy", ware)
    scene.play("leave")
    assert len(scene.targets("take")) == 3


def test_a_free_ability_taken_during_a_visit_does_not_refill_the_board(scene):
    scene.give(relic(reward="take an Ability"))
    scene.act("merchant")
    scene.play("relic")
    scene.play("take", scene.state.market[0])
    assert (scene.asking, scene.state.market[0]) == (("Shop", 0), None)


def test_a_decision_that_a_card_leaves_with_no_choices_is_dropped(scene):
    scene.state.market[1:] = [None, None]
    scene.state.ability_deck.clear()
    scene.give(relic(reward="take an Ability"))
    scene.resolve("take an Ability")
    scene.play("relic")
    scene.play("take")
    assert (len(scene.red.abilities), scene.asking) == (1, ("MovementPhase", 0))


def test_no_duel_starts_inside_another(scene):
    scene.state.fields = (field(reward="draw an Event"),) * 3
    scene.state.event_deck.append(event(effect="duel the Monster"))
    scene.give(co_op(when="in a rival's duel", effect="add 3 strength"), seat=1)
    foe = scene.duel(LOSE)
    scene.play("offer")
    assert "Blue skips “duel the Monster”: a duel is already under way." in scene.story
    assert scene.red.monsters == [foe]


def test_a_quest_completed_out_of_turn_pays_at_once_and_the_turn_goes_on(scene):
    scene.give(quest(steps=("treasure",)), seat=1)
    scene.give(co_op(effect="take a Treasure Hunt"))
    scene.play("give")
    assert (len(scene.blue.completed), scene.blue.points) == (1, 1)
    assert scene.asking == ("MovementPhase", 0)
