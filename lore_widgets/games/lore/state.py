"""Everything on a table of Lore. In every deck and pile, the top card is the last."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from lore_widgets.core.state import GameState
from lore_widgets.games.lore.cards import (
    Ability,
    Character,
    Companion,
    Event,
    Field,
    Foe,
    LoreCard,
    Monster,
    Quest,
    Relic,
)
from lore_widgets.games.lore.effects import Passive
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.scoring import HouseRules
from lore_widgets.games.lore.terms import Action, Period, Time, Trait


class Options(HouseRules, frozen=True, kw_only=True, cache_hash=True):
    characters: tuple[str, ...] = ()
    """A name for each seat. Seats left blank are dealt one."""
    fields: str | tuple[str, ...] = ""
    """The letter of a set, or 3 to 12 names in a row. Blank is the first set."""
    face_down: bool = False
    """Play with the Quests, Companions and Monsters face down."""


class ActiveQuest(Struct, gc=False):
    card: Quest
    done: int = 0
    begun: bool = False
    """It begins once its reward is collected, so what that reward brings cannot advance it."""


class Use(Struct, frozen=True, gc=False):
    """Something spent: which clause of which card, and until the end of what."""

    card: str
    clause: int
    period: Period


class Hero(Struct, kw_only=True, gc=False):
    """A player's Character board and the cards around it."""

    character: Character
    field: int
    traits: dict[Trait, int]
    renown: int
    gems: int
    points: int = 0
    second_aura: bool = False
    abilities: list[Ability] = []
    events: list[Event] = []
    used_once: list[Event] = []
    dealt: list[Quest] = []
    """The two starting Quests, or the one kept until everybody has chosen."""
    quests: list[ActiveQuest] = []
    completed: list[Quest] = []
    companions: list[Companion] = []
    relics: list[Relic] = []
    monsters: list[Monster] = []
    passives: tuple[Passive, ...] = ()
    """Those of its Abilities and uncovered Lore cards, gathered whenever either changes."""
    used: tuple[Use, ...] = ()

    def copy(self) -> Self:
        twin = replace(self)
        twin.traits = self.traits.copy()
        twin.abilities = self.abilities.copy()
        twin.events = self.events.copy()
        twin.used_once = self.used_once.copy()
        twin.dealt = self.dealt.copy()
        twin.quests = [replace(quest) for quest in self.quests]
        twin.completed = self.completed.copy()
        twin.companions = self.companions.copy()
        twin.relics = self.relics.copy()
        twin.monsters = self.monsters.copy()
        return twin


class PlacedLore(Struct, frozen=True, gc=False):
    card: LoreCard
    starter: int
    started_on: int
    """The number of the turn."""
    flipper: int | None = None


class Duel(Struct, kw_only=True, gc=False):
    """A duel under way, against a Monster or else the monster of a Quest."""

    seat: int
    monster: Monster | None = None
    quest: Quest | None = None
    monster_roll: Trait | None = None
    roll: Trait | None = None
    bonus: int = 0
    monster_bonus: int = 0
    spared: bool = False

    @property
    def foe(self) -> Foe:
        foe = self.monster or self.quest
        assert foe
        return foe


class State(GameState, kw_only=True, gc=False):
    pack: Pack
    options: Options
    heroes: list[Hero]
    day: int = 1
    time: Time = "dawn"
    turn: int = 0
    """The seat whose turn it is."""
    turn_number: int = 0
    turn_over: bool = False
    """Set when a duel or a card ends the turn early."""
    dueled: tuple[int, ...] = ()
    """The seats that have fought a duel in this turn, and so can start no other."""

    fields: tuple[Field, ...]
    quest_deck: list[Quest]
    """Until the starting Quests are chosen and it is dealt out beside the fields."""
    quest_piles: list[list[Quest]]
    lore_deck: list[LoreCard]
    lore_board: list[list[PlacedLore]]
    action_deck: list[Action]
    action_row: list[Action]
    action_discards: list[Action] = []
    action_taken: int | None = None
    """The slot of the Action card that is being resolved."""
    ability_deck: list[Ability]
    market: list[Ability | None]
    merchants: list[Event] = []
    merchant_face_down: bool = False
    event_deck: list[Event]
    event_discards: list[Event] = []
    companion_deck: list[Companion]
    relic_deck: list[Relic]
    monster_decks: list[list[Monster]]

    duel: Duel | None = None
    offers: tuple[tuple[int, Event], ...] = ()
    """The Events held out, and by whom, while rivals are being asked to react."""

    @property
    def monster_deck(self) -> list[Monster]:
        return self.monster_decks[self.day - 1]

    def field_of(self, seat: int) -> Field:
        return self.fields[self.heroes[seat].field]

    def aura_matches(self, seat: int) -> bool:
        """Whether the field that a hero stands on has the aura of this time of day."""
        return self.time in self.fields[self.heroes[seat].field].auras

    def rivals(self, seat: int) -> list[int]:
        """The other seats, in turn order from this one."""
        return [*range(seat + 1, len(self.heroes)), *range(seat)]

    def copy(self) -> Self:
        twin = super().copy()
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.quest_deck = self.quest_deck.copy()
        twin.quest_piles = [pile.copy() for pile in self.quest_piles]
        twin.lore_deck = self.lore_deck.copy()
        twin.lore_board = [slot.copy() for slot in self.lore_board]
        twin.action_deck = self.action_deck.copy()
        twin.action_row = self.action_row.copy()
        twin.action_discards = self.action_discards.copy()
        twin.ability_deck = self.ability_deck.copy()
        twin.market = self.market.copy()
        twin.merchants = self.merchants.copy()
        twin.event_deck = self.event_deck.copy()
        twin.event_discards = self.event_discards.copy()
        twin.companion_deck = self.companion_deck.copy()
        twin.relic_deck = self.relic_deck.copy()
        twin.monster_decks = [deck.copy() for deck in self.monster_decks]
        twin.duel = self.duel and replace(self.duel)
        return twin
