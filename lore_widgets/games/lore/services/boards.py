"""A session with a trait for each thing that one of Lore's single boards shows."""

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.views import LogEntry, PlayView, View
from lore_widgets.games.lore import view_types as shown
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.terms import Time
from lore_widgets.services.play_session import PlaySession, SeatChoice, Session
from lore_widgets.services.service import Output


class BoardSession(PlaySession):
    """``hero`` is the player given, by name or seat, or else whoever has a decision to make."""

    day = Output[int]()
    time = Output[Time]()
    turn = Output[int]()
    fields = Output[list[shown.FieldView]]()
    slots = Output[list[list[shown.PlacedLore]]]()
    deck = Output[int]()
    merchant = Output[shown.Merchant]()
    actions = Output[list[shown.ActionCard]]()
    hero = Output[shown.Hero]()
    red = Output[int]()
    green = Output[int]()
    blue = Output[int]()
    renown = Output[int]()
    gems = Output[int]()
    events = Output[list[shown.EventCard]]()
    quests = Output[list[shown.Quest]]()
    companions = Output[list[shown.Companion]]()
    relics = Output[list[shown.Relic]]()
    duel = Output[shown.Duel | None]()
    last_duel = Output[shown.News | None]()
    monsters = Output[shown.MonsterPile]()
    entries = Output[list[LogEntry]]()

    def __init__(self, game: Game, seat: SeatChoice, player: int | str | None, board: str) -> None:
        if isinstance(game, Game) and game.rules is not RULES:
            raise SetupError(f"{board} is a board of Lore, not of {game.name}.")
        self._player = player
        super().__init__(game, seat=seat)

    def _assign_seats(self, seat: SeatChoice, bots: object) -> None:
        super()._assign_seats(seat, None)
        self._hero = None if self._player is None else self.game.seat_of(self._player)

    def _traits_for(self, view: View) -> dict[str, object]:
        seats = (self._hero, view["seat"], view["clock"]["turn"])
        hero = view["heroes"][next(seat for seat in seats if seat is not None)]
        fought = [item for item in view["news"] if item["kind"] == "duel"]
        return super()._traits_for(view) | {
            **view["clock"],
            **view["lore"],
            **{key: view[key] for key in ("fields", "merchant", "actions", "duel")},
            **{
                key: hero[key]
                for key in ("renown", "gems", "events", "quests", "companions", "relics")
            },
            **hero["traits"],
            "hero": hero,
            "last_duel": fought[-1] if fought else None,
            "monsters": view["decks"]["monsters"],
            "entries": view["log"],
        }

    def _snapshot(self, view: View) -> Session:
        """The page is sent only its own board, and what the prompt bar needs."""
        return super()._snapshot({key: view[key] for key in PlayView.__annotations__})
