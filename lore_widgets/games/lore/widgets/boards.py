"""Each of Lore's boards as a widget of its own. All follow their game, and can be played on."""

from typing import ClassVar

from lore_widgets.built import emblems
from lore_widgets.core.game import Game
from lore_widgets.games.lore.services.boards import BoardSession
from lore_widgets.services.play_session import EVERY_SEAT, SeatChoice
from lore_widgets.widgets.base import Linked, ServiceWidget, synced


class Board(ServiceWidget):
    decks: ClassVar[tuple[str, ...]] = ()
    """The sheets whose emblems it draws, besides the characters'."""

    table = synced(BoardSession.snapshot)
    _player: int | str | None = None

    def __init__(self, game: Game, *, seat: SeatChoice = EVERY_SEAT) -> None:
        session = BoardSession(game, seat, self._player, type(self).__name__)
        cards = (card for deck in ("characters", *self.decks) for card in getattr(game.pack, deck))
        super().__init__(session, emblems(card.emblem for card in cards))
        self.game = game


class TimeOfDay(Board):
    """The day, the time of day and whose turn it is."""

    bundle = "lore-time-of-day"
    day = synced(BoardSession.day)
    time = synced(BoardSession.time)
    turn = synced(BoardSession.turn)


class Fields(TimeOfDay):
    """The row of fields under the sky, with the tokens and the Quests beside them."""

    bundle = "lore-fields"
    decks = ("fields", "quests", "abilities")
    fields = synced(BoardSession.fields)


class LoreBoard(Board):
    """The three Lore slots. Each lists its cards from the bottom up, with their cubes."""

    bundle = "lore-lore-board"
    decks = ("lore",)
    slots = synced(BoardSession.slots)
    deck = synced(BoardSession.deck)


class MerchantBoard(Board):
    """The Abilities for sale, the merchant characters and the Action row."""

    bundle = "lore-merchant-board"
    decks = ("abilities", "events")
    merchant = synced(BoardSession.merchant)
    actions = synced(BoardSession.actions)


class _PlayerBoard(Board):
    """Shows the player given, by name or seat, or else whoever has a decision to make."""

    hero = synced(BoardSession.hero)

    def __init__(
        self, game: Game, player: int | str | None = None, *, seat: SeatChoice = EVERY_SEAT
    ) -> None:
        self._player = player
        super().__init__(game, seat=seat)


class CharacterBoard(_PlayerBoard):
    """A player's traits, Renown, gems, auras and Abilities."""

    bundle = "lore-character-board"
    decks = ("abilities",)
    red = Linked(BoardSession.red)
    green = Linked(BoardSession.green)
    blue = Linked(BoardSession.blue)
    renown = Linked(BoardSession.renown)
    gems = Linked(BoardSession.gems)


class Hand(_PlayerBoard):
    """A player's Events, Quests, Companions and Relics."""

    bundle = "lore-hand"
    decks = ("events", "quests", "companions", "relics")
    events = Linked(BoardSession.events)
    quests = Linked(BoardSession.quests)
    companions = Linked(BoardSession.companions)
    relics = Linked(BoardSession.relics)


class DuelScene(Board):
    """The duel under way, else the one just fought, else the Monster that waits."""

    bundle = "lore-duel-scene"
    decks = ("monsters", "quests")
    duel = synced(BoardSession.duel)
    last_duel = synced(BoardSession.last_duel)
    monsters = synced(BoardSession.monsters)


class Log(Board):
    """The latest entries of the log."""

    bundle = "lore-log"
    entries = synced(BoardSession.entries)
