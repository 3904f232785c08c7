from fractions import Fraction

import pytest

from lore_widgets import LoreError
from lore_widgets.games.lore import Reward, Tally, score

SCHOLAR = Reward("The Scholar", 5, most="relics")


def with_relics(*counts):
    """Players A, B, … whose Relics are worth nothing, so that only a reward scores."""
    return [Tally(name, relics=[0] * count) for name, count in zip("ABCD", counts, strict=False)]


def totals(*args, **kwargs):
    return list(score(*args, **kwargs).totals.values())


def test_the_rulebooks_lore_board_scores_10_9_9_13():
    result = score(
        [
            Tally("Red", lore_solo=1, lore_shared=1),
            Tally("Blue", lore_shared=3),
            Tally("Yellow", lore_shared=3),
            Tally("Green", lore_solo=1, lore_shared=2),
        ]
    )
    assert result.totals == {"Red": 10, "Blue": 9, "Yellow": 9, "Green": 13}
    assert result.winners == ["Green"]
    assert result.places == {"Green": 1, "Red": 2, "Blue": 3, "Yellow": 3}
    assert result.notes == ["The shared Lore counts add up to 9, and cannot all be paired."]


def test_s1_everything_that_scores_has_a_line_with_its_sum():
    red = Tally("Red", 1, 1, [8, 5], 2, [3, 4], [5], other=-1, renown=6, gems=2)
    result = score([red, Tally("Blue", lore_shared=1)], [SCHOLAR])
    assert [(line.label, line.working, line.points) for line in result.breakdown["Red"]] == [
        ("Lore alone", "1 × 7", 7),
        ("Lore shared", "1 × 3", 3),
        ("Quests", "8 + 5", 13),
        ("Unfinished Quest steps", "2 × 2", 4),
        ("Monsters", "3 + 4", 7),
        ("Relics", "5", 5),
        ("Other cards", "-1", -1),
        ("The Scholar", "most Relics", 5),
    ]
    assert result.totals == {"Red": 43, "Blue": 3}
    assert result.reason == "Red wins with 43 points."


@pytest.mark.parametrize(
    ("options", "points"),
    [(None, 0), ({"points_per_renown": 2}, 12), ({"gems_per_point": 3}, 3)],
)
def test_s2_renown_and_gems_score_only_by_house_rule(options, points):
    assert totals([Tally("A", renown=6, gems=11)], options=options) == [points]


def test_s2_renown_breaks_a_tie_and_nothing_else():
    tied = [Tally("A", other=9, renown=2), Tally("B", other=9, renown=3)]
    result = score([*tied, Tally("C", other=8, renown=20)])
    assert result.places == {"B": 1, "A": 2, "C": 3}
    assert result.reason == "B wins a tie at 9 points with the most Renown, 3."


def test_a_tie_in_renown_too_shares_the_victory():
    result = score([Tally(name, other=1, renown=4) for name in "ABC"] + [Tally("D", other=1)])
    assert result.winners == ["A", "B", "C"]
    assert result.reason == "A, B and C share the victory, level on 1 point and 4 Renown."


@pytest.mark.parametrize(("split", "each"), [("exact", 2.5), ("down", 2), ("up", 3)])
def test_s3_two_who_tie_split_a_reward(split, each):
    assert totals(with_relics(2, 2, 1), [SCHOLAR], {"split_rewards": split}) == [each, each, 0]


def test_s3_half_a_point_can_win():
    tallies = [*with_relics(1, 1), Tally("C", other=2, renown=9)]
    assert score(tallies, [SCHOLAR]).winners == ["A", "B"]


@pytest.mark.parametrize("counts", [(2, 2, 2, 1), (1, 1, 1, 1)])
def test_s4_three_or_four_who_tie_cancel_a_reward_and_it_does_not_pass_down(counts):
    assert totals(with_relics(*counts), [SCHOLAR]) == [0, 0, 0, 0]


def test_s5_nobody_leads_with_none():
    result = score(with_relics(0, 0), [SCHOLAR])
    assert result.totals == {"A": 0, "B": 0}
    assert result.awards[0].reason == "nobody has any"


@pytest.mark.parametrize(("options", "points"), [(None, 0), ({"started_lore_points": 3}, 3)])
def test_s6_lore_that_was_never_flipped_scores_only_by_house_rule(options, points):
    assert totals([Tally("A", lore_started=1)], options=options) == [points]


@pytest.mark.parametrize(
    ("a", "b", "notes"),
    [
        ({"lore_solo": 9, "lore_shared": 2}, {"lore_shared": 2, "relics": [1] * 7}, []),
        ({"lore_shared": 2}, {}, ["The shared Lore counts add up to 2, and cannot all be paired."]),
        ({"lore_solo": 11}, {"lore_started": 1}, ["That makes 12 Lore cards, and the box has 11."]),
        ({"relics": [1] * 7}, {"relics": [1]}, ["That makes 8 Relics, and the box has 7."]),
    ],
)
def test_s7_impossible_counts_get_a_note_and_are_scored(a, b, notes):
    result = score([Tally("A", **a), Tally("B", **b)])
    assert (result.notes, result.winners) == (notes, ["A"])


def test_s8_there_are_no_rewards_but_those_given():
    assert totals(with_relics(1, 0)) == [0, 0]


@pytest.mark.parametrize(
    ("most", "leader", "other"),
    [
        ("relics", {"relics": [1, 1]}, {"relics": [9]}),
        ("monsters", {"monsters": [1, 1]}, {"monsters": [9]}),
        ("quests", {"quests": [1, 1]}, {"quests": [9], "quest_steps": 4}),
        ("lore", {"lore_solo": 1, "lore_shared": 2}, {"lore_solo": 2, "lore_started": 2}),
        ("renown", {"renown": 3}, {"renown": 2}),
        ("gems", {"gems": 3}, {"gems": 2}),
    ],
)
def test_s8_a_measure_counts_things_and_not_their_points(most, leader, other):
    result = score([Tally("A", **other), Tally("B", **leader)], [Reward("R", 4, most=most)])
    assert (result.awards[0].leaders, result.awards[0].each) == (["B"], 4)


@pytest.mark.parametrize(
    ("leaders", "points"),
    [("", [0, 0, 0]), ("B", [0, 4, 0]), ("BB", [0, 4, 0]), ("CA", [2, 0, 2]), ("ABC", [0, 0, 0])],
)
def test_s8_named_leaders_split_and_cancel_alike(leaders, points):
    assert totals(with_relics(0, 0, 0), [Reward("R", 4, leaders=list(leaders))]) == points


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Tally("A", renown=-1), "A's renown must be a whole number, 0 or more, not -1"),
        (lambda: Tally("A", gems="2"), "A's gems must be a whole number"),
        (lambda: Tally("A", gems=True), "not True"),
        (lambda: Tally("A", other=Fraction(1, 2)), "A's other must be a whole number, not"),
        (lambda: Tally("A", other=10**5000), "too large"),
        (lambda: Tally("A", quests=2), r"list of printed points, such as \[8, 5\]"),
        (lambda: Tally("A", relics=[3, -3]), "Each of A's relics"),
        (lambda: Reward("R", 5), "either most= or leaders="),
        (lambda: Reward(" ", 5, most="gems"), "needs a name"),
        (lambda: Reward("R", 5, most="relic"), "Did you mean relics"),
        (lambda: Reward("R", 5, leaders="A"), "list of names"),
        (lambda: score([]), "nobody to score"),
        (lambda: score([{"name": "A"}]), "list of Tally"),
        (lambda: score([Tally("A"), Tally(" a")]), "Two players are called a"),
        (lambda: score([Tally("A")], [Reward("R", 5, leaders=["Z"])]), "Z is not playing"),
        (lambda: score([Tally("A")], options={"split_reward": "up"}), "mean split_rewards"),
        (lambda: score([Tally("A")], options={"gems_per_point": -1}), "gems_per_point"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(LoreError, match=message):
        mistake()
