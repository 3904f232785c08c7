import pytest

from tests.games.lore.scene import CENTRE, monster_quest, quest


def cards_on_offer(scene):
    return [move.target for move in scene.game.moves() if move.target.startswith("action:")]


@pytest.mark.parametrize(
    ("renown", "gems", "slots"),
    [(1, 0, [3]), (2, 1, [2, 3]), (2, 2, [1, 2, 3]), (3, 0, [0, 3]), (3, 2, [0, 1, 2, 3])],
)
def test_an_action_card_needs_the_requirement_above_it(scene, renown, gems, slots):
    scene.red.renown, scene.red.gems = renown, gems
    scene.play("stay")
    assert cards_on_offer(scene) == [f"action:{slot}" for slot in slots]


@pytest.mark.parametrize(("slot", "left"), [(0, (3, 5)), (1, (5, 3)), (2, (5, 4)), (3, (5, 5))])
def test_the_requirement_is_paid(scene, slot, left):
    scene.red.gems, scene.state.action_row[slot] = 5, "lore"
    scene.play("stay")
    scene.play("lore", f"action:{slot}")
    assert (scene.red.renown, scene.red.gems) == left


def test_the_card_is_discarded_the_row_slides_right_and_the_first_slot_is_filled(scene):
    scene.red.gems = 1
    scene.state.action_deck.append("duel")
    scene.play("stay")
    scene.play("merchant")
    assert scene.state.action_row == ["lore", "quest", "merchant", "treasure"]
    scene.play("leave")
    assert scene.state.action_row == ["duel", "lore", "quest", "treasure"]
    assert scene.state.action_discards == ["merchant"]


@pytest.mark.parametrize(
    ("row", "offered"),
    [("lore lore duel duel", 0), ("lore duel lore lore", 1), ("duel duel duel duel", 1)],
)
def test_p9_three_or_four_alike_may_be_redealt(scene, row, offered):
    scene.state.action_row = row.split()
    scene.play("stay")
    assert len(scene.targets("redeal")) == offered
    assert "action:3" in cards_on_offer(scene)


def test_p9_a_redeal_comes_before_choosing_and_again_if_it_recurs(scene):
    scene.state.action_row = ["lore"] * 4
    scene.state.action_deck += ["lore", "quest", "duel", "treasure"] + ["duel"] * 4
    scene.play("stay")
    scene.play("redeal")
    scene.play("redeal")
    assert scene.state.action_row == ["lore", "quest", "duel", "treasure"]
    assert scene.state.action_discards == ["lore"] * 4 + ["duel"] * 4
    assert (scene.asking, scene.targets("redeal")) == (("ActionPhase", 0), [])


def test_p8_the_action_deck_reshuffles_its_discards(scene):
    scene.state.action_deck, scene.state.action_discards = [], ["treasure", "treasure"]
    scene.act("treasure")
    assert scene.state.action_row[0] == "treasure"
    assert (scene.state.action_deck, scene.state.action_discards) == (["treasure"] * 2, [])


@pytest.mark.parametrize(
    ("action", "block", "reason"),
    [
        ("quest", lambda s: [s.give(quest()), s.give(quest())], "2 Quests are already active"),
        ("quest", lambda s: s.state.quest_piles[CENTRE].clear(), "no Quest left beside Centre"),
        ("duel", lambda s: s.state.monster_deck.clear(), "all of today's Monsters are defeated"),
        ("lore", lambda s: s.state.lore_deck.clear(), "no Lore card to start or flip"),
        ("companion", lambda s: s.state.companion_deck.clear(), "no Companion left"),
    ],
)
def test_p4_a_card_that_cannot_resolve_cannot_be_chosen_and_says_why(scene, action, block, reason):
    scene.state.action_row[3] = action
    scene.play("stay")
    assert "action:3" in cards_on_offer(scene)
    block(scene)
    assert "action:3" not in cards_on_offer(scene)
    assert reason in scene.why_not("action:3")


def test_p4_with_no_legal_card_the_free_one_is_discarded_for_no_effect(scene):
    scene.red.renown, scene.state.action_row[3] = 1, "duel"
    scene.state.monster_deck.clear()
    before = scene.red.copy()
    scene.play("stay")
    assert [move.verb for move in scene.game.moves()] == ["forfeit"]
    scene.play("forfeit")
    assert scene.state.action_discards == ["duel"]
    assert (scene.red, scene.state.turn) == (before, 1)


def test_p4_nobody_is_forced_to_duel_the_monster_of_a_quest(scene):
    scene.red.renown, scene.state.action_row[3] = 1, "duel"
    scene.state.monster_deck.clear()
    scene.give(monster_quest(), done=1)
    scene.play("stay")
    assert [move.verb for move in scene.game.moves()] == ["forfeit", "hunt"]
