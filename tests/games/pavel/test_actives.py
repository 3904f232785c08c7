"""The heroes who choose when to use their ability."""

import pytest

from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, GROUP_EASY, Scene


@pytest.mark.parametrize(("players", "uses"), [(2, 1), (3, 2), (4, 3)])
def test_dark_stalker_burns_meditations_even_the_readers_until_the_shop(players, uses):
    scene = Scene(players, bo="Dark Stalker")
    for _ in range(uses):
        scene.use(ADA)
    assert scene.ada.meditations == 3 - uses
    scene.refuses("use", "ability", "returns at the next shop")
    scene.visit_shop()
    assert scene.bo.uses == uses


def test_dark_stalkers_victim_meditates_in_earnest_and_misses_the_mission():
    scene = Scene(bo="Dark Stalker", cy="Mute Monk")
    scene.dee.meditations = 0
    scene.use()
    scene.refuses("pick", f"seat:{DEE}", "Dee has no Meditations left")
    scene.pick(CY)
    assert scene.asked == ("PickStat", CY)
    scene.pick("stat:WIL")
    scene.attempt(0)
    assert (scene.cy.stats[4], scene.asked) == (14, ("Turn", DEE))


def test_friendly_ai_resets_its_stats_once_in_a_game():
    scene = Scene(bo="Friendly AI")
    scene.use()
    assert scene.bo.stats == [6, 5, 6, 2, 6]
    scene.visit_shop()
    scene.until("Turn", BO)
    scene.refuses("use", "ability", "once in a game")


def test_the_older_friendly_ai_pays_with_any_stat_and_recharges_by_a_friend_challenge():
    scene = Scene(bo="Friendly AI", friendly_ai="any-stat")
    scene.use("stat:CHA")
    scene.attempt(EASY)
    assert (scene.bo.glory, scene.bo.stats, scene.bo.uses) == (1, [10, 10, 10, 8, 10], 0)
    scene.until("Turn", BO)
    scene.duel(ADA, EASY, 0)
    assert scene.bo.uses == 1


def test_the_older_friendly_ai_is_asked_before_a_bid_out_of_turn():
    scene = Scene(cy="Friendly AI", friendly_ai="any-stat")
    scene.do("challenge", f"seat:{CY}")
    scene.pick("stat:SPD")
    scene.bid({BO: 0, CY: 3})
    assert scene.cy.stats == [10, 7, 10, 10, 10]
    scene = Scene(cy="Friendly AI", friendly_ai="any-stat", deck=["Haul"])
    scene.vote(CY)
    assert scene.asked == ("PickStat", CY)


@pytest.mark.parametrize(("guess", "taken"), [(6, 6), (7, 0)])
def test_neighbor_witch_takes_what_she_names_if_it_is_there(guess, taken):
    scene = Scene(bo="Neighbor Witch")
    scene.ada.stats[2] = 6
    scene.use(ADA, "stat:BRN", f"points:{guess}")
    assert (scene.bo.stats[2], scene.ada.stats[2], scene.bo.uses) == (10 + taken, 6 - taken, 0)


def test_devil_boy_trades_a_stat():
    scene = Scene(bo="Devil Boy")
    scene.bo.stats[1] = 2
    scene.use(DEE, "stat:SPD")
    assert (scene.bo.stats[1], scene.dee.stats[1]) == (10, 2)


@pytest.mark.parametrize(
    ("hero", "aim"),
    [("Neighbor Witch", (DEE, "stat:WIL", "points:1")), ("Devil Boy", (DEE, "stat:WIL"))],
)
def test_three_wins_of_any_kind_since_its_use_recharge_an_ability(hero, aim):
    scene = Scene(bo=hero, stats=30)
    scene.wins(BO)
    scene.until("Turn", BO)
    scene.use(*aim)
    scene.duel(ADA, EASY, 0)
    scene.wins(BO)
    scene.until("Turn", BO)
    scene.refuses("use", "ability", "after 3 wins")
    scene.until("RollFate", BO)
    deck = scene.state.deck
    deck.append(deck.pop([card.name for card in deck].index("Haul")))
    scene.until("Vote")
    scene.group({BO: GROUP_EASY})
    assert scene.bo.uses == 1


@pytest.mark.parametrize(("points", "ninja", "mark"), [(1, 11, 8), (EASY, 9, 8)])
def test_fancy_ninja_bets_each_stage_on_a_challenger_failing(points, ninja, mark):
    scene = Scene(dee="Fancy Ninja")
    assert scene.offered("pick") == [f"seat:{BO}", f"seat:{CY}"]
    scene.pick(BO)
    scene.attempt(points)
    assert (scene.dee.stats[0], scene.bo.stats[0]) == (ninja, mark)
    scene.until("PickRival", DEE)
    assert scene.state.reader == BO


def test_fancy_ninjas_bet_is_off_if_the_mark_meditates_and_he_makes_none_as_reader():
    scene = Scene(dee="Fancy Ninja")
    scene.pick(CY)
    scene.attempt(0)
    scene.do("meditate")
    scene.until("RollFate", DEE)
    scene.fate()
    assert (scene.dee.stats, scene.asked) == ([10] * 5, ("Turn", ADA))


@pytest.mark.parametrize(("points", "ninja", "mark"), [(10, 9, 0), (0, 11, 6)])
def test_fancy_ninja_bets_on_a_member_of_a_group(points, ninja, mark):
    scene = Scene(dee="Fancy Ninja", deck=["Haul"])
    scene.vote(BO)
    assert (scene.asked, scene.offered("pick")) == (("PickRival", DEE), [f"seat:{BO}"])
    scene.refuses("pick", f"seat:{CY}", "Cy is not in the group")
    scene.pick(BO)
    scene.bid({BO: points})
    if not points:
        scene.do("pass")
    assert (scene.dee.stats[0], scene.bo.stats[0]) == (ninja, mark)


@pytest.mark.parametrize("ninja", ["ada", "bo"])
def test_fancy_ninja_makes_no_bet_as_a_groups_reader_or_its_only_member(ninja):
    scene = Scene(deck=["Haul"], **{ninja: "Fancy Ninja"})
    scene.vote(BO)
    assert scene.asked == ("Contribute", BO)


def test_drunken_paladin_wins_outright_on_five_and_it_counts_as_a_win():
    scene = Scene(bo="Drunken Paladin", cy="Spider Elder", fate=6)
    scene.use(die=5)
    assert (scene.bo.glory, scene.bo.stats, scene.asked) == (2, [10] * 5, ("React", CY))


def test_drunken_paladin_must_attempt_after_a_four_and_may_roll_again_next_stage():
    scene = Scene(bo="Drunken Paladin")
    scene.use(die=4)
    assert {move.verb for move in scene.game.moves()} == {"attempt"}
    scene.attempt(0)
    scene.until("Turn", BO)
    assert scene.offered("use") == ["ability"]


def test_quick_thief_steals_on_five_from_somebody_with_glory_once_a_stage():
    scene = Scene(bo="Quick Thief")
    scene.refuses("use", "ability", "nobody to use Lucky Fingers on")
    scene.ada.glory = 2
    scene.use(die=5)
    assert scene.offered("pick") == [f"seat:{ADA}"]
    scene.pick(ADA)
    scene.refuses("use", "ability", "next stage")
    scene.attempt(0)
    scene.until("Turn", BO)
    scene.use(die=4)
    assert (scene.glory, scene.asked) == ([1, 1, 0, 0], ("Turn", BO))


def test_quick_thief_may_also_roll_when_challenged():
    scene = Scene(cy="Quick Thief")
    scene.bo.glory = 1
    scene.do("challenge", f"seat:{CY}")
    scene.use(BO, die=6)
    assert (scene.glory, scene.asked) == ([0, 0, 1, 0], ("Bid", BO, CY))


def test_ancient_tree_elder_makes_one_hero_join_and_contribute():
    scene = Scene(bo="Ancient Tree Elder", deck=["Haul"])
    scene.refuses("pick", f"seat:{ADA}", "Ada is the Reader")
    scene.pick(CY)
    assert scene.asked == ("Vote", BO, DEE)
    scene.vote()
    assert scene.asked == ("Contribute", CY)
    scene.refuses("bid", "points:0", "at least 1")
    scene.cy.stats[0] = 0
    assert scene.offered("bid") == ["points:0"]


def test_monkey_boy_rerolls_any_die_three_times_between_shops():
    scene = Scene(cy="Monkey Boy", fate=0)
    scene.fate([1, 2, 3, 6])
    for _ in range(3):
        assert (scene.asked, scene.state.mission.target) == (("React", CY), 0)
        scene.use()
    assert (scene.state.mission.hard, scene.asked) == (True, ("Turn", BO))
    scene.visit_shop()
    assert scene.cy.uses == 3


def test_monkey_boy_rerolls_a_cursed_die_fairly_and_only_the_last_face_counts():
    hands = {BO: ["Fate's Coin"]}
    scene = Scene(bo="Monkey Boy", cy="Another Drunk Guy", hands=hands)
    scene.do("pass")
    scene.bo.loaded = 1
    scene.play("Fate's Coin", die=[6, 4])
    assert scene.state.die.face == 1
    scene.use()
    scene.use()
    scene.do("pass")
    assert (scene.bo.glory, scene.cy.stats) == (3, [10] * 5)


def test_spider_elder_drains_three_winners_between_shops():
    scene = Scene(ada="Spider Elder")
    scene.bo.stats[4] = 0
    scene.attempt(EASY)
    scene.use()
    assert (scene.ada.stats, scene.bo.stats) == ([11, 11, 11, 11, 10], [7, 9, 9, 9, 0])
    scene.wins(ADA)
    assert (scene.asked[0], scene.ada.uses) == ("RollFate", 2)
    scene.visit_shop()
    assert scene.ada.uses == 3


def test_spider_elder_is_asked_about_each_winner_of_a_group_while_uses_last():
    scene = Scene(ada="Spider Elder", deck=["Haul"])
    scene.ada.uses = 1
    scene.group({BO: 5, CY: 5, DEE: 5})
    scene.do("pass")
    scene.use()
    assert [hero.stats[1] for hero in scene.state.heroes] == [11, 10, 9, 10]
    assert scene.asked == ("RollFate", BO)


@pytest.mark.parametrize(
    ("die", "glory", "stat"),
    [(1, -2, 10), (2, -1, 10), (3, 0, 9), (4, 1, 10), (5, 2, 10), (6, 0, 13)],
)
def test_pig_ceo_rolls_the_casino_dice(die, glory, stat):
    scene = Scene(bo="Pig CEO")
    scene.use(die=die)
    assert (scene.bo.glory, scene.bo.stats, scene.bo.uses) == (glory, [stat] * 5, 1)
    scene.visit_shop()
    assert scene.bo.uses == 2


def test_mask_man_ork_swaps_blind_with_a_rival_who_draws():
    scene = Scene(cy="Mask Man Ork", hands={CY: ["Second Wind"]}, deck=["Lucky Charm"])
    assert scene.asked == ("React", CY)
    assert "Lucky Charm" not in str(scene.game.view(CY))
    scene.use()
    assert [scene.ada.hand[0].name, scene.cy.hand[0].name] == ["Second Wind", "Lucky Charm"]
    assert "Lucky Charm" not in scene.reads(BO)


def test_mask_man_ork_is_not_asked_with_an_empty_hand_or_about_his_own_draw():
    assert Scene(cy="Mask Man Ork", deck=["Lucky Charm"]).asked == ("Turn", BO)
    assert Scene(ada="Mask Man Ork", deck=["Lucky Charm", "Poison Ale"]).asked == ("Turn", BO)
