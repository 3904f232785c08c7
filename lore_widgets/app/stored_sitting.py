"""A sitting whose game lives in the store, where other pages play it too."""

import asyncio
from collections.abc import Callable
from functools import partial

from lore_widgets.bots import make_bot
from lore_widgets.core.errors import StaleMove
from lore_widgets.core.game import Game
from lore_widgets.store.visit import Visit
from lore_widgets.widgets.service import request
from lore_widgets.widgets.sitting import EVERY_SEAT
from lore_widgets.widgets.table_sitting import TableSitting

STANDBY_SECONDS = 4
"""How long a page leaves a bot's move to the page that leads, before making it itself."""


class StoredSitting(TableSitting):
    def __init__(self, visit: Visit, on_commit: Callable[[], None]) -> None:
        assert visit.game
        self._visit, self._on_commit = visit, on_commit
        super().__init__(visit.game, seat=None if visit.table.hosted else EVERY_SEAT)
        self.leads = True
        """Whether this page does the bots' thinking, so that the others need not."""
        self._awake = True

    @property
    def viewer(self) -> int | None:
        """A player goes on seeing their own cards while a bot minds them."""
        return self._visit.seat if self._visit.table.hosted else super().viewer

    def keep_up(self, *, awake: bool = True) -> None:
        """Show what the visit now holds. Bots wait while nobody is there to see them."""
        game, woken = self._visit.game, awake and not self._awake
        self._awake = awake
        if game and (self._shown is not self._visit.table or woken):
            self.catch_up(game)

    def commit(self, change: Callable[[Game], None], *, for_bot: bool = False) -> None:
        try:
            self._visit.commit(change, for_bot=for_bot)
        except StaleMove:
            self._visit.refresh()
            raise
        finally:
            self._on_commit()

    @request
    def save(self) -> bytes:
        return self._visit.save()

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self._visit.hand_over(seat, bot)
        self._on_commit()

    def _set_passing(self, seat: int, on: bool) -> None:
        self._visit.set_passing(seat, on)
        self._on_commit()

    def _take_seats(self) -> None:
        table = self._shown = self._visit.table
        self.seats = self._visit.seats_played(table)
        self.bots = {seat: make_bot(name) for seat, name in table.bots.items()}

    async def _play_bots(self) -> None:
        while self._awake and (seat := self._waiting_bot()) is not None:
            game, bot = self.game, self.bots[seat]
            if not self.leads:
                await asyncio.sleep(STANDBY_SECONDS)
                if game is not self.game:
                    continue
            if not await self._move_bot(seat, bot, partial(self.commit, for_bot=True)):
                return
