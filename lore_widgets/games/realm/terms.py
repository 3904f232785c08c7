"""The game's own words."""

from typing import Literal, get_args

LOYAL, USURPER, NEUTRAL = 0, 1, 2
SIDES = ("loyal", "usurper")
TEAMS = ("Loyals", "Usurpers")

NOBODY = NOWHERE = -1

Attribute = Literal[
    "combat",
    "charm",
    "discipline",
    "quest",
    "command",
    "labor",
    "mayhem",
    "hide",
    "restore",
    "magic",
]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)

Archetype = Literal[
    "pendragon", "knight", "noble", "commoner", "hostile", "lady", "beast", "legendary", "fay"
]
Item = Literal["Excalibur", "Grail"]
