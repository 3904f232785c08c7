"""The table that a page is at: its lobby, its seats, who is there, and its game."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from msgspec import Meta

from lore_widgets.app.stored_sitting import StoredSitting
from lore_widgets.app.visitor import Visitor
from lore_widgets.bots import BOTS, make_bot
from lore_widgets.core.errors import LoreError
from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.games import rules_of
from lore_widgets.store.claims import TICKET_MINUTES, AlreadyStarted
from lore_widgets.store.hosting import HostedVisit, characters_of, standing
from lore_widgets.store.presence import Attendance
from lore_widgets.store.roles import IDLE_MINUTES, Roles
from lore_widgets.store.store import NoSuchTable
from lore_widgets.widgets.component import Component, explain
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.table import serve_table

ROLL_CALL_SECONDS = 1
STAND_IN_BOT = "heuristic"

log = logging.getLogger("lore_widgets")


class Room(Service):
    def __init__(self, host: Component, visitor: Visitor, visit: HostedVisit, key: str) -> None:
        self.key = key
        self._host, self._visitor, self._visit = host, visitor, visit
        self._sitting: StoredSitting | None = None
        self._trouble: str | None = None
        self._gone = False
        self._attendance = Attendance([], set(), set())
        self._called = 0.0
        table = visit.table
        in_lobby = table.hosted and not table.saves
        recipe = visit.store.recipe(table) if in_lobby else None
        self._characters = characters_of(table.game, recipe) if recipe else {}
        self._fewest = rules_of(table.game).player_counts_for(recipe.options if recipe else {})[0]
        self._call_the_roll()

    def attach(self, publish: Callable[[], None]) -> None:
        self._show()
        super().attach(publish)
        self._following = asyncio.ensure_future(self._follow())

    def close(self) -> None:
        super().close()
        self._following.cancel()
        self._visit.presence.end()
        self._host._serve("table", Service())

    def snapshot(self) -> dict[str, Any]:
        """It says nothing of any secret, not even its fingerprint."""
        visit, table = self._visit, self._visit.table
        roles, present = Roles(table, self._attendance), self._attendance.present
        manages = roles.may_manage(visit.visitor)
        deputy = roles.deputy
        return {
            "key": self.key,
            "game": table.game,
            "code": table.code,
            "started": self._sitting is not None,
            "seats": [self._describe(number, roles) for number in range(len(table.seats))],
            "seat": visit.seat,
            "is_host": roles.is_host(visit.visitor),
            "is_owner": visit.visitor == table.owner,
            "deputy": table.seat_of(deputy) if deputy else None,
            "manages": manages,
            "watchers": len(present - {seat.holder for seat in table.seats}),
            "standing": len(standing(table, self._attendance) - {visit.visitor}),
            "unseated": table.unseated.get(visit.visitor),
            "requests": [
                {"seat": each.seat, "pin": each.pin, "yours": each.visitor == visit.visitor}
                for each in table.requests
                if each.visitor == visit.visitor
                or (manages and each.visitor in self._attendance.recent)
            ],
            "rematch": table.rematch,
            "characters": self._characters,
            "bots": dict(BOTS),
            "fewest_players": self._fewest,
            "longest_name": LONGEST_NAME,
            "idle_minutes": IDLE_MINUTES,
            "trouble": self._trouble,
            "gone": self._gone,
        }

    @request
    def sit(self, seat: int, name: str, character: str = "") -> None:
        """Too late is no error: the page then shows the game, and says why one is watching."""
        with self._seating() as visit, suppress(AlreadyStarted):
            visit.sit(seat, name, character)

    @request
    def clear(self, seat: int) -> None:
        with self._seating() as visit:
            visit.clear(seat)

    @request
    def add_bot(self, seat: int, bot: str = STAND_IN_BOT) -> None:
        make_bot(bot)
        with self._seating() as visit:
            visit.add_bot(seat, bot)

    @request
    def start(self, fill: bool = False, leaving_out: int | None = None) -> None:
        with self._seating() as visit, suppress(AlreadyStarted):
            visit.start(STAND_IN_BOT if fill else None, leaving_out)
            log.info("Table %.8s begun: hosted, for %d", visit.table.id, len(visit.table.seats))

    @request
    def give_to_bot(self, seat: int) -> None:
        with self._seating() as visit:
            visit.give_to_bot(seat, STAND_IN_BOT)

    @request
    def release(self, seat: int) -> None:
        with self._seating() as visit:
            visit.release(seat)

    @request
    def claim(self, seat: int) -> None:
        with self._seating() as visit:
            visit.claim(seat)

    @request
    def ask_for(self, seat: int | None) -> None:
        with self._seating() as visit:
            visit.ask_for(seat)

    @request
    def settle(self, pin: int, granted: bool) -> None:
        with self._seating() as visit:
            visit.settle(pin, granted=granted)

    @request
    def personal_key(self, renew: bool = False) -> str:
        with self._seating() as visit:
            return visit.personal_key(self._visitor.link_secret, renew=renew)

    @request
    def ticket(self, seat: int | None = None) -> dict[str, Any]:
        with self._seating() as visit:
            return {"ticket": visit.issue_ticket(seat), "minutes": TICKET_MINUTES}

    @request
    def redeem(self, ticket: str) -> None:
        with self._seating() as visit:
            visit.redeem(ticket)

    @request
    def rematch(self) -> None:
        with self._seating() as visit:
            if visit.table.rematch is None:
                self._visitor.count_new_table()
                visit.rematch()

    @request
    def qr_code(self, link: Annotated[str, Meta(max_length=500)]) -> list[str]:
        """Its rows, with a 1 for each dark square."""
        import segno

        return ["".join(map(str, row)) for row in segno.make(link, micro=False).matrix]

    @contextmanager
    def _seating(self) -> Iterator[HostedVisit]:
        if not self._visit.table.hosted or not self._visit.visitor:
            raise LoreError("Seats cannot be changed from this page.")
        yield self._visit
        self._visit.refresh()
        self._show()

    def _describe(self, number: int, roles: Roles) -> dict[str, Any]:
        visit, seat = self._visit, self._visit.table.seats[number]
        return {
            "name": seat.name,
            "character": seat.character,
            "bot": seat.bot,
            "held": seat.holder is not None,
            "here": seat.holder in self._attendance.present,
            "idle": roles.is_idle(number),
            "spare": roles.is_spare(number),
            "was_yours": seat.former == visit.visitor,
            "is_host": seat.holder == visit.table.owner,
        }

    def _show(self) -> None:
        if self._sitting is None and self._visit.game:
            self._sitting = StoredSitting(self._visit, self._show)
            serve_table(self._host, "table", self._sitting)
        if self._sitting:
            page = self._visit.presence.page
            self._sitting.leads = page == max(self._attendance.pages, default=page)
            self._sitting.keep_up(awake=self._visitor.is_here)
        self.changed()

    def _call_the_roll(self) -> None:
        self._called = time.monotonic()
        if self._visit.table.hosted:
            self._visit.presence.renew()
            self._attendance = self._visit.presence.attendance()

    async def _follow(self) -> None:
        while not self._gone:
            try:
                await self._look()
            except Exception as error:
                self._gone = isinstance(error, NoSuchTable)
                self._trouble = (
                    self._trouble if self._trouble and not self._gone else explain(error)
                )
                self.changed()
                await asyncio.sleep(1)

    async def _look(self) -> None:
        if not self._visitor.is_here:
            self._show()
            await self._visitor.comes_back()  # Until then, push nothing to a page that is gone.
        due = time.monotonic() - self._called > ROLL_CALL_SECONDS
        if due:
            self._call_the_roll()
        if self._visit.refresh() or due:
            self._trouble = None
            self._show()
        await self._visit.store.db.news(self._visit.table.id)
