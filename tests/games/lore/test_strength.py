from fractions import Fraction

import pytest
from msgspec.structs import replace

from lore_widgets.games.lore.odds import Odds
from lore_widgets.games.lore.state import Duel
from lore_widgets.games.lore.strength import Totals, odds_of, outlook, reckon
from tests.games.lore.scene import TIE, Scene, ability, companion, field, monster, monster_quest


def activate(scene, count):
    names = tuple(scene.give(ability()).name for _ in range(count))
    scene.state.fields = (field(), field(abilities=names), field())


@pytest.mark.parametrize(("active", "total"), [(0, 5), (1, 8), (2, 10), (3, 15)])
def test_active_abilities_multiply_the_trait_rounding_up(scene, active, total):
    activate(scene, active)
    scene.duel("blue")
    assert scene.last_duel[0] == total


def test_p2_more_than_three_active_abilities_still_triple(scene):
    activate(scene, 5)
    scene.duel("blue")
    assert scene.last_duel[0] == 15


def test_an_ability_multiplies_only_on_its_fields_and_keeps_its_effect_anywhere(scene):
    activate(scene, 2)
    scene.give(ability(passive="duel with 1 more strength"))
    scene.red.field = 0
    scene.duel("blue")
    assert scene.last_duel[0] == 5 + 1


def test_bonuses_are_added_after_the_multiplier():
    scene = Scene(time="sunset")
    activate(scene, 2)
    scene.give(companion(name="Fox", strength=1))
    scene.give(ability(passive="duel with 2 more strength"))
    scene.duel("blue", monster(name="Rat"))
    assert (
        "Red beats Rat: blue 5 ×2 = 10, +3 aura = 13, +1 Fox = 14, +2 effects = 16 against red 4."
    ) in scene.story


@pytest.mark.parametrize(
    ("time", "unlocked", "bonus"),
    [
        ("sunset", False, 3),
        ("sunset", True, 3),
        ("dawn", False, 0),
        ("dawn", True, 3),
        ("day", True, 0),
    ],
)
def test_p3_each_unlocked_aura_that_matches_adds_3(time, unlocked, bonus):
    scene = Scene(time=time)
    scene.red.second_aura = unlocked
    scene.duel("blue")
    assert scene.last_duel[0] == 5 + bonus


def test_p3_two_auras_of_the_same_time_add_6():
    scene = Scene(time="sunset")
    printed = scene.red.character
    scene.red.character = type(printed)(**vars(printed) | {"second_aura": "sunset"})
    scene.red.second_aura = True
    scene.duel("blue")
    assert scene.last_duel[0] == 5 + 6


def test_p3_the_fields_aura_adds_no_strength():
    scene = Scene(time="night")
    scene.play("skip")
    scene.duel("blue")
    assert scene.last_duel[0] == 5


@pytest.mark.parametrize(("aura", "total"), [("day", 7), ("night", 4)])
def test_a_monster_gains_3_in_its_own_aura(scene, aura, total):
    scene.duel("blue", monster(aura=aura))
    assert scene.last_duel[1] == total


def test_so_does_the_monster_of_a_quest(scene):
    scene.give(monster_quest(aura="day"), done=1)
    scene.hunt("blue")
    assert scene.last_duel[1] == 7


def test_a_passive_can_win_tied_duels(scene):
    scene.give(ability(passive="win tied duels"))
    scene.duel(TIE)
    assert scene.last_duel == (4, 4, "win")


def test_the_odds_count_effects_that_depend_on_the_roll(scene):
    scene.give(ability(passive="duel with 3 more strength if you roll red"))
    duel = Duel(seat=0, monster=monster(red=4, green=5, blue=6))
    untouched = replace(duel)
    odds = odds_of(scene.state, duel)
    assert (odds.win, odds.tie, odds.lose) == (Fraction(3, 9),) * 3
    assert (duel, scene.state.duel) == (untouched, None)


@pytest.mark.parametrize(
    "passive",
    [
        "win tied duels",
        "face monsters with 1 less strength",
        "duel with 1 more strength if the monster's aura matches",
        "duel with 1 more strength if it is day and the monster rolls its strongest trait",
    ],
)
def test_the_odds_agree_with_the_reckoning_of_each_roll(scene, passive):
    duel = Duel(seat=0, monster=monster(red=0, green=1, blue=2, aura="day"))
    scene.give(ability(passive=passive))
    outcomes = []
    for (mine, theirs), totals in outlook(scene.state, duel).items():
        rolled = replace(duel, roll=mine, monster_roll=theirs)
        hero, foe, outcome = reckon(replace(scene.state, duel=rolled), rolled)
        assert totals == Totals(hero[-1][1], foe[-1][1], outcome)
        outcomes.append(outcome)
    assert len(set(outcomes)) > 1
    shares = (Fraction(outcomes.count(each), 9) for each in ("win", "tie", "lose"))
    assert odds_of(scene.state, duel) == Odds(*shares)
