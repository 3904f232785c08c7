"""The game's own words."""

from typing import Literal, get_args

LOYAL, USURPER, NEUTRAL = 0, 1, 2
Side = Literal["loyal", "usurper"]
SIDES: tuple[Side, ...] = get_args(Side)
Allegiance = Literal["loyal", "usurper", "either", "neutral", "fay"]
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

# fmt: off
Power = Literal[
    "abductor", "aggressive", "archer", "assists only", "attacks at", "banishes", "beast",
    "beguiles", "besotted", "bolts", "bounty", "bully", "chaperone", "communes", "constable",
    "counsels", "dabbler", "defends at", "domain", "drains", "enchanted", "enthroned", "envies",
    "favours", "fearless", "feud", "fortifies", "fury", "gallant", "game", "giant", "guardian",
    "haunts", "hitches", "hunter", "jilted", "kidnaps", "king", "known", "leans loyal", "lends",
    "loves", "lucky", "lures", "mired", "mourned", "no muster", "nudges", "petrifies", "pines",
    "pursues", "queen", "reigns", "resists", "rooted", "roused", "scout", "seer", "seizes",
    "selfless", "shuns humans", "skittish", "slays", "spares", "steadfast", "tempts", "terrifies",
    "tiny", "tough", "waits",
]
# fmt: on
"""The type checker refuses a rule that looks for any other word. ``powers.py`` explains each."""

Quality = Archetype | Power
