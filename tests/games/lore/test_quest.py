"""Quests, and the deeds that mark their steps."""

import pytest

from tests.games.lore.scene import (
    CENTRE,
    EAST,
    LOSE,
    TIE,
    WIN,
    ability,
    co_op,
    enchantment,
    event,
    merchant,
    monster_quest,
    quest,
    reaction,
)


def test_the_quest_taken_is_the_one_beside_the_field(scene):
    card = scene.state.quest_piles[EAST][-1]
    scene.state.action_row[3] = "quest"
    scene.play("move", f"field:{EAST}")
    scene.play("quest")
    assert [active.card for active in scene.red.quests] == [card]
    assert card not in scene.state.quest_piles[EAST]


def test_one_of_two_rewards_is_collected_at_once_and_not_both(scene):
    scene.state.quest_piles[CENTRE].append(quest(reward="gain 3 gems or gain 1 Renown"))
    scene.act("quest")
    scene.play("option", "option:1")
    assert (scene.red.gems, scene.red.renown) == (0, 6)


@pytest.mark.parametrize(("passive", "limit"), [("win tied duels", 2), ("hold 1 more Quest", 3)])
def test_two_quests_can_be_active_unless_otherwise_stated(scene, passive, limit):
    scene.give(ability(passive=passive))
    scene.red.completed.append(quest())
    scene.state.quest_piles[CENTRE] = [quest() for _ in range(5)]
    for _ in range(5):
        scene.resolve("take the Quest beside your field")
    assert len(scene.red.quests) == limit


@pytest.mark.parametrize("step", ["lore", "treasure", "quest", "companion", "merchant", "duel"])
def test_each_action_marks_its_own_kind_of_step_and_no_other(scene, step):
    mine = scene.give(quest(steps=(step, "event")))
    rivals = scene.give(quest(steps=(step, "event")), seat=1)
    scene.give(ability(passive="hold 1 more Quest"))
    other = scene.give(quest(steps=("event", step)))
    if step == "duel":
        scene.duel(WIN)
    else:
        scene.act(step)
    if step == "lore":
        scene.play("start")
    assert (mine.done, other.done, rivals.done) == (1, 0, 0)


def test_a_completed_quest_pays_the_field_reward_and_is_no_longer_active(scene):
    card = scene.give(quest(steps=("event", "treasure")), done=1).card
    scene.act("treasure")
    assert (scene.red.quests, scene.red.completed, scene.red.points) == ([], [card], 1)


def test_p5_one_deed_advances_two_quests_by_one_step_each(scene):
    both = [scene.give(quest(steps=("treasure",) * 3)) for _ in range(2)]
    scene.act("treasure")
    assert [progress.done for progress in both] == [1, 1]


def test_p5_a_deed_does_not_advance_the_quest_that_it_granted(scene):
    scene.state.quest_piles[CENTRE].append(quest(steps=("quest", "lore")))
    scene.act("quest")
    assert scene.red.quests[0].done == 0


def test_p5_nor_one_granted_by_its_reward(scene):
    scene.state.quest_piles[CENTRE].append(quest(steps=("event", "lore")))
    scene.draw(event(effect="take the Quest beside your field"))
    assert scene.red.quests[0].done == 0


def test_a_quests_own_reward_advances_only_older_quests(scene):
    older = scene.give(quest(steps=("treasure", "lore")))
    card = quest(reward="take a Treasure Hunt", steps=("treasure", "lore"))
    scene.state.quest_piles[CENTRE].append(card)
    scene.act("quest")
    assert (older.done, scene.red.quests[1].done) == (1, 0)


@pytest.mark.parametrize("printed", [event, merchant, enchantment, reaction, co_op])
def test_p6_drawing_any_kind_of_event_counts(scene, printed):
    progress = scene.give(quest(steps=("event",) * 3))
    scene.draw(printed())
    assert progress.done == 1


def test_p6_dealing_with_a_merchant_character_counts(scene):
    progress = scene.give(quest(steps=("merchant", "event", "event")))
    scene.state.merchants.append(merchant())
    scene.act("merchant")
    scene.play("deal")
    assert progress.done == 2


def test_p6_playing_an_event_counts_only_for_another_player(scene):
    mine, theirs = (scene.give(quest(steps=("event",) * 3), seat) for seat in (0, 1))
    scene.play("play", scene.give(enchantment()))
    assert mine.done == 0
    scene.play("give", scene.give(co_op()))
    assert (mine.done, theirs.done) == (1, 0)


@pytest.mark.parametrize(("roll", "done"), [(WIN, 1), (TIE, 1), (LOSE, 0)])
def test_p1_common_question_a_win_or_a_tie_marks_a_duel_step(scene, roll, done):
    progress = scene.give(quest(steps=("duel", "lore")))
    scene.duel(roll)
    assert progress.done == done


def test_p16_a_won_duel_that_completes_a_quest_pays_the_field_reward_for_each(scene):
    scene.give(quest(steps=("lore", "duel")), done=1)
    scene.duel(WIN)
    assert scene.red.points == 2


def test_a_card_marks_any_step_of_a_quest_of_the_heros_choice(scene):
    first, second = scene.give(quest()), scene.give(quest())
    scene.resolve("mark a Quest step")
    scene.play("mark", second.card)
    assert (first.done, second.done) == (0, 1)


def test_a_monster_quests_duel_is_offered_only_as_its_last_step(scene):
    progress = scene.give(monster_quest())
    scene.play("stay")
    assert scene.targets("hunt") == []
    assert "the steps before its duel come first" in scene.why_not(progress.card)
    progress.done = 1
    assert scene.targets("hunt") == [progress.card.id]


def test_a_monster_quests_duel_is_the_action_and_takes_no_action_card(scene):
    card = scene.give(monster_quest(), done=1).card
    row = scene.state.action_row.copy()
    scene.hunt(WIN)
    assert (scene.red.completed, scene.red.monsters) == ([card], [])
    assert (scene.state.action_row, scene.state.turn) == (row, 1)


def test_p16_a_monster_quests_winning_duel_pays_the_field_reward_once(scene):
    scene.give(monster_quest(), done=1)
    scene.hunt(WIN)
    assert scene.red.points == 1


@pytest.mark.parametrize("roll", [WIN, TIE])
def test_a_monster_quests_duel_does_not_count_for_other_quests(scene, roll):
    scene.give(monster_quest(), done=1)
    other = scene.give(quest(steps=("duel", "lore")))
    scene.hunt(roll)
    assert other.done == 0


def test_neither_another_duel_nor_a_card_stands_in_for_a_monster_quests_duel(scene):
    progress = scene.give(monster_quest(), done=1)
    scene.resolve("mark a Quest step")
    scene.duel(WIN)
    assert (progress.done, scene.red.completed) == (1, [])


@pytest.mark.parametrize(("roll", "renown"), [(LOSE, 3), (TIE, 5)])
def test_p1_a_monster_quest_lost_or_tied_is_kept_and_raises_the_weakest_trait(scene, roll, renown):
    progress = scene.give(monster_quest(), done=1)
    scene.hunt(roll)
    assert (scene.red.renown, scene.red.traits) == (renown, {"red": 4, "green": 4, "blue": 5})
    assert (scene.red.quests, scene.red.points, scene.state.turn) == ([progress], 0, 1)
    scene.begin_turn(0)
    scene.hunt(WIN)
    assert scene.red.completed == [progress.card]
