"""The game's words. A trait is anything that a card has an amount of, keywords included."""

from typing import Literal

CardType = Literal["character", "action", "item", "location"]
Variant = Literal["standard", "pack-rush", "gateway", "quest"]
Difficulty = Literal["easy", "medium", "hard", "extreme"]
Zone = Literal["hand", "discard", "ink", "exerted ink", "top", "bottom", "deck", "play", "shown"]
"""``top`` and ``bottom`` are those of the deck; ``deck`` is shuffled in."""

REVISION = 2
"""That of the rules, and so of how card text is read."""

FORGIVING = ("pack-rush", "gateway")
"""The variants in which running out of cards does not lose."""

INKS = ("amber", "amethyst", "emerald", "ruby", "sapphire", "steel")

STRENGTH = "strength"
WILLPOWER = "willpower"
LORE = "lore"
SYMBOLS = {"¤": STRENGTH, "⛉": WILLPOWER, "◊": LORE}

ADVENTUROUS = "Adventurous"
ALERT = "Alert"
BODYGUARD = "Bodyguard"
BOOST = "Boost"
CHALLENGER = "Challenger"
EVASIVE = "Evasive"
RECKLESS = "Reckless"
RESIST = "Resist"
RUSH = "Rush"
SHIFT = "Shift"
SINGER = "Singer"
SING_TOGETHER = "Sing Together"
SUPPORT = "Support"
VANISH = "Vanish"
WARD = "Ward"

PLAIN_KEYWORDS = (ADVENTUROUS, ALERT, BODYGUARD, EVASIVE, RECKLESS, RUSH, SUPPORT, VANISH, WARD)
STACKING_KEYWORDS = (CHALLENGER, RESIST)
NUMBERED_KEYWORDS = (BOOST, SHIFT, SINGER, SING_TOGETHER)
KEYWORDS = (*PLAIN_KEYWORDS, *STACKING_KEYWORDS, *NUMBERED_KEYWORDS)

NO_QUEST = "Can't quest"
NO_CHALLENGE = "Can't challenge"
NO_SONG = "Can't sing"
STAYS_EXERTED = "Won't ready"
UNCHALLENGEABLE = "Can't be challenged"
UNHARMED = "Takes no challenge damage"
AMBUSH = "Can challenge ready characters"
MUST_QUEST = "Must quest"
NO_MOVE = "Can't move"
NEVER_READIES = "Can't ready"
IMMUNE = "Can't be dealt damage"
EAGER = "Can quest while drying"
STATES = (
    *(NO_QUEST, MUST_QUEST, EAGER, NO_CHALLENGE, AMBUSH, NO_SONG, NO_MOVE),
    *(STAYS_EXERTED, NEVER_READIES, UNCHALLENGEABLE, UNHARMED, IMMUNE),
)
QUALITIES = frozenset((*PLAIN_KEYWORDS, *STATES))
"""The traits that a card either has or lacks."""
LOST = -99
"""The amount of a keyword that takes it away."""

VOICE = "voice"
"""What is added to a character's cost when it sings."""
DISCOUNT = "discount"
FREE = "free"
UNPLAYABLE = "unplayable"
OF_PLAYING = frozenset({DISCOUNT, FREE, UNPLAYABLE})
"""The traits of a card that is not yet in play."""
MOVE_DISCOUNT = "move discount"
GUARDED = "guarded"
"""Damage that it would be dealt is put on the card that guards it."""
SPARED = "spared"
"""The first damage that it would take in a turn is not taken."""
SHIELDED = "shielded"
"""Out of reach of some challengers."""
PREYS = "preys"
"""It can challenge some characters even while they are ready."""
EXTRA_INK = "extra ink"
"""Its player may ink one more card a turn."""
ENTERS_EXERTED = "enters exerted"
ENTERS_DAMAGED = "enters damaged"
ANY_NAME = "*"
"""The alias of a card that anything may be shifted onto."""

# How long a modifier lasts. One that lasts until a player's next turn has their seat instead.
THIS_TURN = -1
THEIR_NEXT_TURN = -2
"""It sleeps until its character's player begins a turn, and then lasts for that turn."""
THIS_CHALLENGE = -3
UNTIL_YOUR_TURN = -4
"""As printed: it becomes the seat when the effect resolves."""
WHILE_IN_PLAY = -5
WHILE_SOURCE_STAYS = -6
"""As printed: it becomes ``until_gone`` when the effect resolves."""


def until_gone(piece_id: int) -> int:
    return WHILE_SOURCE_STAYS - piece_id


def classified(tag: str) -> str:
    """The trait of having been given a classification."""
    return f"the {tag} classification"


def is_quoted(trait: str) -> bool:
    """A whole ability that one card gives to another is a trait too: its text, in quotes."""
    return trait.startswith("“")


def worded(trait: str, amount: int) -> str:
    """As in "Resist +1", "Singer 5", "Evasive" and "+2 strength"."""
    if amount == LOST:
        return f"no {trait}"
    if trait in STACKING_KEYWORDS:
        return f"{trait} {amount:+}"
    if trait in NUMBERED_KEYWORDS:
        return f"{trait} {amount}"
    if trait in QUALITIES or is_quoted(trait) or trait.endswith(" classification"):
        return trait
    return f"{amount:+} {trait}"
