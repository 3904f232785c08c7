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
    "drawn Event",
    "started Lore card",
    "flipped Lore card",
    "new Relic",
]
"""Things that a hero does and cards respond to. A favour is an Event played for another."""

Period = Literal["duel", "turn", "day", "game"]

Held = Literal[
    "Relic|Relics",
    "Event|Events",
    "Companion|Companions",
    "Ability|Abilities",
    "active Quest|Quests",
    "defeated Monster|Monsters",
]
"""The cards that a hero can discard, with the singular and the plural as in a wording."""
Counted = Literal[
    Held, "completed Quest|Quests", "active Ability|Abilities", "completed Lore card|cards"
]
Holding = Literal[Counted, "gem|gems", "Renown"]
"""Whatever a hero has some number of."""
