from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lore_widgets import LoreError
from lore_widgets.games.lore import duel_odds
from lore_widgets.games.lore.lessons.cast import PACK, scene
from lore_widgets.teaching import Player, play
from lore_widgets.widgets import DuelLab

COLOURS = ("red", "green", "blue")
TRIPLES = st.tuples(*[st.integers(0, 20)] * 3)
DICE = st.lists(st.sampled_from(COLOURS), min_size=1, max_size=8)


def triple(odds):
    return odds.win, odds.tie, odds.lose


def ninths(*counts):
    return tuple(Fraction(count, 9) for count in counts)


def test_a_duel_of_9_11_and_8_against_10_8_and_9():
    odds = duel_odds(traits=(4, 5, 3), monster=(10, 8, 9), active_abilities=1, bonus=3)
    assert triple(odds) == ninths(4, 2, 3)
    assert {type(chance) for chance in triple(odds)} == {Fraction}


@pytest.mark.parametrize(("active", "total"), [(0, 5), (1, 8), (2, 10), (3, 15), (6, 15)])
def test_abilities_multiply_the_trait_rounding_up(active, total):
    assert duel_odds((5, 5, 5), (total,) * 3, active).tie == 1


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TRIPLES, TRIPLES, st.integers(0, 5), st.integers(-5, 9), st.integers(-5, 9), DICE, DICE)
def test_the_odds_are_those_of_counting_every_pair_of_faces(
    traits, monster, active, bonus, monster_bonus, dueling, monsters
):
    factor = {0: 1, 1: Fraction(3, 2), 2: 2}.get(active, 3)
    mine = [ceil(traits[COLOURS.index(face)] * factor) + bonus for face in dueling]
    theirs = [monster[COLOURS.index(face)] + monster_bonus for face in monsters]
    rolls = list(product(mine, theirs))
    counts = (sum(a > b for a, b in rolls), sum(a == b for a, b in rolls))
    odds = duel_odds(
        traits, monster, active, bonus, monster_bonus, dueling_faces=dueling, monster_faces=monsters
    )
    assert (odds.win, odds.tie) == tuple(Fraction(count, len(rolls)) for count in counts)
    assert sum(triple(odds)) == 1


@pytest.mark.parametrize("time", ["dawn", "day", "sunset", "night"])
def test_the_lab_and_the_odds_shown_in_a_game_match_nine_duels_fought(time):
    ada = Player("Ada", "The Princess", at="Throne Room", red=5, cards=["Allure", "Old Sellsword"])
    row = ["lore", "quest", "treasure", "duel"]
    table = scene(ada, "Bo", day=2, time=time, phase="action", actions=row, on_top=["Golem"])
    fought = Counter()
    for mine, theirs in product(COLOURS, repeat=2):
        game = table.copy()
        game.script(dueling=[mine], monster=[theirs])
        duel = next(entry for entry in play(game, "Duel", "Roll").log() if entry["kind"] == "duel")
        fought[duel["detail"]["outcome"]] += 1

    hers = {"active_abilities": 1, "auras": ["sunset"], "companion": "Old Sellsword"}
    lab = DuelLab((5, 5, 3), "Golem", time=time, pack=PACK, **hers)
    assert triple(lab.odds) == ninths(fought["win"], fought["tie"], fought["lose"])
    assert Counter(cell for row in lab.lab["working"]["grid"] for cell in row) == fought
    assert table.view(0)["decks"]["monsters"]["odds"]["win"] == pytest.approx(fought["win"] / 9)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"traits": (1, 2)}, "traits must be three"),
        ({"traits": (1, 2, 2.5)}, "traits must be three"),
        ({"monster": (1, 2, -3)}, "monster must be three"),
        ({"active_abilities": -1}, "active_abilities"),
        ({"bonus": "3"}, "bonus"),
        ({"dueling_faces": []}, "list of faces"),
        ({"monster_faces": ["pink"]}, "list of faces"),
    ],
)
def test_numbers_that_describe_no_duel_are_refused(arguments, message):
    with pytest.raises(LoreError, match=message):
        duel_odds(**{"traits": (1, 2, 3), "monster": (1, 2, 3)} | arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"traits": (1, 2)}, "traits"),
        ({"time": "noon"}, "noon"),
        ({"monster": "Golum"}, "Did you mean Golem"),
        ({"companion": "Nobody at all"}, "no Companion called"),
    ],
)
def test_the_lab_refuses_them_too(arguments, message):
    with pytest.raises(LoreError, match=message):
        DuelLab(**arguments)
