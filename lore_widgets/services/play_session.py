"""One page's part in a game: what it may see, the moves that it may send, and its bots."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Final, NotRequired, TypedDict

from traitlets import Bunch

from lore_widgets.bots import Bot, make_bot
from lore_widgets.core import passing
from lore_widgets.core.errors import IllegalMove, LoreError, SetupError, StaleMove
from lore_widgets.core.game import Game, checked_game
from lore_widgets.core.views import GameResult, Json, LogEntry, PlayView, View
from lore_widgets.games import GAMES, manifest_of
from lore_widgets.services.background import in_background
from lore_widgets.services.bot_errors import BotError, think
from lore_widgets.services.coach import Coach
from lore_widgets.services.device import Device, device_for
from lore_widgets.services.errors import explain
from lore_widgets.services.game_service import GameService
from lore_widgets.services.service import Input, Output, Service, request
from lore_widgets.services.table_service import TableService

EVERY_SEAT: Final = "every"

SeatChoice = int | str | None
"""A seat or a player's name, "every" seat on a device that is passed around, or None to watch."""

Bots = Mapping[int, str | Bot] | Mapping[str, str | Bot]
"""A bot, or the name of one, by the seat or the name of the player that it plays."""

BOT_PAUSE = 0.8
"""Seconds between a bot's moves. It waits twice as long after a roll or a reveal."""


class SeatMenu(TypedDict):
    """How the seats of a whole table are played."""

    bot_choices: dict[str, str]
    """A line about each bot that a seat can be handed to. Empty unless it is pass-and-play."""
    bot_names: list[str | None]
    """By seat, with None for a person."""
    own_bots: list[int]
    """The seats of bots that were written in a notebook, which a save cannot hold."""
    reactions: str
    """What passing automatically gives up. Empty if the game asks nothing of the kind."""
    passing: list[int]
    """Those of this page's seats that pass automatically."""


class SessionSnapshot(TypedDict):
    id: str
    version: int
    """Grows with every move and undo."""
    view: Annotated[Json, PlayView]
    curtain: int | None
    """The seat whose secrets are hidden until its player is ready."""
    seats: list[int]
    """The seats played from this page."""
    bots: list[int]
    can_undo: bool
    trouble: str | None
    """Why a bot cannot move."""
    traceback: NotRequired[str]
    """If that is because the reader's own bot raised."""
    locked: NotRequired[str]
    """Why nothing can be played just now, if that is not for want of someone else's move."""
    seating: NotRequired[SeatMenu]


class PlaySession(GameService):
    name = "table"

    seat = Input[SeatChoice]('One seat, "every" for each in turn, or None to watch.')
    snapshot = Output[SessionSnapshot]()
    view = Output[View]("The game as the screen shows it, from Game.view.")
    waiting = Output[list[int]]("The seats that must decide.")
    result = Output[GameResult | None]("None until the end.")

    def __init__(
        self,
        game: Game,
        *,
        seat: SeatChoice = EVERY_SEAT,
        bots: Bots | None = None,
        pause: float = BOT_PAUSE,
    ) -> None:
        super().__init__()
        if bots and not isinstance(bots, Mapping):
            raise SetupError('Give the bots by player, such as {"Blue": "heuristic"}.')
        self._wanted_bots, self._pause = bots, pause
        self._device = Device()
        self._trouble: str | None = None
        self._traceback: str | None = None
        self._bot_task: asyncio.Task[None] | None = None
        # JupyterLab delivers clicks on a thread of their own, beside the one that runs the bots.
        self._lock = threading.RLock()
        self.accept({"game": game, "seat": seat})

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen."""
        return None if self._curtain() is not None else self._next_up()

    def refresh(self) -> None:
        self.publish(**self._traits_for(self.game.view(self.viewer)))

    @classmethod
    def part_types(cls) -> dict[str, type[Service]]:
        """Those of every game. A session has the coach, and those of its own game."""
        listed = (each for game in GAMES.values() for each in game.table_services.items())
        return {"coach": Coach} | {name: kind.load() for name, kind in listed}

    def part(self, name: str) -> Service | None:
        """Each is made at its first request, since most tables never ask."""
        own = manifest_of(self.game.name).table_services
        if name not in self._parts and (name == "coach" or name in own):
            kind: type[TableService] = own[name].load() if name in own else Coach
            self._parts[name] = kind(self)
        return self._parts.get(name)

    def close(self) -> None:
        super().close()
        self._share(Device())
        if task := self._bot_task:
            task.get_loop().call_soon_threadsafe(task.cancel)

    @request
    def play(self, seat: int, decision: int, verb: str, target: str) -> None:
        if seat not in self.seats:
            raise IllegalMove(self._locked() or "That seat is not played from this page.")
        self.commit(lambda game: game.play(game.find_move(seat, decision, verb, target)))

    @request
    def undo(self, version: int) -> int | None:
        """Gives the version that a further undo must name, if there can be one."""

        def take_back(game: Game) -> None:
            if version != game.version:
                raise StaleMove("That undo came too late: the game has moved on.")
            if passing.undo(game) not in self.seats:
                raise IllegalMove("Only your own move can be undone.")

        self.commit(take_back)
        return self.game.version if self._can_undo() else None

    @request
    def ready(self, seat: int) -> None:
        """The device is in the right hands: lift the curtain."""
        if seat == self._curtain():
            self._device.holder = seat
            self.refresh()

    @request
    def retry(self) -> None:
        """Set the bots going again after trouble."""
        self._moved()

    @request
    def log(self) -> list[LogEntry]:
        return self.game.log(self.viewer)

    @request
    def save(self) -> bytes:
        """A save holds every secret, so a page that may not see them all must wait for the end."""
        if not self.game.result and len({*self.seats, *self.bots}) < len(self.game.players):
            raise LoreError("This game can be saved once it is over.")
        return self.game.to_bytes()

    def go_on_from(self, game: Game) -> None:
        """Show a later position of the same game, which may have been played somewhere else."""
        with self._lock, self.hold_trait_notifications():
            self._follow(game)
            self._moved()

    def commit(self, change: Callable[[Game], None]) -> None:
        """Make a change on a copy first, so that one that fails does no harm."""
        with self._lock:
            change(self.game.copy())
            self._unfollow()  # No page should see a question that an automatic pass answers.
            try:
                change(self.game)
                passing.pass_automatically(self.game)
            finally:
                self.go_on_from(self.game)

    def _configure(self, inputs: dict[str, Any]) -> None:
        game, seat = checked_game(inputs.get("game", self.game)), inputs.get("seat", self.seat)
        given = (self._wanted_bots or {}).items()
        bots = {game.seat_of(player): make_bot(bot) for player, bot in given}
        everyone = [each for each in range(len(game.players)) if each not in bots]
        seats = everyone if seat == EVERY_SEAT else [] if seat is None else [game.seat_of(seat)]
        with self._lock, self.hold_trait_notifications():
            self._id = secrets.token_hex(8)
            self._parts: dict[str, Service] = {}
            self.bots, self.seats = bots, seats
            self.publish(**inputs)
            self._follow(game)
            self._take_seats(afresh=True)
            self._share(device_for(game, self.seats))
            self._moved()

    def _take_seats(self, *, afresh: bool = False) -> None:
        """Work out ``bots`` and ``seats`` again, at a table where a seat can change hands."""

    def _share(self, device: Device) -> None:
        with suppress(ValueError):  # It has shared none yet.
            self._device.unobserve(self._holder_changed, "holder")
        self._device = device
        device.observe(self._holder_changed, "holder")

    def _holder_changed(self, change: Bunch) -> None:
        if change.new is not None:
            self._version = -1
            if self._following:
                self._moved()

    def _traits_for(self, view: View) -> dict[str, object]:
        shown = {"view": view, "waiting": view["waiting"], "result": view["result"]}
        return {"snapshot": self._snapshot(view), **shown}

    def _snapshot(self, view: View) -> SessionSnapshot:
        snapshot: SessionSnapshot = {
            "id": self._id,
            "version": self.game.version,
            "view": view,
            "curtain": self._curtain(),
            "seats": self.seats,
            "bots": sorted(self.bots),
            "can_undo": self._can_undo(),
            "trouble": self._trouble,
        }
        if self._traceback:
            snapshot["traceback"] = self._traceback
        if reason := self._locked():
            snapshot |= {"locked": reason, "can_undo": False}
            if prompt := view["prompt"]:
                prompt["moves"] = []
        return snapshot

    def _locked(self) -> str | None:
        """Why the viewer may look at the table, but not play on it."""
        return None

    def _can_undo(self) -> bool:
        return passing.undoer(self.game) in self.seats

    def _next_up(self) -> int | None:
        """The seat that should have the device: the only one played here, or one that is asked."""
        if len(self.seats) == 1:
            return self.seats[0]
        return next((seat for seat in self.game.waiting if seat in self.seats), None)

    def _is_shared(self) -> bool:
        return len(self.seats) > 1

    def _curtain(self) -> int | None:
        """The seat whose secrets stay hidden until its player says so."""
        game, seat = self.game, self._next_up()
        if seat in (None, self._device.holder) or game.result or not self._is_shared():
            return None
        private = seat in game.waiting and game.asked and game.asked.private
        return seat if game.rules.secret_hands or private else None

    def _moved(self) -> None:
        self._trouble = self._traceback = None
        before = self.seats
        self._take_seats()
        if self.seats != before:
            self._share(Device())
        if self._next_up() not in (None, self._device.holder):
            self._device.holder = None
        super()._moved()
        self._wake_bots()

    def _waiting_bot(self) -> int | None:
        waiting = self.game.waiting if self.shown else ()
        return next((seat for seat in waiting if seat in self.bots), None)

    def _wake_bots(self) -> None:
        if self._waiting_bot() is None or (self._bot_task and not self._bot_task.done()):
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return  # No kernel, so no page on which anyone could watch them play.
        self._bot_task = loop.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while (seat := self._waiting_bot()) is not None:
            if await self._move_bot(seat, self.bots[seat], self.commit):
                return

    async def _move_bot(
        self, seat: int, bot: Bot, commit: Callable[[Callable[[Game], None]], None]
    ) -> Exception | None:
        """Think, pause and play. Returns any trouble, which the page then shows."""
        asked = self._id
        pause = self._pause * (1 if self.game.can_undo() else 2)
        thought = in_background(think, bot, self.game.copy(), seat)
        try:
            move, _ = await asyncio.gather(thought, asyncio.sleep(pause))
            # Meanwhile the table may have gone, or been given another game, or a person the seat.
            if self.shown and asked == self._id and self.bots.get(seat) is bot:
                commit(partial(Game.play, move=move))
        except StaleMove:
            pass  # The game moved on while the bot was thinking.
        except Exception as error:
            if asked != self._id:
                return None
            self._traceback = error.traceback if isinstance(error, BotError) else None
            self._trouble = f"{self.game.players[seat]} cannot move. {explain(error)}"
            self.refresh()
            return error
        return None
