"""The heroes whose ability works by itself, and the two who take another's."""

import pytest

from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, GROUP_EASY, HARD, Scene


def win_by(contest, **heroes):
    """Bo wins with 4 POW, or in a group with 10."""
    scene = Scene(deck=["Haul" if contest == "group" else "Lift"], **heroes)
    scene.ada.glory = 9
    {
        "attempt": lambda: scene.attempt(EASY),
        "duel": lambda: scene.duel(CY, EASY, 0),
        "group": lambda: scene.group({BO: GROUP_EASY}),
    }[contest]()
    return scene


@pytest.mark.parametrize(("contest", "left"), [("attempt", 8), ("duel", 8), ("group", 0)])
def test_thug_dwarf_gains_power_from_any_win(contest, left):
    assert win_by(contest, bo="Thug Dwarf").bo.stats[0] == left + 3


def test_babbler_rogue_gains_a_glory_for_every_third_win():
    scene, glory = Scene(bo="Babbler Rogue", stats=30), []
    for _ in range(6):
        scene.wins(BO)
        glory.append(scene.bo.glory)
    assert glory == [1, 2, 4, 5, 6, 8]


@pytest.mark.parametrize(("points", "bonus"), [(3, 0), (4, 3)])
def test_lost_dragon_rages_from_four_points(points, bonus):
    scene = Scene(bo="Lost Dragon", fate=6)
    scene.attempt(points)
    assert scene.state.outcome.efforts[0].bonus == bonus
    assert bool(scene.bo.glory) == (points + bonus >= HARD)


def test_lost_dragon_rages_in_a_friend_challenge_and_in_a_group():
    assert win_by("duel", bo="Lost Dragon").state.outcome.efforts[0].bonus == 6
    assert win_by("group", bo="Lost Dragon").state.outcome.efforts[0].bonus == 3


def test_mute_monk_gains_four_by_meditating():
    scene = Scene(bo="Mute Monk")
    scene.do("meditate")
    scene.pick("stat:SPD")
    assert (scene.bo.stats, scene.bo.meditations) == ([10, 14, 10, 10, 10], 2)
    assert scene.asked == ("Turn", CY)


@pytest.mark.parametrize("contest", ["attempt", "duel", "group"])
def test_lover_zombie_drains_everyone_after_any_win(contest):
    scene = win_by(contest, bo="Lover Zombie")
    scene.pick("stat:WIL")
    assert [hero.stats[4] for hero in scene.state.heroes] == [8, 11, 8, 8]


def test_sad_troll_gains_five_after_three_wins_running():
    scene = Scene(bo="Sad Troll", stats=30)
    scene.wins(BO, 3)
    scene.pick("stat:CHA")
    assert (scene.bo.stats[3], scene.bo.wins) == (35, 0)


@pytest.mark.parametrize(
    ("card", "setback", "streak"),
    [
        ("Lift", lambda scene: scene.attempt(0), 0),
        ("Lift", lambda scene: scene.do("meditate"), 0),
        ("Lift", lambda scene: scene.duel(CY, 0, 0), 0),
        ("Haul", lambda scene: (scene.group({BO: 0}), scene.do("pass")), 0),
        ("Haul", lambda scene: (scene.group({CY: 0}), scene.do("pass")), 2),
    ],
    ids=["fails", "meditates", "loses a duel", "fails in a group", "votes no"],
)
def test_sad_trolls_streak_ends_with_any_failure_but_not_with_a_no(card, setback, streak):
    scene = Scene(bo="Sad Troll", deck=[card])
    scene.bo.wins = 2
    setback(scene)
    assert scene.bo.wins == streak


@pytest.mark.parametrize(
    ("glory", "die", "wills"),
    [
        ([5, 0, 5, 0], 4, [9, 12, 9, 10]),
        ([5, 0, 0, 0], 3, [10, 9, 11, 11]),
        ([1, 0, 0, 0], 4, [10] * 4),
        ([5, 0, 1, 1], 3, [10] * 4),
    ],
    ids=["takes", "gives", "first", "last"],
)
def test_forest_spirit_gambles_unless_first_or_last(glory, die, wills):
    scene = Scene(bo="Forest Spirit")
    for hero, held in zip(scene.state.heroes, glory, strict=True):
        hero.glory = held
    scene.game.script(die=die)
    scene.attempt(EASY)
    assert [hero.stats[4] for hero in scene.state.heroes] == wills


@pytest.mark.parametrize(("contest", "rolls"), [("attempt", 1), ("duel", 0), ("group", 0)])
def test_forest_spirit_gambles_only_on_a_regular_win(contest, rolls):
    assert win_by(contest, bo="Forest Spirit").reads(None).count("Nature's Gamble") == rolls


@pytest.mark.parametrize("move", [("attempt", "points:1"), ("meditate", "meditate")])
def test_granny_the_priest_gains_when_everyone_fails_or_meditates(move):
    scene = Scene(ada="Granny the Priest")
    for _ in range(3):
        assert scene.ada.glory == 0
        scene.do(*move)
    assert scene.ada.glory == 1


def test_granny_gains_nothing_from_a_swap_a_duel_with_others_to_try_or_a_group():
    deck, hands = ["Lift", "Lift", "Lift", "Haul"], {BO: ["Mission Swap"]}
    scene = Scene(ada="Granny the Priest", deck=deck, hands=hands)
    scene.play("Mission Swap")
    scene.fate()
    scene.duel(CY, 0, 0)
    assert scene.ada.glory == 0
    scene.wins(DEE)
    scene.fate()
    scene.group({CY: 0})
    scene.do("pass")
    assert scene.ada.glory == 0


def test_granny_gains_from_a_failed_duel_with_nobody_left_to_try():
    scene = Scene(3, ada="Granny the Priest")
    scene.duel(CY, 0, 0)
    assert scene.ada.glory == 1


def test_granny_gains_once_when_a_duel_and_its_follow_up_both_fail():
    scene = Scene(ada="Granny the Priest")
    scene.attempt(0)
    scene.duel(DEE, 0, 0)
    scene.fate()
    scene.attempt(0)
    assert (scene.ada.glory, scene.state.reader) == (1, BO)


def test_warrior_girl_adds_three_to_a_group_on_top_of_affinity():
    scene = Scene(bo="Warrior Girl", deck=["Magic Haul"])
    scene.group({BO: GROUP_EASY - 6})
    assert scene.bo.glory == 2
    assert win_by("attempt", bo="Warrior Girl").state.outcome.efforts[0].bonus == 0


@pytest.mark.parametrize("ork", ["Quick Thief", "Warrior Girl"])
def test_wizard_of_orks_with_an_ork_is_immune_to_abilities_but_not_to_cards(ork):
    scene = Scene(bo="Devil Boy", cy="Wizard of Orks", dee=ork, hands={BO: ["Poison Ale"]})
    scene.use()
    scene.refuses("pick", f"seat:{CY}", "Cy is immune")
    scene.pick(ADA, "stat:POW")
    scene.play("Poison Ale", CY)
    assert scene.cy.stats == [8] * 5


def test_an_immune_wizard_escapes_reactions_and_sweeping_abilities_and_keeps_his_shield():
    orks = {"ada": "Wizard of Orks", "dee": "Warrior Girl"}
    assert Scene(cy="Monkey Boy", **orks).asked == ("Turn", BO)
    scene = Scene(bo="Lover Zombie", cy="Spider Elder", **orks)
    scene.ada.shields = 1
    scene.attempt(EASY)
    scene.pick("stat:WIL")
    assert (scene.ada.stats[4], scene.ada.shields) == (10, 1)
    scene.wins(ADA)
    assert scene.asked[0] == "RollFate"


def test_wizard_of_orks_alone_takes_an_orks_ability_for_good_and_is_not_immune():
    scene = Scene(bo="Devil Boy", cy="Wizard of Orks", dee="Mask Man Ork")
    assert scene.offered("choose") == ["ability:Lucky Fingers", "ability:Battle Born"]
    scene.do("choose", "ability:Battle Born")
    scene.fate()
    scene.use(CY, "stat:POW")
    scene.visit_shop()
    scene.until("RollFate")
    assert scene.reads(None).count("Cy takes") == 1
    assert scene.cy.ability.name == "Battle Born"


@pytest.mark.parametrize(("fate", "stat"), [(5, 10), (6, 11)])
def test_another_drunk_guy_gains_from_anybodys_six(fate, stat):
    assert Scene(cy="Another Drunk Guy", fate=fate).cy.stats == [stat] * 5


def test_another_drunk_guy_and_the_paladin_weaken_the_rest_but_for_an_immune_wizard():
    drinkers = {"ada": "Another Drunk Guy", "bo": "Drunken Paladin"}
    scene = Scene(cy="Wizard of Orks", dee="Warrior Girl", **drinkers)
    assert [hero.stats for hero in scene.state.heroes] == [[n] * 5 for n in (10, 10, 10, 8)]
    scene = Scene(cy="Wizard of Orks", **drinkers)
    scene.do("choose", "ability:Battle Born")
    assert scene.cy.stats == [8] * 5


def test_village_clown_copies_any_ability_but_ork_brotherhood_and_changes_at_a_shop():
    scene = Scene(ada="Wizard of Orks", bo="Village Clown", cy="Warrior Girl", dee="Tattoo Man")
    assert scene.offered("choose") == ["ability:Battle Born", "ability:Living Ink"]
    scene.do("choose", "ability:Living Ink")
    scene.fate()
    scene.do("meditate")
    assert scene.bo.stats == [11] * 5
    scene.visit_shop()
    scene.until("ChooseAbility", BO)
    scene.do("choose", "ability:Battle Born")
    assert scene.game.view()["heroes"][BO]["ability"]["name"] == "Battle Born"


def test_village_clown_overrides_to_his_own_stats_and_only_once_however_he_changes():
    scene = Scene(ada="Friendly AI", bo="Village Clown", rounds=20)
    scene.do("choose", "ability:System Override")
    scene.fate()
    scene.use()
    assert scene.bo.stats == scene.bo.card.stats
    for round, ability in ((6, "Soul Contract"), (14, "System Override")):
        scene.until("Turn")
        scene.state.round = round
        scene.until("ChooseAbility")
        scene.do("choose", f"ability:{ability}")
    assert scene.bo.uses == 0


def test_two_rerollers_are_each_asked_once_about_each_face():
    scene = Scene(cy="Village Clown", dee="Monkey Boy")
    scene.do("choose", "ability:Chaos Reroll")
    scene.fate()
    scene.use()
    for seat in (CY, DEE):
        assert scene.asked == ("React", seat)
        scene.do("pass")
    assert scene.asked == ("Turn", BO)


def test_tattoo_man_grows_with_each_meditation():
    scene = Scene(bo="Tattoo Man")
    scene.do("meditate")
    assert scene.bo.stats == [11] * 5
