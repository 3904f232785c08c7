import random
import secrets
from collections import Counter

from lore_widgets import new_game
from lore_widgets.core.chance import Chance
from tests.games.conformance import play_out


def test_a_seed_gives_the_same_rolls_for_ever():
    chance = Chance("7")
    assert [chance.roll("d6", range(1, 7)) for _ in range(6)] == [6, 5, 3, 5, 2, 1]
    assert chance.shuffled("abcdef") == list("bfadce")


def test_dice_and_shuffles_are_even():
    chance = Chance("even")
    rolls = Counter(chance.roll("d6", range(6)) for _ in range(6000))
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    for counts in (rolls, orders):
        assert len(counts) == 6
        assert all(880 < count < 1120 for count in counts.values())


def test_a_scripted_roll_waits_for_its_die_and_changes_no_other():
    plain, loaded = Chance("1"), Chance("1", script=(("b", 99),))
    rolls = [[chance.roll(die, range(100)) for die in "abb"] for chance in (plain, loaded)]
    assert rolls[1] == [rolls[0][0], 99, rolls[0][2]]


def test_games_leave_the_global_generator_alone():
    before = random.getstate()
    play_out(new_game("lore", ["Red", "Blue"]), 0)
    assert random.getstate() == before


def test_games_without_a_seed_differ(monkeypatch):
    monkeypatch.setattr("lore_widgets.games.secrets", secrets)
    one, other = (new_game("lore", ["Red", "Blue"]) for _ in range(2))
    assert one.to_bytes() != other.to_bytes()
