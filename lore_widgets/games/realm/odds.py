"""Which attributes each contest sets against each other, and its exact odds."""

import functools
import itertools
import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from lore_widgets.games.realm import view_types
from lore_widgets.games.realm.terms import Attribute

STAND_IN_DIE = (-1, -1, 0, 0, 1, 1)
LEAST_TELEPORT = 1
"""The borders that a willing target may cross, however badly the dice fall."""

Spread = tuple[tuple[int, Fraction], ...]
"""Each amount that a roll can come to, in order, with its chance."""


class Contest(NamedTuple):
    attribute: Attribute
    against: Attribute | None
    unit: str
    less: str = ""
    """What is taken off the roll."""
    more: int = 0
    """What is always added."""
    verdicts: tuple[str, ...] = ()
    """Its failure and its success in words, if the amount does not matter."""


CONTESTS = {
    "attack": Contest("combat", "combat", "wounds"),
    "besiege": Contest("combat", None, "structure points", "defenders in the castle"),
    "charm": Contest("charm", "discipline", "charms"),
    "command": Contest("command", None, "boons"),
    "cuckold": Contest("charm", "charm", "points", verdicts=("rebuffed", "lured away")),
    "drain": Contest("charm", "discipline", "wounds"),
    "hide": Contest("hide", "quest", "points", verdicts=("found", "hidden")),
    "labor": Contest("labor", None, "provisions"),
    "repair": Contest("labor", None, "structure points"),
    "loot": Contest("mayhem", None, "provisions", "opponents and Commoners in the space"),
    "pillage": Contest("mayhem", None, "provisions", "knights of either side in the space"),
    "quest": Contest("quest", None, "quest chips"),
    "restore": Contest("restore", None, "wounds"),
    "romance": Contest(
        "charm", None, "points", "companions already won", verdicts=("rebuffed", "companion won")
    ),
    "blast": Contest("magic", "combat", "wounds"),
    "shatter": Contest("magic", None, "structure points", "defenders in the castle"),
    "buff": Contest("magic", None, "chips", "borders crossed"),
    "fear": Contest("magic", "discipline", "turns"),
    "despoil": Contest("magic", None, "provisions"),
    "fireball": Contest("magic", "combat", "wounds", "further targets, and 1 at range"),
    "fly": Contest("magic", None, "turns"),
    "obscure": Contest("magic", None, "quest chips"),
    "portend": Contest("magic", None, "cards", more=5),
    "revitalize": Contest("magic", None, "wounds"),
    "scry": Contest("magic", None, "turns"),
    "sleep": Contest("magic", "magic", "points", verdicts=("awake", "asleep")),
    "summon": Contest("magic", None, "cards"),
    "teleport": Contest("magic", None, "borders", "2 if the target is unwilling"),
}


def outcomes(
    bonus: int, against: int | None = None, faces: tuple[int, ...] = STAND_IN_DIE, dice: int = 2
) -> dict[int, Fraction]:
    """The chance of each amount, which is never below 0. ``against`` rolls the dice too."""
    return dict(totals(bonus, () if against is None else (against,), faces, dice))


@functools.lru_cache(maxsize=1024)
def totals(
    bonus: int, defences: tuple[int, ...], faces: tuple[int, ...], dice: int, least: int = 0
) -> Spread:
    """One roll against each defence's own, as the sum of what gets through."""
    rolls = _sums(faces, dice)
    ways: Counter[int] = Counter()
    for roll, weight in rolls.items():
        sums = Counter({0 if defences else max(least, bonus + roll): weight})
        for defence in defences:
            before, sums = sums, Counter()
            for (total, so_far), (answer, more) in itertools.product(before.items(), rolls.items()):
                sums[total + max(0, bonus + roll - defence - answer)] += so_far * more
        ways += sums
    return tuple((amount, Fraction(ways[amount], ways.total())) for amount in sorted(ways))


def summary(spread: Spread) -> view_types.Spread:
    """For drawing: the chance of any success, the mean, and each outcome.

    Every view has dozens, so it counts in whole numbers: adding fractions is slow.
    """
    whole = math.lcm(*(chance.denominator for _, chance in spread))
    ways = [(amount, chance.numerator * whole // chance.denominator) for amount, chance in spread]
    return {
        "chance": sum(each for amount, each in ways if amount) / whole,
        "mean": sum(amount * each for amount, each in ways) / whole,
        "outcomes": [[amount, each / whole] for amount, each in ways],
    }


def _sums(faces: tuple[int, ...], dice: int) -> Counter[int]:
    """The number of ways to throw each."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for (total, so_far), face in itertools.product(before.items(), faces):
            ways[total + face] += so_far
    return ways
