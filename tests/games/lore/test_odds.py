from fractions import Fraction

import pytest

from lore_widgets import LoreError
from lore_widgets.games.lore import duel_odds


def ninths(odds):
    return [chance * 9 for chance in (odds.win, odds.tie, odds.lose)]


def test_the_odds_are_exact():
    # 9, 11 and 8 against 10, 8 and 9.
    odds = duel_odds(traits=(4, 5, 3), monster=(10, 8, 9), active_abilities=1, bonus=3)
    assert ninths(odds) == [4, 2, 3]
    assert str(odds) == "win 4/9, tie 2/9, lose 1/3"


def test_the_monsters_bonus_counts():
    assert ninths(duel_odds((5, 5, 5), (1, 2, 3), monster_bonus=3)) == [3, 3, 3]


def test_uneven_dice_weigh_their_faces():
    odds = duel_odds(
        (9, 1, 1),
        (5, 5, 10),
        dueling_faces=["red", "red", "red", "blue"],
        monster_faces=["green", "blue"],
    )
    assert odds.win == Fraction(3, 8)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"traits": (1, 2)}, "traits must be three"),
        ({"monster": (1, 2, -3)}, "monster must be three"),
        ({"active_abilities": -1}, "active_abilities"),
        ({"bonus": 1.5}, "bonus must be a whole number"),
        ({"dueling_faces": ["pink"]}, "red, green or blue"),
        ({"monster_faces": []}, "red, green or blue"),
    ],
)
def test_wrong_numbers_are_named(wrong, message):
    with pytest.raises(LoreError, match=message):
        duel_odds(**{"traits": (1, 2, 3), "monster": (1, 2, 3)} | wrong)
