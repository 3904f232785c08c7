"""A session at a whole table, whose menu can change how each seat is played."""

from lore_widgets.bots import BOTS, make_bot
from lore_widgets.bots.roster import is_built_in, name_of
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.views import View
from lore_widgets.services.play_session import EVERY_SEAT, PlaySession, SessionSnapshot
from lore_widgets.services.service import request


class TableSession(PlaySession):
    """Given no ``bots``, it uses those in the game's save. Given some, later saves have these."""

    _seated_game: Game | None = None
    """Its seats stay as they have been handed over, whichever of them is shown."""

    @property
    def _pass_and_play(self) -> bool:
        return self.seat == EVERY_SEAT

    @request
    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give a seat to a built-in bot, or with None to a person."""
        if not self._pass_and_play:
            raise LoreError("Seats change hands here only when everyone plays on one screen.")
        self.game.seat_of(seat)
        if bot is not None:
            make_bot(bot)
        self._set_bot(seat, bot)

    @request
    def pass_automatically(self, seat: int, on: bool) -> None:
        if seat not in self.seats:
            raise LoreError("That seat is not played from this page.")
        self._set_passing(seat, on)

    def _snapshot(self, view: View) -> SessionSnapshot:
        snapshot = super()._snapshot(view)
        snapshot["seating"] = {
            "bot_choices": dict(BOTS) if self._pass_and_play else {},
            "bot_names": [
                None if (bot := self.bots.get(seat)) is None else name_of(bot)
                for seat in range(len(self.game.players))
            ],
            "own_bots": [seat for seat, bot in self.bots.items() if not is_built_in(bot)],
            "reactions": self.game.rules.reactions,
            "passing": [seat for seat in self.seats if seat in self.game.seating.passing],
        }
        return snapshot

    def _set_bot(self, seat: int, bot: str | None) -> None:
        with self._lock:
            self.game.seating.handed_over = True
            self.game.table_bots = self._named
            self._given.pop(seat, None)
            self._named.pop(seat, None)
            if bot:
                self._named[seat] = bot
            self.commit(lambda game: None)  # A seat that comes back may have a pass to make.

    def _set_passing(self, seat: int, on: bool) -> None:
        with self._lock:
            others = set(self.game.seating.passing) - {seat}
            self.game.seating.passing = sorted(others | {seat} if on else others)
            self.commit(lambda game: None)

    def _is_shared(self) -> bool:
        """Whoever has just given up a seat is still holding the device."""
        return super()._is_shared() or (self._pass_and_play and self.game.seating.handed_over)

    def _take_seats(self, *, afresh: bool = False) -> None:
        if afresh and self.game is not self._seated_game:
            self._seated_game, self._given = self.game, self.bots
            self._named = self.game.seating.bots
            """The built-in bots, by name. Tables that were given none share the game's own."""
            if self._wanted_bots is not None:
                built_in = {
                    each: name_of(bot) for each, bot in self.bots.items() if is_built_in(bot)
                }
                self._named = self.game.table_bots = built_in
        kept = () if self._pass_and_play else self.seats
        named = {seat: make_bot(name) for seat, name in self._named.items() if seat not in kept}
        self.bots = named | {
            seat: bot
            for seat, bot in self._given.items()
            if seat in self._named or not is_built_in(bot)
        }
        if self._pass_and_play:
            self.seats = [seat for seat in range(len(self.game.players)) if seat not in self.bots]
