"""The rules that revision 2 corrected. ``test_first_revisions`` has them as they were."""

import pytest

from lore_widgets.bots import decide, make_bot
from tests.games.lore.scene import (
    EAST,
    WIN,
    Scene,
    ability,
    co_op,
    enchantment,
    merchant,
    monster,
    reaction,
    relic,
    stand_in,
)


def after_the_last_turn(*relics, **options):
    """Red holds the Relics, and Blue has just had the game's last turn."""
    scene = Scene(time="night", **options)
    scene.state.day = 3
    for card in relics:
        scene.give(card)
    scene.begin_turn(1)
    scene.play("skip")
    return scene


def end(scene):
    scene.act("merchant")
    scene.play("leave")


def test_p12_a_relic_discarded_after_a_rivals_last_turn_can_change_the_winner():
    scene = after_the_last_turn(relic(points=0, reward="score 9 points"))
    scene.blue.points = 7
    end(scene)
    assert scene.asking == ("LastRelic", 0)
    assert decide(make_bot("heuristic", 1), scene.game).verb == "relic"
    kept = scene.game.copy()
    kept.play(kept.moves()[0])
    scene.play("relic")
    assert (kept.result.winners, scene.game.result.winners) == (["Blue"], ["Red"])


def test_p12_whoever_has_passed_is_asked_again_after_a_discard():
    scene = after_the_last_turn(stand_in("Crown of Echoes"))
    scene.give(relic(reward="gain 1 Renown"), seat=1)
    end(scene)
    scene.play("end")
    scene.play("pass", seat=0)
    scene.play("relic", seat=1)
    scene.play("pass", seat=0)
    assert scene.game.result


@pytest.mark.parametrize(
    ("reward", "options", "asked"),
    [
        ("gain 7 gems", {}, False),
        ("gain 7 gems", {"gems_per_point": 2}, True),
        ("add 5 strength", {}, False),
        ("mark a Quest step", {}, False),
        ("duel the Monster", {}, False),
        ("raise red by 1 or gain 1 Renown", {}, True),
    ],
)
def test_p12_only_a_relic_that_could_change_the_score_is_asked_about(reward, options, asked):
    scene = after_the_last_turn(relic(reward=reward), **options)
    end(scene)
    assert bool(scene.game.waiting) == asked


def test_p9_the_redeal_is_offered_before_moving_but_not_in_a_duel(scene):
    scene.state.action_row = ["duel"] * 4
    assert (scene.asking, len(scene.targets("redeal"))) == (("MovementPhase", 0), 1)
    scene.act("duel")
    assert scene.targets("redeal") == []


def test_p9_the_redeal_is_offered_after_your_own_refill(scene):
    scene.state.action_row = ["lore", "lore", "quest", "treasure"]
    scene.state.action_deck += ["lore", "quest", "duel", "treasure", "lore"]
    scene.act("treasure")
    assert scene.asking == ("EndOfTurn", 0)
    scene.play("redeal")
    assert scene.asking == ("MovementPhase", 1)


@pytest.mark.parametrize(("third", "offered"), [("lore", 1), ("merchant", 0)])
def test_p9_the_card_being_resolved_neither_counts_nor_is_redealt(scene, third, offered):
    scene.state.action_row = [third, "merchant", third, "lore"]
    scene.red.gems = 2
    scene.play("stay")
    scene.play("merchant", "action:1")
    assert len(scene.targets("redeal")) == offered
    if offered:
        scene.play("redeal")
        assert scene.state.action_discards == ["lore"] * 3
        assert (scene.state.action_row[1], scene.asking) == ("merchant", ("Shop", 0))


def test_p9_there_is_no_redeal_out_of_turn(scene):
    scene.state.action_row = ["lore"] * 4
    scene.give(co_op(effect="raise any trait by 1"))
    scene.play("give")
    assert (scene.asking, scene.targets("redeal")) == (("ChooseTrait", 1), [])


def test_p18_the_event_phase_stays_when_a_card_moves_you_off_the_field():
    scene = Scene(time="night")
    scene.play("play", scene.give(stand_in("Winged Sandals")))
    scene.play("move", f"field:{EAST}")
    assert scene.asking == ("EventPhase", 0)


def test_p18_moving_onto_such_a_field_brings_no_event_phase(scene):
    scene.resolve("move up to 1 field")
    scene.play("move", f"field:{EAST}")
    assert scene.asking == ("MovementPhase", 0)


def test_p19_a_duels_reward_starts_no_second_duel(scene):
    scene.state.event_deck.append(stand_in("Ambush"))
    scene.duel(WIN, monster(reward="draw an Event"))
    assert sum("challenges" in line for line in scene.story) == 1
    assert (scene.red.renown, scene.state.turn) == (4, 1)


def test_what_happens_at_the_end_is_worked_out_before_any_of_it_happens():
    scene = after_the_last_turn()
    scene.red.gems, scene.blue.gems = 5, 4
    scene.give(ability(passive="at the end of the game, lose 3 gems"))
    for seat in (0, 1):
        prize = "at the end of the game, if you have the most gems, score 5 points"
        scene.give(ability(passive=prize), seat)
    end(scene)
    assert (scene.red.points, scene.blue.points) == (5, 0)


def test_a_relic_that_fetches_itself_back_serves_once_a_turn(scene):
    scene.state.relic_deck.clear()
    egg = scene.give(relic(reward="take a Relic and gain 3 gems"))
    scene.play("relic")
    assert (scene.red.relics, scene.red.gems) == ([egg], 3)
    assert scene.why_not(egg) == "Not now: it has been used this turn."
    scene.begin_turn(0)
    assert scene.targets("relic") == [egg.id]


def test_an_event_that_draws_itself_again_serves_once_a_turn(scene):
    scene.state.event_deck.clear()
    echo = scene.give(reaction(when="on your turn", effect="draw an Event and gain 1 gem"))
    scene.play("play")
    assert (scene.red.events, scene.red.gems, scene.targets("play")) == ([echo], 1, [])


def test_merchants_who_send_you_to_each_other_deal_once_a_turn(scene):
    scene.state.merchants = [merchant(effect="gain 1 gem and visit the Merchant") for _ in range(2)]
    scene.act("merchant")
    scene.play("deal")
    scene.play("deal")
    assert (scene.red.gems, scene.targets("deal")) == (2, [])


def test_an_enchantment_that_pays_with_itself_has_only_its_two_uses(scene):
    scene.state.event_deck.clear()
    scene.give(enchantment(effect="pay 1 Event to draw an Event and score 1 point"))
    scene.play("play")
    scene.play("play")
    assert (scene.red.points, len(scene.red.events), scene.targets("play")) == (2, 1, [])
