"""Scoring a real table. The arithmetic has its own tests, with the calculator."""

import math
import random
from collections import Counter

import pytest

from lore_widgets import new_game
from lore_widgets.games.lore.endgame import score_table
from tests.games.conformance import play_at_random
from tests.games.lore.scene import NAMES, Scene, ability, monster, quest, relic


def finish(scene):
    last = len(scene.state.heroes) - 1
    scene.state.day, scene.state.time = 3, "night"
    scene.begin_turn(last)
    scene.resolve("end your turn", last)
    if scene.game.waiting:
        scene.play("end")
    return scene.game.result


def test_s1_what_scores():
    scene = Scene(players=3)
    scene.lay_lore(0, 0, 0)
    scene.lay_lore(1, 1, 0)
    scene.give(quest(steps=("lore",) * 4, points=50), done=3)
    scene.resolve("score 11 points")
    for hero in scene.state.heroes:  # Three-way ties, so that no reward scores.
        hero.completed, hero.monsters = [quest(points=8)], [monster(points=5)]
        hero.relics = [relic(points=4)]
    assert finish(scene).totals == {"Red": 7 + 3 + 6 + 11 + 17, "Blue": 3 + 17, "Green": 17}


@pytest.mark.parametrize(
    ("options", "points"), [({}, 0), ({"points_per_renown": 2}, 10), ({"gems_per_point": 3}, 3)]
)
def test_s2_renown_and_gems_score_only_by_option(options, points):
    scene = Scene(players=3, **options)
    scene.red.gems = 11
    assert finish(scene).totals["Red"] == points


@pytest.mark.parametrize(
    ("options", "each"), [({}, 2.5), ({"split_rewards": "down"}, 2), ({"split_rewards": "up"}, 3)]
)
def test_s3_two_who_tie_split_a_reward(options, each):
    assert finish(Scene(**options)).totals == {"Red": each, "Blue": each}


@pytest.mark.parametrize("players", [3, 4])
def test_s4_s5_nobody_scores_a_reward_tied_by_three_or_led_with_none(players):
    assert set(finish(Scene(players)).totals.values()) == {0}


@pytest.mark.parametrize(("options", "points"), [({}, 0), ({"started_lore_points": 3}, 3)])
def test_s6_a_lore_card_never_flipped_scores_only_by_option(options, points):
    scene = Scene(players=3, **options)
    scene.lay_lore(0, 1)
    assert finish(scene).totals == {"Red": 0, "Blue": points, "Green": 0}


def test_relics_count_toward_the_scholar():
    scene = Scene(players=3)
    scene.give(relic(points=4))
    assert finish(scene).totals["Red"] == 4 + 5


def test_a_reward_may_go_to_the_most_abilities():
    scene = Scene(players=3)
    pack, scholar = scene.state.pack, scene.state.pack.rewards[0]
    adept = type(scholar)(**vars(scholar) | {"most": "abilities"})
    scene.state.pack = type(pack)(**vars(pack) | {"rewards": (adept,)})
    scene.give(ability(), seat=1)
    assert finish(scene).totals == {"Red": 0, "Blue": adept.points, "Green": 0}


def test_a_tie_goes_to_the_higher_renown(scene):
    scene.red.points, scene.blue.renown = 5, 6
    result = finish(scene)
    assert (result.totals, result.winners) == ({"Red": 5, "Blue": 5}, ["Blue"])


def test_a_tie_on_renown_too_is_a_shared_victory(scene):
    result = finish(scene)
    assert (result.winners, scene.story[-1]) == (["Red", "Blue"], result.reason)


def recount(view, log, options):
    """From the cards on show and the log, with none of the code that scores a game."""
    heroes, points = view["heroes"], Counter()
    for slot in view["lore"]["slots"]:
        for card in slot:
            if card["flipper"] is None:
                points[card["starter"]] += options.get("started_lore_points", 0)
            elif card["flipper"] == card["starter"]:
                points[card["starter"]] += 7
            else:
                points.update({card["starter"]: 3, card["flipper"]: 3})
    for entry in log:
        if entry["kind"] == "points":
            points[entry["seat"]] += int(entry["text"].split()[2])
    for seat, hero in enumerate(heroes):
        points[seat] += sum(
            c["points"] for c in hero["completed"] + hero["monsters"] + hero["relics"]
        )
        points[seat] += sum(2 * active["done"] for active in hero["quests"])
        points[seat] += hero["renown"] * options.get("points_per_renown", 0)
        points[seat] += hero["gems"] // options.get("gems_per_point", math.inf)
    for held in ("relics", "monsters", "completed", "renown"):
        counts = [hero[held] if held == "renown" else len(hero[held]) for hero in heroes]
        leaders = [seat for seat, count in enumerate(counts) if count == max(counts) > 0]
        points.update(dict.fromkeys(leaders, {1: 5, 2: 2.5}.get(len(leaders), 0)))
    return [points[seat] for seat in range(len(heroes))]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "options", [{}, {"points_per_renown": 1, "gems_per_point": 4, "started_lore_points": 3}]
)
def test_an_independent_count_agrees_after_random_games(players, options):
    for seed in range(40):
        game = new_game("lore", NAMES[:players], seed=seed, options=options)
        choose = random.Random(seed).choice
        while not game.result:
            game.play(choose(game.moves()))
        view = game.view()
        totals = recount(view, game.log(), options)
        standing = [
            (total, hero["renown"]) for total, hero in zip(totals, view["heroes"], strict=True)
        ]
        assert list(game.result.totals.values()) == totals
        assert game.result.winners == [
            NAMES[n] for n, s in enumerate(standing) if s == max(standing)
        ]


@pytest.mark.parametrize("options", [{}, {"points_per_renown": 2, "gems_per_point": 3}])
@pytest.mark.parametrize("most", ["renown", "gems", "abilities"])
def test_a_view_shows_the_score_that_would_stand_if_the_game_ended_now(most, options):
    pack = {"rewards": [{"name": "The Prize", "points": 5, "most": most}]}
    for seed in range(3):
        start = new_game("lore", NAMES[:3], seed=seed, options=options, pack=pack)
        for game in play_at_random(start, seed):
            view, final = game.view(), score_table(game.state)
            assert [each["leaders"] for each in view["rewards"]] == [final.awards[0].leaders]
            for hero in view["heroes"]:
                lines = [vars(line) for line in final.breakdown[hero["name"]] if line.points]
                assert (hero["score"], hero["score_lines"]) == (final.totals[hero["name"]], lines)
