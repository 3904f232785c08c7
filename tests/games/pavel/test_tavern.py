import pytest

from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, GROUP_EASY, Scene


def holding(*cards, **named):
    return Scene(hands={BO: cards}, **named)


def test_a_card_is_played_once_on_ones_own_turn_which_then_goes_on():
    scene = Scene(hands={BO: ["Tavern Rest"] * 2, CY: ["Tavern Rest"]})
    assert scene.game.moves(CY) == []
    scene.play("Tavern Rest")
    scene.play("Tavern Rest")
    assert scene.asked == ("Turn", BO)
    scene.refuses("play", scene.card("Tavern Rest"), "not in your hand")


@pytest.mark.parametrize(("held", "taken"), [(10, 3), (2, 2)])
def test_tavern_brawl_steals_up_to_three(held, taken):
    scene = holding("Tavern Brawl")
    scene.ada.stats[1] = held
    scene.play("Tavern Brawl", ADA)
    assert scene.game.view()["aimed_at"] == 0
    scene.pick("stat:SPD")
    assert (scene.bo.stats[1], scene.ada.stats[1]) == (10 + taken, held - taken)


def test_poison_ale_takes_two_of_every_stat():
    scene = holding("Poison Ale")
    scene.cy.stats[0] = 1
    scene.play("Poison Ale", CY)
    assert scene.cy.stats == [0, 8, 8, 8, 8]


def test_bounty_hunter_steals_two_glory_and_glory_can_go_below_zero():
    scene = holding("Bounty Hunter")
    scene.cy.glory = 1
    scene.play("Bounty Hunter", CY)
    assert scene.glory == [0, 2, -1, 0]


def test_cursed_dice_fix_the_targets_next_roll_only_even_of_fate():
    scene = holding("Cursed Dice", "Mission Swap", "Mission Swap")
    scene.play("Cursed Dice", ADA)
    for face in (1, 6):
        scene.play("Mission Swap")
        scene.fate(6)
        assert scene.state.mission.fate == face


def test_kings_blessing_gives_five_of_one_stat():
    scene = holding("King's Blessing")
    scene.play("King's Blessing", "stat:BRN")
    assert scene.bo.stats == [10, 10, 15, 10, 10]


def test_shield_of_pavel_blocks_one_card_which_is_spent():
    scene = Scene(hands={BO: ["Shield of Pavel"], CY: ["Poison Ale"] * 2})
    scene.play("Shield of Pavel")
    scene.attempt(0)
    for stat in (10, 8):
        scene.play("Poison Ale", BO)
        assert scene.bo.stats == [stat] * 5


def test_a_shield_blocks_an_ability_which_is_spent():
    scene = Scene(bo="Devil Boy")
    scene.cy.shields, scene.bo.stats[0] = 1, 0
    scene.use(CY, "stat:POW")
    assert (scene.cy.stats[0], scene.cy.shields, scene.bo.uses) == (10, 0, 0)


def test_a_shield_blocks_a_reroll_a_theft_and_its_share_of_a_sweeping_ability():
    scene = Scene(cy="Monkey Boy", fate=0)
    scene.ada.shields = 1
    scene.fate([6, 1])
    scene.use()
    assert (scene.state.mission.fate, scene.cy.uses) == (6, 2)

    scene = Scene(bo="Quick Thief")
    scene.cy.shields = scene.cy.glory = 1
    scene.use(CY, die=6)
    assert (scene.glory, scene.cy.shields, scene.bo.uses) == ([0, 0, 1, 0], 0, 0)

    scene = Scene(bo="Lover Zombie")
    scene.cy.shields = 1
    scene.attempt(EASY)
    scene.pick("stat:WIL")
    assert [hero.stats[4] for hero in scene.state.heroes] == [8, 11, 10, 8]


def test_tavern_rest_gives_two_of_every_stat():
    scene = holding("Tavern Rest")
    scene.play("Tavern Rest")
    assert scene.bo.stats == [12] * 5


def test_second_wind_recovers_the_last_failure_once():
    scene = holding("Second Wind", "Second Wind")
    scene.refuses("play", scene.card("Second Wind"), "no lost points")
    for points in (2, 3):
        scene.attempt(points)
        scene.until("Turn", BO)
    scene.play("Second Wind")
    assert (scene.bo.stats[0], scene.offered("play")) == (8, [])


def test_meditation_scroll_may_give_a_fourth():
    scene = holding("Meditation Scroll")
    scene.play("Meditation Scroll")
    assert scene.bo.meditations == 4


def test_spy_network_shows_this_target_to_the_spy_alone_and_cannot_be_undone():
    scene = holding("Spy Network", "Mission Swap")
    scene.play("Spy Network")
    targets = [scene.game.view(seat)["mission"]["target"] for seat in (ADA, BO, CY, None)]
    assert targets == [EASY, EASY, None, None]
    assert "The target is" not in scene.reads(CY)
    assert not scene.game.can_undo()
    scene.play("Mission Swap")
    scene.fate()
    assert scene.game.view(BO)["mission"]["target"] is None


def test_double_or_nothing_waits_for_the_next_win_and_doubles_only_that():
    scene = holding("Double or Nothing")
    scene.play("Double or Nothing")
    scene.attempt(0)
    scene.until("Turn", BO)
    scene.duel(ADA, EASY, 0)
    assert scene.bo.glory == 4
    scene.wins(BO)
    assert scene.bo.glory == 5


def test_mission_swap_brings_a_new_card_and_fate_to_the_same_turn():
    scene = Scene(hands={CY: ["Mission Swap"]}, deck=["Lift", "Think"])
    scene.attempt(0)
    scene.play("Mission Swap")
    assert (scene.asked, scene.state.mission.card.name) == (("RollFate", ADA), "Think")
    scene.fate()
    assert (scene.asked, scene.state.mission.queue) == (("Turn", CY), [DEE])


def test_mission_swap_may_turn_up_a_group_mission_for_everyone():
    scene = Scene(hands={CY: ["Mission Swap"]}, deck=["Lift", "Haul"])
    scene.attempt(0)
    scene.play("Mission Swap")
    scene.fate()
    scene.group({BO: GROUP_EASY})
    assert (scene.bo.glory, scene.asked) == (2, ("RollFate", BO))


def test_challenge_decree_binds_the_targets_next_turn_only():
    scene = holding("Challenge Decree", bo="Dark Stalker")
    scene.play("Challenge Decree", CY)
    scene.use()
    scene.refuses("pick", f"seat:{CY}", "under a Decree")
    scene.pick(ADA)
    scene.attempt(EASY)
    scene.until("Turn", CY)
    scene.refuses("meditate", "meditate", "must attempt")
    scene.refuses("challenge", f"seat:{DEE}", "must attempt")
    scene.attempt(0)
    scene.until("Turn", CY)
    assert scene.offered("meditate") == ["meditate"]


def test_lucky_charm_makes_the_next_roll_a_six_and_lifts_a_curse():
    scene = holding("Lucky Charm", bo="Pig CEO", cy="Another Drunk Guy")
    scene.bo.loaded = 1
    scene.play("Lucky Charm")
    scene.use(die=2)
    assert (scene.bo.stats, scene.cy.stats) == ([13] * 5, [11] * 5)
    scene.use()
    assert scene.bo.glory == -1


@pytest.mark.parametrize(("die", "glory"), [(3, -2), (4, 3)])
def test_fates_coin(die, glory):
    scene = holding("Fate's Coin")
    scene.play("Fate's Coin", die=die)
    assert scene.bo.glory == glory


def test_chaos_round_has_everyone_roll_shield_or_no_shield():
    scene = holding("Chaos Round")
    for hero in scene.state.heroes:
        hero.stats, hero.shields = [5, 9, 9, 2, 2], 1
    scene.play("Chaos Round", die=[1, 2, 4, 5])
    odd, even = [5, 7, 9, 2, 2], [5, 9, 9, 4, 2]
    assert [hero.stats for hero in scene.state.heroes] == [odd, odd, even, even]
