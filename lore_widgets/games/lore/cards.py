"""Components: what is printed on each kind of card and board. Each class is a sheet of a pack."""

from typing import Literal

from lore_widgets.games.lore.effects import Condition, Cost, Effect, Passive, Timing
from lore_widgets.games.lore.terms import Action, QuestStep, Time, Trait
from lore_widgets.packs.sheets import Card, Row


class Character(Card):
    sheet = "characters"
    red: int
    green: int
    blue: int
    renown: int
    gems: int = 0
    aura: Time
    second_aura: Time


class Field(Card):
    sheet = "fields"
    field_set: str
    auras: tuple[Time, ...]
    reward: Effect
    abilities: tuple[str, ...] = ()
    """The names of the Abilities that are active here."""
    scenery: Literal["hall", "clouds", "falls", "ruins", "forest", "peaks", "dunes", "shore"] = (
        "forest"
    )


class LoreCard(Card):
    sheet = "lore"
    reward: Effect | None = None
    passive: Passive | None = None


class Quest(Card):
    sheet = "quests"
    reward: Effect
    steps: tuple[QuestStep, ...]
    points: int
    monster: str = ""
    """Who is fought in the last step of a Monster Quest, with the strengths and aura below."""
    red: int = 0
    green: int = 0
    blue: int = 0
    aura: Time | None = None


class Monster(Card):
    sheet = "monsters"
    day: int
    red: int
    green: int
    blue: int
    aura: Time | None = None
    points: int
    reward: Effect
    penalty: Effect


class Event(Card):
    sheet = "events"
    kind: Literal["merchant", "enchantment", "reaction", "co-op", "situation"]
    when: Timing | None = None
    requires: Condition | None = None
    effect: Effect
    reward: Effect | None = None
    """What a merchant character gives to whoever draws it."""


class Companion(Card):
    sheet = "companions"
    strength: int
    trait: Trait
    requirement: int
    boosted_strength: int
    gift: Effect


class Relic(Card):
    sheet = "relics"
    points: int
    reward: Effect


class Ability(Card):
    sheet = "abilities"
    theme: Literal["duel", "passive", "renown"]
    price: int
    boost: Literal["red", "green", "blue", "renown"]
    passive: Passive | None = None


class EndGameReward(Card):
    sheet = "rewards"
    points: int
    most: Literal["relics", "monsters", "quests", "lore", "renown", "gems", "abilities"]


class ActionCards(Row):
    sheet = "actions"
    action: Action
    copies: int


class ActionSlot(Row):
    """The slots run from left to right. A blank requirement is free."""

    sheet = "action slots"
    requirement: Cost | None = None


class TreasureFace(Row):
    sheet = "treasure die"
    reward: Effect


class DuelFace(Row):
    sheet = "duel dice"
    dueling_die: Trait
    monster_die: Trait


class Limits(Row):
    sheet = "limits"
    highest_trait: int
    highest_renown: int
    ability_slots: int
    abilities_for_sale: int
    second_aura_price: int


Foe = Monster | Quest
