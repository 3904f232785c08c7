"""Components: what is printed on each kind of card and board. Each class is a sheet of a pack."""

from typing import Annotated, Literal

from lore_widgets.core.pictured import Pictured
from lore_widgets.games.lore import english
from lore_widgets.games.lore.effects import Condition, Effect, Passive, Requirement, Timing
from lore_widgets.games.lore.terms import DAYS, Action, QuestStep, Time, Trait
from lore_widgets.packs.sheets import Card, Row

Level = Annotated[int, range(1, 100)]


class PicturedCard(Card, Pictured):
    _drawn_by = "games.lore.picture:card_picture"


class Character(PicturedCard):
    sheet = "characters"
    red: Level
    green: Level
    blue: Level
    renown: Level
    gems: int = 0
    aura: Time
    second_aura: Annotated[Time, "The aura that is unlocked at the Merchant."]


class Field(PicturedCard):
    sheet = "fields"
    field_set: Annotated[str, "The letter of its set. The first set is the usual one."]
    auras: tuple[Time, ...]
    reward: Annotated[
        Effect, "For a won duel, a completed Quest or a favour done here.", english.REWARD
    ]
    abilities: Annotated[tuple[str, ...], "The names of the Abilities that are active here."] = ()
    scenery: Literal["hall", "clouds", "falls", "ruins", "forest", "peaks", "dunes", "shore"] = (
        "forest"
    )


class LoreCard(PicturedCard):
    sheet = "lore"
    reward: Annotated[
        Effect | None, "For each player who had a part in completing it.", english.REWARD
    ] = None
    passive: Annotated[
        Passive | None, "For the same players, until the card is covered.", english.PASSIVE
    ] = None


class Quest(PicturedCard):
    sheet = "quests"
    reward: Annotated[Effect, "Collected on taking the Quest.", english.REWARD]
    steps: Annotated[tuple[QuestStep, ...], "From left to right.", english.QUEST_STEPS]
    points: int
    monster: Annotated[str, "Only on a Monster Quest: who is fought in its last step."] = ""
    red: int = 0
    green: int = 0
    blue: int = 0
    aura: Time | None = None


class Monster(PicturedCard):
    sheet = "monsters"
    day: Annotated[int, range(1, DAYS + 1)]
    red: int
    green: int
    blue: int
    aura: Time | None = None
    points: int
    reward: Annotated[Effect, "For beating it.", english.REWARD]
    penalty: Annotated[Effect, "For losing to it.", english.PENALTY]


class Event(PicturedCard):
    sheet = "events"
    kind: Annotated[
        Literal["merchant", "enchantment", "reaction", "co-op", "situation"],
        "A situation happens at once. A merchant joins the Merchant board. The others are held: "
        "an enchantment for two uses, a reaction for one, a co-op card to play for a rival.",
    ]
    when: Annotated[Timing | None, "When a held Event may be played.", english.TIMING] = None
    requires: Annotated[
        Condition | None, "What must be so for it to have its effect.", english.CONDITION
    ] = None
    effect: Annotated[Effect, english.EFFECT]
    reward: Annotated[
        Effect | None, "Only on a merchant: its gift to whoever draws it.", english.REWARD
    ] = None


class Companion(PicturedCard):
    sheet = "companions"
    strength: int
    trait: Trait
    requirement: Annotated[int, "The level of that trait at which its strength is boosted."]
    boosted_strength: int
    gift: Annotated[Effect, "For parting with it.", english.REWARD]


class Relic(PicturedCard):
    sheet = "relics"
    points: int
    reward: Annotated[Effect, "For discarding it.", english.RELIC]


class Ability(PicturedCard):
    sheet = "abilities"
    theme: Literal["duel", "passive", "renown"]
    price: int
    boost: Annotated[Literal["red", "green", "blue", "renown"], "What gaining it raises by 1."]
    passive: Annotated[Passive | None, english.PASSIVE] = None


class EndGameReward(PicturedCard):
    sheet = "rewards"
    points: int
    most: Literal["relics", "monsters", "quests", "lore", "renown", "gems", "abilities"]


class ActionCards(Row):
    sheet = "actions"
    action: Action
    copies: int


class ActionSlot(Row):
    sheet = "action slots"
    slot: Annotated[int, range(1, 7), "Counted from the left."]
    requirement: Annotated[
        Requirement | None,
        "A price for its Action card, or a condition. Blank is free.",
        english.REQUIREMENT,
    ] = None


class TreasureFace(Row):
    sheet = "treasure die"
    reward: Annotated[Effect, english.REWARD]


class DuelFace(Row):
    sheet = "duel dice"
    dueling_die: Trait
    monster_die: Trait


class Limits(Row):
    sheet = "limits"
    settings = True
    highest_trait: Level
    highest_renown: Level
    ability_slots: Annotated[int, range(13), "How many Abilities a hero can have."]
    abilities_for_sale: Annotated[int, range(7)]
    second_aura_price: int


Foe = Monster | Quest
