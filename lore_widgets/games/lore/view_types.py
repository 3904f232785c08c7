"""The keys of Lore's view. The page's types and the reference are generated from these."""

from typing import Annotated, NotRequired, TypedDict

from lore_widgets.core.views import CommonView, Json
from lore_widgets.games.lore import cards, scoring
from lore_widgets.games.lore.strength import Outcome
from lore_widgets.games.lore.terms import Action, Time, Trait
from lore_widgets.packs.faces import Wording, face_type

Odds = dict[Outcome, float]


class QuestInPlay(TypedDict, total=False):
    done: int
    """On a hero's Quest: how many of its steps are marked."""
    odds: Odds
    """When only the duel with its monster is left."""


class EventInHand(TypedDict, total=False):
    used_once: bool
    """On a held Event."""


class CompanionInPlay(TypedDict, total=False):
    gives: int
    """On a hero's Companion: its strength for that hero."""


class AbilityInPlay(TypedDict, total=False):
    active_at: list[str]
    """The fields on which it multiplies strength."""
    active: bool
    """On a hero's Ability: whether the hero is on one of those."""


class RewardInPlay(TypedDict, total=False):
    leaders: list[str]
    """Who would get it if the game ended now."""


Character = Annotated[Json, face_type(cards.Character)]
Field = Annotated[Json, face_type(cards.Field)]
LoreCard = Annotated[Json, face_type(cards.LoreCard)]
Quest = Annotated[Json, face_type(cards.Quest), QuestInPlay]
Monster = Annotated[Json, face_type(cards.Monster)]
EventCard = Annotated[Json, face_type(cards.Event), EventInHand]
Companion = Annotated[Json, face_type(cards.Companion), CompanionInPlay]
Relic = Annotated[Json, face_type(cards.Relic)]
Ability = Annotated[Json, face_type(cards.Ability), AbilityInPlay]
Reward = Annotated[Json, face_type(cards.EndGameReward), RewardInPlay]
Face = (
    Character
    | Field
    | LoreCard
    | Quest
    | Monster
    | EventCard
    | Companion
    | Relic
    | Ability
    | Reward
)


class QuestPile(TypedDict):
    count: int
    top: Quest | None
    """None if the pile is empty or face down, as in the other piles."""


class CompanionPile(TypedDict):
    count: int
    top: Companion | None


class MonsterPile(TypedDict):
    count: int
    top: Monster | None
    odds: NotRequired[Odds]
    """Against the top card, for the seat whose view it is."""


class Clock(TypedDict):
    day: int
    time: Time
    turn: int
    """The seat whose turn it is."""


class ActiveAbility(TypedDict):
    name: str
    emblem: str


class FieldView(TypedDict):
    card: Field
    glowing: bool
    """Whether its aura matches the time of day."""
    active: list[ActiveAbility]
    """The viewer's Abilities that would be active here."""
    boost: float
    """The multiplier that those give."""
    quests: QuestPile
    seats: list[int]
    """Who is here."""


class PlacedLore(TypedDict):
    card: LoreCard | None
    """None until it is flipped."""
    starter: int
    flipper: int | None


class LoreSlots(TypedDict):
    deck: int
    slots: list[list[PlacedLore]]
    """Each from the bottom up."""


class Merchant(TypedDict):
    deck: int
    market: list[Ability | None]
    character: EventCard | None
    """The merchant character on top."""
    characters: int
    away: bool
    """Whether that character is face down."""
    aura_price: int


class ActionCard(TypedDict):
    action: Action
    name: str
    cost: Wording | None
    taken: bool


class Decks(TypedDict):
    events: int
    event_discards: int
    relics: int
    companions: CompanionPile
    monsters: MonsterPile


class Hero(TypedDict):
    seat: int
    name: str
    character: Character
    field: int
    """An index into `fields`."""
    traits: dict[Trait, int]
    renown: int
    gems: int
    score: float
    """If the game ended now."""
    score_lines: list[Annotated[Json, scoring.Line]]
    """What that is made of, leaving out whatever gives no points."""
    wins_ties_with: str | None
    """The card with which they win a duel on level totals."""
    second_aura: bool
    """Whether it is unlocked."""
    highest_trait: int
    ability_slots: int
    boost: float
    """The multiplier from their active Abilities."""
    abilities: list[Ability]
    events: list[EventCard]
    dealt: list[Quest]
    """The starting Quests to choose from. Empty in anyone else's view."""
    quests: list[Quest]
    completed: list[Quest]
    companions: list[Companion]
    relics: list[Relic]
    monsters: list[Monster]
    """Those defeated."""


Term = Annotated[list[str | float], tuple[str, float]]
"""The words for one step of a sum, and the total after it."""


class Figures(TypedDict):
    roll: Trait
    monster_roll: Trait
    hero: list[Term]
    """Each step of the sum, as its words and the total after it."""
    monster: list[Term]
    outcome: Outcome


class RollOutcome(TypedDict):
    hero: float
    monster: float
    outcome: Outcome


class Duel(TypedDict):
    seat: int
    foe: Monster | Quest
    name: str
    figures: Figures | None
    """None until the dice are rolled."""
    odds: Odds
    grid: list[list[RollOutcome]]
    """A row for each colour of the Dueling die, and a column for each of the Monster die."""


class Dice(TypedDict):
    dice: list[str]


class News(TypedDict):
    number: int
    kind: str
    seat: int | None
    text: str
    card: Face | None
    detail: Figures | Dice | None


class LoreView(TypedDict):
    clock: Clock
    fields: list[FieldView]
    lore: LoreSlots
    merchant: Merchant
    actions: list[ActionCard]
    """The Action row, from the left."""
    decks: Decks
    heroes: list[Hero]
    """By seat."""
    tokens: list[str]
    unavailable: dict[str, str]
    duel: Duel | None
    """The one under way."""
    news: list[News]
    """The latest cards shown and dice rolled."""
    rewards: list[Reward]
    """The End Game Rewards."""
    score: Annotated[Json, scoring.Score] | None
    """None until the game is over."""


View = Annotated[Json, CommonView, LoreView]


class Choices(TypedDict):
    """What the setup screen draws."""

    characters: list[Character]
    fields: list[Field]
