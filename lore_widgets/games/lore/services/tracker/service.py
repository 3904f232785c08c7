"""The model behind the tracker's page."""

from random import Random
from typing import Any, TypedDict

from lore_widgets.core.errors import LoreError
from lore_widgets.core.rules import Tables
from lore_widgets.games.lore.lessons.matchup import dice_of
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.services.tracker.counters import counters, set_counters
from lore_widgets.games.lore.services.tracker.game import BoxedGame
from lore_widgets.games.lore.services.tracker.record import (
    SetDice,
    SetHero,
    TrackedPlayer,
    TrackerEntry,
)
from lore_widgets.games.lore.services.tracker.view import OwnCards, TrackedGame, own_cards, view
from lore_widgets.games.lore.terms import Time
from lore_widgets.services.service import Input, Output, Service, request


class BoxSnapshot(TypedDict):
    game: TrackedGame | None
    own: OwnCards
    record: str | None
    """For the browser to store. None when Python keeps the game."""


class BoxTracker(Service):
    """Follows a boxed game. Unless it was given one, the browser keeps the record.

    The page then sends ``resume`` ahead of its taps, and each is answered with the new record.
    """

    name = "lore_tracker"

    snapshot = Output[BoxSnapshot]()
    day = Input[int | None]()
    time = Input[Time | None]()
    turn = Input[str | None]("The name of the player whose turn it is.")
    red = Input[dict[str, int]]("By name.")
    green = Input[dict[str, int]]("By name.")
    blue = Input[dict[str, int]]("By name.")
    renown = Input[dict[str, int]]("By name.")
    over = Output[bool]("Whether the last night has ended.")

    def __init__(self, game: BoxedGame | None = None, pack: Pack | None = None) -> None:
        super().__init__()
        self._game, self._pack = game, pack
        self._python_keeps = game is not None
        self._random = Random()
        self.refresh()

    def refresh(self) -> None:
        game, pack = self._game, self._pack
        snapshot = BoxSnapshot(
            game=view(game, pack) if game else None, own=own_cards(pack), record=self._stored()
        )
        self.publish(snapshot=snapshot, over=bool(game and game.over), **counters(game))

    @request
    def use_pack(self, pack: Tables | None) -> None:
        self._pack = None if pack is None else pack_from(pack)
        self.refresh()

    @request
    def resume(self, record: str | None) -> None:
        """Take up the game that the browser has stored."""
        if record and not self._python_keeps and record != self._stored():
            self._show(BoxedGame.load(record))

    @request
    def begin(self, players: list[TrackedPlayer]) -> str | None:
        """Start a new game, which remembers the Monsters of the last."""
        return self._show(BoxedGame.new(players, self._game.known if self._game else ()))

    @request
    def enter(self, entry: TrackerEntry) -> str | None:
        game = self._begun()
        game.enter(entry)
        return self._show(game)

    @request
    def change_hero(self, seat: int, changes: dict[str, Any]) -> str | None:
        """The rest of the sheet stays as it is now, which the page may not yet have seen."""
        return self.enter(SetHero(seat, self._begun().hero_with(seat, changes)))

    @request
    def roll(self) -> str | None:
        return self.enter(SetDice(*map(self._random.choice, dice_of(self._pack))))

    @request
    def undo(self) -> str | None:
        return self._show(self._begun().undone())

    def _configure(self, inputs: dict[str, Any]) -> None:
        if not (self._python_keeps and self._game):
            raise LoreError("The browser keeps this game. To set its counters, give players=.")
        trial = BoxedGame(self._game.record)
        set_counters(trial, inputs)
        self._show(trial)

    def _begun(self) -> BoxedGame:
        if not self._game:
            raise LoreError("No game has begun. Reload the page to bring back the last one.")
        return self._game

    def _stored(self) -> str | None:
        return None if self._python_keeps or not self._game else self._game.dump()

    def _show(self, game: BoxedGame) -> str | None:
        self._game = game
        self.refresh()
        return self._stored()
