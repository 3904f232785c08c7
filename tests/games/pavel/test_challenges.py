"""Attempts, Meditations, Friend Challenges, group missions, affinity and gambling."""

import pytest

from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, GROUP_EASY, GROUP_HARD, HARD, Scene


@pytest.mark.parametrize(("fate", "target", "glory"), [(1, EASY, 1), (6, HARD, 2)])
def test_meeting_the_target_wins_glory_and_two_points_back_and_ends_the_stage(fate, target, glory):
    scene = Scene(fate=fate)
    scene.attempt(target)
    assert (scene.bo.glory, scene.bo.stats) == (glory, [12 - target, 10, 10, 10, 10])
    assert scene.asked == ("RollFate", BO)


def test_no_more_comes_back_than_was_spent():
    scene = Scene(deck=["Think"])
    scene.attempt(1)
    assert (scene.bo.glory, scene.bo.stats) == (1, [10] * 5)
    assert any(each["text"] == "Bo gets 1 BRN back." for each in scene.game.log())


def test_a_failure_loses_the_points_and_passes_the_mission_on():
    scene = Scene()
    scene.attempt(EASY - 1)
    assert (scene.bo.glory, scene.bo.stats[0]) == (0, 7)
    assert scene.asked == ("Turn", CY)


def test_nobody_spends_more_than_they_have():
    Scene().refuses("attempt", "points:11", "You have 10 POW")


def test_if_everyone_meditates_the_stage_ends_with_no_winner():
    scene = Scene()
    for _ in range(3):
        scene.do("meditate")
    assert [hero.meditations for hero in scene.state.heroes] == [3, 2, 2, 2]
    assert (scene.glory, scene.asked) == ([0] * 4, ("RollFate", BO))


def test_with_no_meditations_left_a_hero_attempts_even_with_nothing():
    scene = Scene(2)
    scene.bo.meditations, scene.bo.stats[0] = 0, 0
    scene.refuses("meditate", "meditate", "no Meditations left")
    assert scene.offered("attempt") == ["points:0"]


@pytest.mark.parametrize(("hero", "glory"), [("Neighbor Witch", 1), ("Lost Dragon", 1), (None, 0)])
def test_either_affinity_adds_three(hero, glory):
    scene = Scene(deck=["Magic Lift"], bo=hero or "Sad Troll")
    scene.attempt(EASY - 3)
    assert scene.bo.glory == glory


def test_affinity_adds_no_more_than_three():
    scene = Scene(deck=["Magic Lift"], bo="Neighbor Witch")
    scene.attempt(EASY - 4)
    assert scene.bo.glory == 0


def test_affinity_counts_in_a_friend_challenge_and_in_a_group():
    scene = Scene(deck=["Magic Lift"], cy="Neighbor Witch")
    scene.duel(CY, 0, EASY - 3)
    assert scene.glory == [0, 0, 2, 0]
    scene = Scene(deck=["Magic Haul"], cy="Neighbor Witch")
    scene.group({CY: GROUP_EASY - 3})
    assert scene.glory == [0, 0, 2, 0]


@pytest.mark.parametrize(
    ("own", "theirs", "glory", "left"),
    [
        (HARD - 3, HARD, [2, 2], [8, 5]),
        (HARD - 3, HARD - 1, [3, 0], [8, 4]),
        (HARD - 4, HARD, [0, 3], [7, 5]),
        (HARD - 4, HARD - 1, [0, 0], [7, 4]),
    ],
)
def test_the_initiator_has_courage_and_a_sole_winner_gains_one_more(own, theirs, glory, left):
    scene = Scene(fate=6)
    scene.duel(CY, own, theirs)
    assert scene.glory[BO:DEE] == glory
    assert [scene.bo.stats[0], scene.cy.stats[0]] == left


def test_any_player_but_the_reader_may_be_challenged():
    scene = Scene()
    scene.attempt(0)
    assert scene.offered("challenge") == [f"seat:{BO}", f"seat:{DEE}"]
    scene.refuses("challenge", f"seat:{ADA}", "not the Reader")


def test_the_others_get_a_regular_follow_up_card_with_its_own_fate():
    scene = Scene(deck=["Lift", "Haul", "Think"])
    scene.attempt(0)
    scene.duel(DEE, 1, 1)
    assert (scene.asked, scene.state.mission.card.name) == (("RollFate", ADA), "Think")
    scene.fate()
    assert scene.asked == ("Turn", BO)
    scene.refuses("challenge", f"seat:{CY}", "follow-up")
    scene.attempt(0)
    assert scene.asked == ("RollFate", BO)


def test_with_three_players_nobody_is_left_for_a_follow_up():
    scene = Scene(3)
    scene.duel(CY, 1, 1)
    assert scene.asked == ("RollFate", BO)


def test_two_players_have_no_friend_challenge_and_no_group_missions():
    scene = Scene(2)
    scene.refuses("challenge", f"seat:{ADA}", "no friend to challenge")
    assert not any(getattr(card, "group", False) for card in scene.state.deck)


@pytest.mark.parametrize(("fate", "target", "glory"), [(1, GROUP_EASY, 2), (6, GROUP_HARD, 4)])
def test_a_group_pools_its_points_and_only_its_members_win(fate, target, glory):
    scene = Scene(deck=["Haul"], fate=fate)
    assert scene.asked == ("Vote", BO, CY, DEE)
    scene.group({BO: 6, DEE: target - 6})
    assert scene.glory == [0, glory, 0, glory]
    assert [hero.stats[0] for hero in scene.state.heroes] == [10, 4, 10, 16 - target]


def test_the_last_gamble_can_save_a_group():
    scene = Scene(deck=["Haul"])
    scene.group({CY: 3, DEE: 3})
    assert scene.asked == ("LastGamble", CY)
    scene.do("roll", "gamble", die=4)
    assert scene.glory == [0, 0, 2, 2]


@pytest.mark.parametrize("move", [("roll", "gamble"), ("pass", "pass")])
def test_a_failed_group_loses_three_of_every_stat_which_stop_at_zero(move):
    scene = Scene(deck=["Haul"])
    scene.cy.stats[4] = 1
    scene.group({CY: 3, DEE: 3})
    scene.do(*move, die=3)
    assert (scene.bo.stats, scene.cy.stats) == ([10] * 5, [4, 7, 7, 7, 0])
    assert (scene.glory, scene.asked) == ([0] * 4, ("RollFate", BO))


def test_a_group_mission_that_nobody_joins_costs_nothing():
    scene = Scene(deck=["Haul"])
    scene.vote()
    assert scene.asked == ("RollFate", BO)
    assert all(hero.stats == [10] * 5 for hero in scene.state.heroes)


@pytest.mark.parametrize(("die", "glory"), [(3, 0), (4, 6)])
def test_glory_is_gambled_once_a_turn_up_to_what_is_held(die, glory):
    scene = Scene()
    assert scene.offered("gamble") == []
    scene.bo.glory, scene.cy.glory = 3, 9
    scene.refuses("gamble", "stake:4", "no more than you hold")
    scene.do("gamble", "stake:3", die=die)
    assert (scene.bo.glory, scene.asked) == (glory, ("Turn", BO))
    scene.refuses("gamble", "stake:1", "gambled once")
    scene.attempt(0)
    assert scene.offered("gamble") == [f"stake:{n}" for n in range(1, 6)]
