"""Rounds and stages, Fate, the Alchemist and the end of the game."""

import pytest

from lore_widgets.games.pavel.alchemist import next_shop
from lore_widgets.games.pavel.winning import end_game
from tests.games.pavel.scene import ADA, BO, CY, DEE, EASY, HARD, Scene


def test_each_player_reads_once_a_round_and_the_next_to_the_left_is_first_to_try():
    scene, stages = Scene(rounds=2, fate=0), []
    while not scene.game.result:
        reader = scene.game.to_act
        scene.fate()
        stages.append((scene.state.round, reader, scene.game.to_act))
        scene.attempt(EASY)
    assert stages == [(round, seat, (seat + 1) % 4) for round in (1, 2) for seat in range(4)]


def test_the_reader_keeps_tavern_cards_and_draws_on():
    scene = Scene(deck=["Lucky Charm", "Poison Ale", "Think"])
    assert [card.name for card in scene.ada.hand] == ["Lucky Charm", "Poison Ale"]
    assert scene.state.mission.card.name == "Think"


def test_an_empty_deck_is_made_again_from_the_missions_but_not_from_played_cards():
    scene = Scene(2, hands={BO: ["Tavern Rest"]})
    scene.play("Tavern Rest")
    state = scene.state
    state.discards = [card for card in state.deck if card.sheet == "missions"]
    state.played += [card for card in state.deck if card.sheet == "tavern"]
    state.deck = []
    scene.attempt(EASY)
    assert scene.asked == ("RollFate", BO)
    assert {card.sheet for card in state.deck} == {"missions"}


@pytest.mark.parametrize("face", range(1, 7))
def test_fate_makes_a_mission_easy_up_to_three_and_hard_from_four(face):
    mission = Scene(fate=face).game.view(ADA)["mission"]
    expected = ("easy", EASY, 1) if face <= 3 else ("hard", HARD, 2)
    assert (mission["difficulty"], mission["target"], mission["glory"]) == expected


@pytest.mark.parametrize(
    ("card", "shift", "target"), [("Lift", -1, 3), ("Lift", 0, 4), ("Lift", 1, 5), ("Think", -1, 1)]
)
def test_variance_moves_the_target_by_one_but_never_below_one(card, shift, target):
    scene = Scene(deck=[card], variance=True, fate=0)
    scene.game.script(variance=shift)
    scene.fate()
    assert scene.state.mission.target == target


def test_variance_can_be_turned_off():
    scene = Scene(variance=False, fate=0)
    scene.game.script(variance=1)
    scene.fate()
    assert scene.state.mission.target == EASY


def test_a_briefing_waits_for_the_reader_to_see_the_target():
    scene = Scene(briefing=True)
    assert scene.asked == ("Briefing", ADA)
    assert scene.game.view(ADA)["mission"]["target"] == EASY
    scene.do("begin", "mission")
    assert scene.asked == ("Turn", BO)


@pytest.mark.parametrize(
    ("players", "rounds"), [(4, [7, 15, 24, 34]), (2, [5, 11, 18, 26, 35]), (10, [13, 27])]
)
def test_the_alchemist_comes_at_widening_intervals(players, rounds):
    assert [n for n in range(1, 41) if next_shop(players, n) == n] == rounds


def test_the_shop_opens_for_everyone_at_once_as_its_round_starts():
    scene = Scene()
    scene.until("Shop")
    assert (scene.state.round, scene.state.mission) == (7, None)
    assert scene.asked == ("Shop", ADA, BO, CY, DEE)


def test_the_shop_sells_ten_points_and_at_most_five_of_a_stat():
    scene = Scene()
    scene.visit_shop()
    scene.do("buy", "POW:4")
    scene.refuses("buy", "POW:2", "POW can rise by 1 more")
    scene.do("buy", "SPD:5")
    assert scene.offered("buy") == ["POW:1", "BRN:1", "CHA:1", "WIL:1"]
    scene.do("buy", "WIL:1")
    assert scene.ada.stats == [14, 15, 10, 10, 11]
    assert scene.asked == ("Shop", BO, CY, DEE)


def test_the_shop_restores_one_meditation_up_to_three():
    scene = Scene()
    for hero, meditations in zip(scene.state.heroes, (0, 2, 3, 4), strict=True):
        hero.meditations = meditations
    scene.visit_shop()
    assert [hero.meditations for hero in scene.state.heroes] == [1, 3, 3, 4]


@pytest.mark.parametrize(
    ("glory", "stat", "meditations", "winners", "reason"),
    [
        (2, 0, 0, ["Bo"], "Bo wins with 2 Glory."),
        (1, 11, 0, ["Bo"], "Bo wins with 1 Glory, and more stat points left."),
        (1, 10, 2, ["Ada"], "Ada wins with 1 Glory, and more Meditations left."),
        (1, 10, 3, ["Ada", "Bo"], "Ada and Bo share the victory with 1 Glory."),
    ],
)
def test_glory_wins_then_stats_then_meditations_or_else_it_is_shared(
    glory, stat, meditations, winners, reason
):
    scene = Scene(2, rounds=1)
    scene.until("Turn", ADA)
    scene.ada.glory = 1
    scene.bo.glory, scene.bo.stats[0], scene.bo.meditations = glory, stat, meditations
    scene.attempt(0)
    result = scene.game.result
    assert (result.winners, result.reason) == (winners, reason)
    assert result.totals == {"Ada": 1, "Bo": glory}
    assert [hero["rank"] == 1 for hero in scene.game.view()["heroes"]] == [
        name in winners for name in ("Ada", "Bo")
    ]


def test_a_shared_victory_names_the_tie_that_it_broke():
    scene = Scene(4, rounds=1)
    for hero in scene.state.heroes:
        hero.glory, hero.stats, hero.meditations = 1, [9] * 5, 3
    scene.state.heroes[3].meditations = 2
    end_game(scene.state)
    assert scene.state.result.reason == (
        "Ada, Bo and Cy share the victory with 1 Glory, and more Meditations left."
    )
