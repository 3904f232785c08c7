"""The game's own words. A stat is known by its place in ``STATS``."""

from typing import Literal, get_args

Stat = Literal["POW", "SPD", "BRN", "CHA", "WIL"]
Soul = Literal[
    "Dark", "Tech", "Stone", "Crowd", "Magic", "Shadow", "Sky", "Tavern", "Silent", "Undead"
]
Contest = Literal["attempt", "courage", "duel", "group"]
"""The kinds of challenge. ``courage`` is a mission won outright by Liquid Courage."""

STATS: tuple[Stat, ...] = get_args(Stat)
SOULS: tuple[Soul, ...] = get_args(Soul)
MEDITATIONS = 3
