"""The pad's TypeScript scoring against the Python rules."""

import json
import random
import subprocess
from pathlib import Path

import msgspec
import pytest

from lore_widgets.games.lore.pad.plays import Play, RewardCard, seated
from lore_widgets.games.lore.scoring import MEASURES, HouseRules, Tally, score_under

JS = Path(__file__).parents[2] / "js"
SHEETS = 3000
NAMES = ["Ana", "Zoë", "2", "1", "__proto__", "constructor", "<b>x</b>", "=A1"]
TWIN = """
import { readFileSync } from "node:fs";
import { score } from "./src/games/lore/pad/scoring";
import { fromKernel } from "./src/games/lore/pad/standings";
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([play, py]) => [score(play), fromKernel(py, play.players)])));
"""


def random_play(dice):
    """Small numbers on half of the sheets, so that every kind of tie is common."""
    most = dice.choice([1, 1, 3, 15])

    def number():
        return dice.randint(0, most)

    def cards():
        return [number() for _ in range(dice.randint(0, min(most, 4)))]

    names = dice.sample(NAMES, dice.randint(2, 4))
    tallies = [
        Tally(
            name,
            **{count: number() for count in ("lore_solo", "lore_shared", "lore_started")},
            **{count: number() for count in ("quest_steps", "renown", "gems")},
            **{pile: cards() for pile in ("quests", "monsters", "relics")},
            other=dice.choice([0, number(), -4 * number()]),
        )
        for name in names
    ]
    rewards = [
        RewardCard(
            f"Reward {place}",
            dice.randint(0, 9),
            dice.choice([*MEASURES, None, None]),
            tuple(dice.sample(names, dice.randint(0, len(names)))),
        )
        for place in range(dice.randint(0, 5))
    ]
    rules = HouseRules(
        points_per_renown=dice.choice([0, 0, 1, 2]),
        gems_per_point=dice.choice([0, 0, 1, 3]),
        split_rewards=dice.choice(["exact", "down", "up"]),
        started_lore_points=dice.choice([0, 0, 3]),
    )
    return Play("play", seated(tallies), rewards, rules)


def python_score(play):
    tallies = [player.tally for player in play.players]
    return score_under(play.options, tallies, [card.reward() for card in play.rewards])


@pytest.fixture(scope="module")
def cases():
    dice = random.Random(3)
    return [(play, python_score(play)) for play in (random_play(dice) for _ in range(SHEETS))]


def test_the_twin_gives_the_same_places_lines_and_words(cases):
    esbuild = [JS / "node_modules/.bin/esbuild", "--bundle", "--platform=node"]
    script = subprocess.check_output(esbuild, input=TWIN, cwd=JS, text=True)
    answers = subprocess.check_output(["node", "-e", script], input=msgspec.json.encode(cases))
    for (play, _), (twin, python) in zip(cases, json.loads(answers), strict=True):
        assert twin == python, play


@pytest.mark.parametrize(
    "words",
    [
        *("share the victory", "wins a tie", "nobody has any", "nobody leads", "3-way", "4-way"),
        *("rounded up", "rounded down", ".5 points", "cannot all be paired", "Relics, and the box"),
    ],
)
def test_the_sheets_reach_every_kind_of_outcome(cases, words):
    told = ([s.reason, *s.notes, *(award.reason for award in s.awards)] for _, s in cases)
    assert sum(words in " ".join(each) for each in told) >= 20
