"""Each of Lore's boards as a widget of its own. All follow their game, and can be played on."""

from typing import ClassVar

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.games.lore.services.boards import LoreBoards
from lore_widgets.widgets.board import Board, PlayerBoard
from lore_widgets.widgets.linked import Linked, synced


class _Board(Board):
    session_type = LoreBoards
    decks: ClassVar[tuple[str, ...]] = ()
    """The sheets whose emblems it draws, besides the characters'."""

    def _emblems_for(self, game: Game) -> dict[str, str]:
        decks = (getattr(game.pack, deck) for deck in ("characters", *self.decks))
        return emblems(card.emblem for deck in decks for card in deck)


class TimeOfDay(_Board):
    """The day, the time of day and whose turn it is."""

    bundle = "lore-time-of-day"
    parts: ClassVar[tuple[str, ...]] = ("time",)
    day = synced(LoreBoards.day)
    time = synced(LoreBoards.time)
    turn = synced(LoreBoards.turn)


class Fields(TimeOfDay):
    """The row of fields under the sky, with the tokens and the Quests beside them."""

    bundle = "lore-fields"
    parts = ("fields",)
    decks = ("fields", "quests", "abilities")
    fields = synced(LoreBoards.fields)


class LoreBoard(_Board):
    """The three Lore slots. Each lists its cards from the bottom up, with their cubes."""

    bundle = "lore-lore-board"
    parts = ("lore",)
    decks = ("lore",)
    slots = synced(LoreBoards.slots)
    deck = synced(LoreBoards.deck)


class MerchantBoard(_Board):
    """The Abilities for sale, the merchant characters and the Action row."""

    bundle = "lore-merchant-board"
    parts = ("merchant",)
    decks = ("abilities", "events")
    merchant = synced(LoreBoards.merchant)
    actions = synced(LoreBoards.actions)


class _PlayerBoard(_Board, PlayerBoard):
    hero = synced(LoreBoards.hero)


class CharacterBoard(_PlayerBoard):
    """A player's traits, Renown, gems, auras and Abilities."""

    bundle = "lore-character-board"
    parts = ("character",)
    decks = ("abilities",)
    red = Linked(LoreBoards.red)
    green = Linked(LoreBoards.green)
    blue = Linked(LoreBoards.blue)
    renown = Linked(LoreBoards.renown)
    gems = Linked(LoreBoards.gems)


class Hand(_PlayerBoard):
    """A player's Events, Quests, Companions and Relics."""

    bundle = "lore-hand"
    parts = ("hand",)
    decks = ("events", "quests", "companions", "relics")
    events = Linked(LoreBoards.events)
    quests = Linked(LoreBoards.quests)
    companions = Linked(LoreBoards.companions)
    relics = Linked(LoreBoards.relics)


class DuelScene(_Board):
    """The duel under way, else the one just fought, else the Monster that waits."""

    bundle = "lore-duel-scene"
    parts = ("duel",)
    decks = ("monsters", "quests")
    duel = synced(LoreBoards.duel)
    last_duel = synced(LoreBoards.last_duel)
    monsters = synced(LoreBoards.monsters)
