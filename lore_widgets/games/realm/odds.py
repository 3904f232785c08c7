"""Which attributes each contest sets against each other, and its exact odds."""

import functools
import itertools
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from lore_widgets.games.realm.terms import Attribute

STAND_IN_DIE = (-1, -1, 0, 0, 1, 1)


class Contest(NamedTuple):
    attribute: Attribute
    against: Attribute | None
    unit: str
    less: str = ""
    """What is taken off the roll."""


CONTESTS = {
    "attack": Contest("combat", "combat", "wounds"),
    "besiege": Contest("combat", None, "structure points", "defenders in the castle"),
    "charm": Contest("charm", "discipline", "charms"),
    "command": Contest("command", None, "boons"),
    "cuckold": Contest("charm", "charm", "points"),
    "drain": Contest("charm", "discipline", "wounds"),
    "hide": Contest("hide", "quest", "points"),
    "labor": Contest("labor", None, "provisions"),
    "repair": Contest("labor", None, "structure points"),
    "loot": Contest("mayhem", None, "provisions", "opponents and Commoners in the space"),
    "pillage": Contest("mayhem", None, "provisions", "opposing knights in the space"),
    "quest": Contest("quest", None, "quest chips"),
    "restore": Contest("restore", None, "wounds"),
    "romance": Contest("charm", None, "points", "companions already won"),
    "blast": Contest("magic", "combat", "wounds"),
    "shatter": Contest("magic", None, "structure points", "defenders in the castle"),
    "buff": Contest("magic", None, "chips", "borders crossed"),
    "fear": Contest("magic", "discipline", "turns"),
    "despoil": Contest("magic", None, "provisions"),
    "fireball": Contest("magic", "combat", "wounds", "further targets, and 1 at range"),
    "fly": Contest("magic", None, "turns"),
    "obscure": Contest("magic", None, "quest chips"),
    "portend": Contest("magic", None, "cards"),
    "revitalize": Contest("magic", None, "wounds"),
    "scry": Contest("magic", None, "turns"),
    "sleep": Contest("magic", "magic", "points"),
    "summon": Contest("magic", None, "cards"),
    "teleport": Contest("magic", None, "borders", "2 if the target is unwilling"),
}


def outcomes(
    bonus: int, against: int | None = None, faces: tuple[int, ...] = STAND_IN_DIE
) -> dict[int, Fraction]:
    """The chance of each amount, which is never below 0. ``against`` rolls the dice too."""
    return dict(totals(bonus, () if against is None else (against,), faces))


@functools.lru_cache(maxsize=1024)
def totals(
    bonus: int, defences: tuple[int, ...], faces: tuple[int, ...]
) -> tuple[tuple[int, Fraction], ...]:
    """One roll against each defence's own, as the sum of what gets through."""
    rolls = Counter(map(sum, itertools.product(faces, repeat=2)))
    ways: Counter[int] = Counter()
    for roll, weight in rolls.items():
        sums = Counter({0 if defences else max(0, bonus + roll): weight})
        for defence in defences:
            before, sums = sums, Counter()
            for (total, so_far), (answer, more) in itertools.product(before.items(), rolls.items()):
                sums[total + max(0, bonus + roll - defence - answer)] += so_far * more
        ways += sums
    return tuple((amount, Fraction(ways[amount], ways.total())) for amount in sorted(ways))
