"""A session whose game lives in the store, where other pages play it too."""

import asyncio
from collections.abc import Callable
from functools import partial

from lore_widgets.bots import make_bot
from lore_widgets.core.errors import StaleMove
from lore_widgets.core.game import Game
from lore_widgets.services.play_session import EVERY_SEAT
from lore_widgets.services.service import request
from lore_widgets.services.table_session import TableSession
from lore_widgets.store.client import TableClient
from lore_widgets.store.database import StoreError

STANDBY_SECONDS = 4
"""How long a page leaves a bot's move to the page that leads, before making it itself."""
RETRY_SECONDS = 2
"""After the store has refused a bot's move."""


class StoredSession(TableSession):
    def __init__(self, client: TableClient, on_commit: Callable[[], None]) -> None:
        assert client.game
        self._client, self._on_commit = client, on_commit
        self.leads = True
        """Whether this page does the bots' thinking, so that the others need not."""
        self._awake = True
        super().__init__(client.game, seat=None if client.table.hosted else EVERY_SEAT)

    @property
    def viewer(self) -> int | None:
        """A player goes on seeing their own cards while a bot minds them."""
        return self._client.seat if self._client.table.hosted else super().viewer

    def keep_up(self, *, awake: bool = True) -> None:
        """Show what the client now holds. Bots wait while nobody is there to see them."""
        game, woken = self._client.game, awake and not self._awake
        self._awake = awake
        if game and (self._record is not self._client.table or woken):
            self.go_on_from(game)

    def commit(self, change: Callable[[Game], None], *, for_bot: bool = False) -> None:
        try:
            self._client.commit(change, for_bot=for_bot)
        except StaleMove:
            self._client.refresh()
            raise
        finally:
            self._on_commit()

    @request
    def save(self) -> bytes:
        return self._client.save()

    def _locked(self) -> str | None:
        return "A bot is minding your seat." if self.viewer in self.bots else None

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self._client.hand_over(seat, bot)
        self._on_commit()

    def _set_passing(self, seat: int, on: bool) -> None:
        self._client.set_passing(seat, on)
        self._on_commit()

    def _follow(self, game: Game) -> None:
        """Not move by move, while the client catches up: ``keep_up`` shows where that ends."""
        self.set_trait("game", game)

    def _take_seats(self, *, afresh: bool = False) -> None:
        table = self._record = self._client.table
        self.seats = self._client.seats_played(table)
        self.bots = {seat: make_bot(name) for seat, name in table.bots.items()}

    async def _play_bots(self) -> None:
        while self._awake and (seat := self._waiting_bot()) is not None:
            record, bot = self._record, self.bots[seat]
            if not self.leads:
                await asyncio.sleep(STANDBY_SECONDS)
                if record is not self._record:
                    continue
            trouble = await self._move_bot(seat, bot, partial(self.commit, for_bot=True))
            if isinstance(trouble, StoreError):
                await asyncio.sleep(RETRY_SECONDS)
            elif trouble:
                return
