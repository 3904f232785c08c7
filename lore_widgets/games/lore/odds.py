"""The arithmetic of a duel, and its exact odds."""

import functools
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from lore_widgets.core.errors import SetupError
from lore_widgets.core.numbers import plain
from lore_widgets.core.pictured import Pictured
from lore_widgets.games.lore.terms import TRAITS

AURA_STRENGTH = 3
BOOSTS = (1, 1.5, 2, 3)
"""The multiplier for none, one, two, and three or more active Abilities."""


@functools.lru_cache(maxsize=64)
def boost_for(active_abilities: int) -> float:
    return BOOSTS[min(active_abilities, len(BOOSTS) - 1)]


@functools.lru_cache(maxsize=1024)
def boosted(trait: int, active_abilities: int) -> int:
    """A trait times its multiplier, rounded up."""
    return (trait * int(2 * boost_for(active_abilities)) + 1) // 2


@dataclass(frozen=True)
class Odds(Pictured):
    _drawn_by = "games.lore.picture:odds_picture"

    win: Fraction
    tie: Fraction
    lose: Fraction

    @classmethod
    def of(cls, margins: Iterable[float]) -> Self:
        """From how far ahead the hero is in each of some equally likely rolls."""
        ordered = sorted(margins)
        rolls, lost, tied = len(ordered), bisect_left(ordered, 0), ordered.count(0)
        return cls(*(Fraction(count, rolls) for count in (rolls - lost - tied, tied, lost)))

    @functools.cached_property
    def floats(self) -> tuple[float, float, float]:
        """Of a win, a tie and a loss. Every view asks, and a ``Fraction`` is slow to convert."""
        return float(self.win), float(self.tie), float(self.lose)

    def __str__(self) -> str:
        return f"win {self.win}, tie {self.tie}, lose {self.lose}"


def duel_odds(
    traits: Sequence[int],
    monster: Sequence[int],
    active_abilities: int = 0,
    bonus: int = 0,
    monster_bonus: int = 0,
    *,
    dueling_faces: Sequence[str] = TRAITS,
    monster_faces: Sequence[str] = TRAITS,
) -> Odds:
    """The chances of a duel. Traits and monster strengths are given as (red, green, blue).

    ``bonus`` is all that is added after the multiplier: auras, Companions and effects.
    The faces name the colour on each side of a die.
    """
    traits, monster = plain((traits, monster))
    active_abilities, bonus, monster_bonus = plain((active_abilities, bonus, monster_bonus))
    for name, number in (("bonus", bonus), ("monster_bonus", monster_bonus)):
        if type(number) is not int:
            raise SetupError(f"{name} must be a whole number, not {number!r:.30}.")
    if type(active_abilities) is not int or active_abilities < 0:
        raise SetupError(f"active_abilities must be 0 or more, not {active_abilities!r:.30}.")
    return Odds.of(
        boosted(mine, active_abilities) + bonus - theirs - monster_bonus
        for mine in _by_face("traits", traits, dueling_faces)
        for theirs in _by_face("monster", monster, monster_faces)
    )


def _by_face(name: str, values: Sequence[int], faces: Sequence[str]) -> list[int]:
    three = isinstance(values, list | tuple) and len(values) == len(TRAITS)
    if not three or any(type(value) is not int or value < 0 for value in values):
        raise SetupError(f"{name} must be three whole numbers (red, green, blue), 0 or more.")
    if not isinstance(faces, list | tuple) or not faces or any(f not in TRAITS for f in faces):
        raise SetupError("A die is a list of faces, each of them red, green or blue.")
    return [values[TRAITS.index(face)] for face in faces]
