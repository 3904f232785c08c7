"""The game's own words."""

from typing import Literal, get_args

Time = Literal["dawn", "day", "sunset", "night"]
TIMES: tuple[Time, ...] = get_args(Time)
DAYS = 3

Trait = Literal["red", "green", "blue"]
TRAITS: tuple[Trait, ...] = get_args(Trait)

Action = Literal["lore", "treasure", "quest", "companion", "merchant", "duel"]
ACTION_NAMES: dict[Action, str] = {
    "lore": "Lore",
    "treasure": "Treasure Hunt",
    "quest": "Quest",
    "companion": "Companion",
    "merchant": "Merchant",
    "duel": "Duel",
}

QuestStep = Literal["lore", "treasure", "quest", "companion", "merchant", "duel", "event"]

Deed = Literal[
    "Lore action",
    "Treasure Hunt",
    "new Quest",
    "new Companion",
    "Merchant visit",
    "Event",
    "won duel",
    "tied duel",
    "lost duel",
    "completed Quest",
    "new Ability",
    "favour",
]
"""Things that a hero does and cards respond to. A favour is an Event played for another."""
