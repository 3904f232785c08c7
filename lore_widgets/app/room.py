"""The table that a page is at: its lobby, its seats, who is there, and its game."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lore_widgets.app.room_types import RoomSnapshot, SeatView, Ticket
from lore_widgets.app.stored_session import StoredSession
from lore_widgets.app.visitor import Visitor
from lore_widgets.bots import BOTS, make_bot
from lore_widgets.core.errors import LoreError
from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.games import rules_of
from lore_widgets.services.errors import explain
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.store.claims import TICKET_MINUTES, AlreadyStarted
from lore_widgets.store.hosting import HostedTableClient, at_each_chair, characters_of, standing
from lore_widgets.store.presence import Attendance
from lore_widgets.store.roles import IDLE_MINUTES, Roles, waits_for_idle_host
from lore_widgets.store.store import NoSuchTable

ATTENDANCE_SECONDS = 1
DEFAULT_BOT = "heuristic"

log = logging.getLogger("lore_widgets")


class Room(Service):
    snapshot = Output[RoomSnapshot]()
    table = Part(StoredSession)

    def __init__(self, visitor: Visitor, client: HostedTableClient, key: str) -> None:
        super().__init__()
        self.key = key
        self._visitor, self._client = visitor, client
        self._trouble: str | None = None
        self._gone = False
        self._attendance = Attendance([], set(), set())
        self._rematch: str | None = None
        self._attendance_at = 0.0
        table = client.table
        in_lobby = table.hosted and not table.saves
        settings = client.store.settings(table) if in_lobby else None
        self._characters = characters_of(table.game, settings) if settings else {}
        self._at_each_chair = at_each_chair(table, settings) if settings else []
        options = settings.options if settings else {}
        rules = rules_of(table.game)
        self._title, self._fewest = rules.title_for(options), rules.player_counts_for(options)[0]
        self._refresh_attendance()
        self._catch_up()
        self._following = asyncio.ensure_future(self._follow_the_store())

    def close(self) -> None:
        super().close()
        self._following.cancel()
        self._client.presence.end()

    def client_again(self) -> HostedTableClient:
        """A new client for the same visitor and table, which remembers nothing of either."""
        return HostedTableClient(self._client.store, self._client.table.id, self._client.visitor)

    def refresh(self) -> None:
        self.publish(snapshot=self._snapshot())

    @request
    def sit(self, seat: int, name: str, character: str = "") -> None:
        """Too late is no error: the page then shows the game, and says why one is watching."""
        with self._seating() as client, suppress(AlreadyStarted):
            client.sit(seat, name, character)

    @request
    def clear(self, seat: int) -> None:
        with self._seating() as client:
            client.clear(seat)

    @request
    def add_bot(self, seat: int, bot: str = DEFAULT_BOT) -> None:
        make_bot(bot)
        with self._seating() as client:
            client.add_bot(seat, bot)

    @request
    def start(self, fill: bool = False, leaving_out: int | None = None) -> None:
        with self._seating() as client, suppress(AlreadyStarted):
            client.start(DEFAULT_BOT if fill else None, leaving_out)
            log.info("Table %.8s begun: hosted, for %d", client.table.id, len(client.table.seats))

    @request
    def give_to_bot(self, seat: int) -> None:
        with self._seating() as client:
            client.give_to_bot(seat, DEFAULT_BOT)

    @request
    def release(self, seat: int) -> None:
        with self._seating() as client:
            client.release(seat)

    @request
    def claim(self, seat: int) -> None:
        with self._seating() as client:
            client.claim(seat)

    @request
    def ask_for(self, seat: int | None) -> None:
        with self._seating() as client:
            client.ask_for(seat)

    @request
    def settle(self, pin: int, granted: bool) -> None:
        with self._seating() as client:
            client.settle(pin, granted=granted)

    @request
    def personal_key(self, renew: bool = False) -> str:
        with self._seating() as client:
            return client.personal_key(self._visitor.link_secret, renew=renew)

    @request
    def ticket(self, seat: int | None = None) -> Ticket:
        with self._seating() as client:
            return {"ticket": client.issue_ticket(seat), "minutes": TICKET_MINUTES}

    @request
    def redeem(self, ticket: str) -> None:
        with self._seating() as client:
            client.redeem(ticket)

    @request
    def rematch(self) -> None:
        with self._seating() as client:
            if client.rematch_of(client.table) is None:
                self._visitor.count_new_table()
                client.rematch()

    @contextmanager
    def _seating(self) -> Iterator[HostedTableClient]:
        if not self._client.table.hosted or not self._client.visitor:
            raise LoreError("Seats cannot be changed from this page.")
        yield self._client
        self._client.refresh()
        self._catch_up()

    def _snapshot(self) -> RoomSnapshot:
        client, table = self._client, self._client.table
        roles, present = Roles(table, self._attendance), self._attendance.present
        manages = roles.may_manage(client.visitor)
        deputy = roles.deputy
        askers = {client.visitor, *(self._attendance.recent if manages else ())}
        return {
            "key": self.key,
            "game": table.game,
            "title": self._title,
            "code": table.code,
            "started": self.table is not None,
            "table": self.table.snapshot if self.table else None,
            "seats": [self._describe(number, roles) for number in range(len(table.seats))],
            "seat": client.seat,
            "is_host": roles.is_host(client.visitor),
            "is_owner": client.visitor == table.owner,
            "deputy": table.seat_of(deputy) if deputy else None,
            "host_is_idle": waits_for_idle_host(table),
            "manages": manages,
            "watchers": len(present - {seat.holder for seat in table.seats}),
            "standing": len(standing(table, self._attendance) - {client.visitor}),
            "unseated": table.unseated.get(client.visitor),
            "requests": [
                {"seat": each.seat, "pin": each.pin, "yours": each.visitor == client.visitor}
                for each in table.requests
                if roles.is_spare(each.seat) and each.visitor in askers
            ],
            "rematch": self._rematch,
            "characters": self._characters,
            "at_each_chair": list(map(str, self._at_each_chair)),
            "bots": dict(BOTS),
            "fewest_players": self._fewest,
            "longest_name": LONGEST_NAME,
            "idle_minutes": IDLE_MINUTES,
            "trouble": self._trouble,
            "gone": self._gone,
        }

    def _describe(self, number: int, roles: Roles) -> SeatView:
        client, seat = self._client, self._client.table.seats[number]
        return {
            "name": seat.name,
            "character": seat.character,
            "bot": seat.bot,
            "held": seat.holder is not None,
            "here": seat.holder in self._attendance.present,
            "idle": roles.is_idle(number),
            "spare": roles.is_spare(number),
            "was_yours": seat.former == client.visitor,
            "is_host": seat.holder == client.table.owner,
        }

    def _catch_up(self) -> None:
        """Show what the client last read from the store."""
        self._rematch = self._client.rematch_of(self._client.table)
        if self.table is None and self._client.game:
            self.table = StoredSession(self._client, self._catch_up)
        if self.table:
            page = self._client.presence.page
            self.table.leads = page == max(self._attendance.pages, default=page)
            self.table.keep_up(awake=self._visitor.is_here)
        self.refresh()

    def _refresh_attendance(self) -> None:
        self._attendance_at = time.monotonic()
        if self._client.table.hosted:
            self._client.presence.renew()
            self._attendance = self._client.presence.attendance()

    async def _follow_the_store(self) -> None:
        while not self._gone:
            try:
                await self._poll()
            except Exception as error:
                self._gone = isinstance(error, NoSuchTable)
                if isinstance(error, LoreError) or not self._trouble:  # A fault is logged once.
                    self._trouble = explain(error)
                self.refresh()
                await asyncio.sleep(1)

    async def _poll(self) -> None:
        if not self._visitor.is_here:
            self._catch_up()
            await self._visitor.comes_back()  # Until then, push nothing to a page that is gone.
        due = time.monotonic() - self._attendance_at > ATTENDANCE_SECONDS
        if due:
            self._refresh_attendance()
        if self._client.refresh() or due:
            self._trouble = None
            self._catch_up()
        await self._client.store.db.news(self._client.table.id)
