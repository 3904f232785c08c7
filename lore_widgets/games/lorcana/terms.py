"""The game's words. A trait is anything that a card has an amount of, keywords included."""

from typing import Literal

CardType = Literal["character", "action", "item", "location"]
Variant = Literal["standard", "pack-rush", "gateway", "quest"]
Difficulty = Literal["easy", "medium", "hard", "extreme"]
Zone = Literal["hand", "discard", "ink", "exerted ink", "top", "bottom", "deck", "play", "shown"]
"""``top`` and ``bottom`` are those of the deck; ``deck`` is shuffled in."""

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
STATES = (NO_QUEST, NO_CHALLENGE, NO_SONG, STAYS_EXERTED, UNCHALLENGEABLE, UNHARMED, AMBUSH)
QUALITIES = frozenset((*PLAIN_KEYWORDS, *STATES))
"""The traits that a card either has or lacks."""

VOICE = "voice"
"""What is added to a character's cost when it sings."""
DISCOUNT = "discount"
SHIELDED = "shielded"
"""Out of reach of some challengers."""
ENTERS_EXERTED = "enters exerted"
ENTERS_DAMAGED = "enters damaged"

# How long a modifier lasts. One that lasts until a player's next turn has their seat instead.
THIS_TURN = -1
THEIR_NEXT_TURN = -2
"""It sleeps until its character's player begins a turn, and then lasts for that turn."""
THIS_CHALLENGE = -3
UNTIL_YOUR_TURN = -4
"""As printed: it becomes the seat when the effect resolves."""


def worded(trait: str, amount: int) -> str:
    """As in "Resist +1", "Singer 5", "Evasive" and "+2 strength"."""
    if trait in STACKING_KEYWORDS:
        return f"{trait} {amount:+}"
    if trait in NUMBERED_KEYWORDS:
        return f"{trait} {amount}"
    return trait if trait in PLAIN_KEYWORDS or trait in STATES else f"{amount:+} {trait}"
