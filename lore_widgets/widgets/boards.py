"""Each of Lore's boards as a widget of its own. All follow their game, and can be played on."""

from typing import Any, ClassVar

from traitlets import Dict, Enum, Int, List

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.games.lore.terms import TIMES
from lore_widgets.widgets.component import Component, emblems, synced
from lore_widgets.widgets.sitting import EVERY_SEAT, Seat, Sitting, seat_of

View = dict[str, Any]

_FOR_THE_PROMPT = (
    "game",
    "players",
    "seat",
    "waiting",
    "prompt",
    "result",
    "tokens",
    "unavailable",
)


class Board(Component):
    """A subclass declares its traits, and says in ``_read`` where a view has their values."""

    decks: ClassVar[tuple[str, ...]] = ()
    """The sheets whose emblems it draws, besides the characters'."""

    _sitting = synced(Dict())
    _emblems = synced(Dict())

    def __init__(self, game: Game, *, seat: Seat = EVERY_SEAT) -> None:
        sitting = Sitting(game, seat=seat)
        if game.name != "lore":
            raise SetupError(f"{type(self).__name__} is a board of Lore, not of {game.name}.")
        super().__init__()
        self.game = game
        drawn = (
            card.emblem for deck in ("characters", *self.decks) for card in getattr(game.pack, deck)
        )
        self.set_trait("_emblems", emblems(drawn))
        self._serve("table", sitting)

    def _read(self, view: View) -> View:
        raise NotImplementedError

    def _show(self, name: str, snapshot: View | None) -> None:
        assert snapshot
        view = snapshot["view"]
        with self.hold_sync():
            self.set_trait(
                "_sitting", snapshot | {"view": {key: view[key] for key in _FOR_THE_PROMPT}}
            )
            for trait, value in self._read(view).items():
                self.set_trait(trait, value)


class TimeOfDay(Board):
    """The day, the time of day and whose turn it is."""

    bundle = "time-of-day"
    day = synced(Int())
    time = synced(Enum(TIMES, default_value="dawn"))
    turn = synced(Int())

    def _read(self, view: View) -> View:
        return {key: view["clock"][key] for key in ("day", "time", "turn")}


class Fields(TimeOfDay):
    """The row of fields under the sky, with the tokens and the Quests beside them."""

    bundle = "fields"
    decks = ("fields", "quests", "abilities")
    fields = synced(List(Dict()))

    def _read(self, view: View) -> View:
        return super()._read(view) | {"fields": view["fields"]}


class LoreBoard(Board):
    """The three Lore slots. Each lists its cards from the bottom up, with their cubes."""

    bundle = "lore-board"
    decks = ("lore",)
    slots = synced(List(List(Dict())))
    deck = synced(Int())

    def _read(self, view: View) -> View:
        lore: View = view["lore"]
        return lore


class MerchantBoard(Board):
    """The Abilities for sale, the merchant characters and the Action row."""

    bundle = "merchant-board"
    decks = ("abilities", "events")
    merchant = synced(Dict())
    actions = synced(List(Dict()))

    def _read(self, view: View) -> View:
        return {"merchant": view["merchant"], "actions": view["actions"]}


class _PlayerBoard(Board):
    """Shows the player given, by name or seat, or else whoever has a decision to make."""

    hero = synced(Dict())

    def __init__(
        self, game: Game, player: int | str | None = None, *, seat: Seat = EVERY_SEAT
    ) -> None:
        self._player = None if player is None else seat_of(game, player)
        super().__init__(game, seat=seat)

    def _read(self, view: View) -> View:
        seats = (self._player, view["seat"], view["clock"]["turn"])
        return {"hero": view["heroes"][next(seat for seat in seats if seat is not None)]}


class CharacterBoard(_PlayerBoard):
    """A player's traits, Renown, gems, auras and Abilities."""

    bundle = "character-board"
    decks = ("abilities",)
    red = Int(read_only=True)
    green = Int(read_only=True)
    blue = Int(read_only=True)
    renown = Int(read_only=True)
    gems = Int(read_only=True)

    def _read(self, view: View) -> View:
        hero = super()._read(view)["hero"]
        return {"hero": hero, "renown": hero["renown"], "gems": hero["gems"], **hero["traits"]}


class Hand(_PlayerBoard):
    """A player's Events, Quests, Companions and Relics."""

    bundle = "hand"
    decks = ("events", "quests", "companions", "relics")
    events = List(Dict(), read_only=True)
    quests = List(Dict(), read_only=True)
    companions = List(Dict(), read_only=True)
    relics = List(Dict(), read_only=True)

    def _read(self, view: View) -> View:
        hero = super()._read(view)["hero"]
        return {"hero": hero} | {deck: hero[deck] for deck in self.decks}


class DuelScene(Board):
    """The duel under way, else the one just fought, else the Monster that waits."""

    bundle = "duel-scene"
    decks = ("monsters", "quests")
    duel = synced(Dict(default_value=None, allow_none=True))
    last_duel = synced(Dict(default_value=None, allow_none=True))
    monsters = synced(Dict())

    def _read(self, view: View) -> View:
        fought = [item for item in view["news"] if item["kind"] == "duel"]
        return {
            "duel": view["duel"],
            "last_duel": fought[-1] if fought else None,
            "monsters": view["decks"]["monsters"],
        }


class Log(Board):
    """The latest entries of the log."""

    bundle = "log"
    entries = synced(List(Dict()))

    def _read(self, view: View) -> View:
        return {"entries": view["log"]}
