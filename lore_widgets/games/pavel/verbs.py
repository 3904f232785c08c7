"""The verbs of Pavel's moves. Bots are written against them, so none may change."""

VERBS = {
    "roll": "Roll Fate, or gamble on a die for a group that fell short.",
    "begin": "Begin the mission.",
    "attempt": "Attempt the mission with this many points.",
    "meditate": "Meditate in place of an attempt.",
    "challenge": "Start a Friend Challenge with this player.",
    "bid": "Seal a bid of this many points, in a Friend Challenge or a group.",
    "gamble": "Gamble this much Glory.",
    "vote": "Join the group (`yes`) or sit out (`no`).",
    "play": "Play this Tavern card.",
    "use": "Use the hero's ability.",
    "pick": "Aim a card or an ability at this rival, stat or amount.",
    "choose": "Choose this ability.",
    "buy": "Buy these points of a stat from the Alchemist.",
    "pass": "Let a chance to use an ability go by, or give up a group mission.",
}
