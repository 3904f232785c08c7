"""The English that Lore's cards are printed in, and a reader for each kind of cell."""

from lore_widgets.games.lore.english import acts, conditions, nouns, passives, sentences
from lore_widgets.packs.english.reader import Reader

CATEGORIES = (
    nouns.CATEGORIES
    | acts.CATEGORIES
    | sentences.CATEGORIES
    | conditions.CATEGORIES
    | passives.CATEGORIES
)

EFFECT = Reader(CATEGORIES, "effect")
REWARD = Reader(CATEGORIES, "reward")
RELIC = Reader(CATEGORIES, "relic")
PENALTY = Reader(CATEGORIES, "penalty")
PASSIVE = Reader(CATEGORIES, "passives")
CONDITION = Reader(CATEGORIES, "requires")
TIMING = Reader(CATEGORIES, "timing")
REQUIREMENT = Reader(CATEGORIES, "requirement")
QUEST_STEPS = Reader(CATEGORIES, "quest_steps")
