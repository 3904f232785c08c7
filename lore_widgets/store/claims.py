"""How a seat reaches a new device: by its player's link, a one-time link or the host's approval."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from lore_widgets.core.errors import LoreError
from lore_widgets.store.client import TableClient
from lore_widgets.store.records import SeatRecord, SeatRequest, TableRecord, fingerprint
from lore_widgets.store.roles import IDLE_MINUTES, Roles, waits_for_idle_host

TICKET_MINUTES = 15
TICKET_LENGTH = 34
"""Unlike a personal key's, so that a secret which opens nothing still shows which it was."""
MOST_LINKS = 20
MOST_REQUESTS = 20

Phase = Literal["lobby", "game", "either"]


class AlreadyStarted(LoreError):
    def __init__(self) -> None:
        super().__init__("The game has already started.")


class SeatClaimClient(TableClient):
    """A client that can also move a seat of a running game to its own device."""

    def claim(self, number: int) -> None:
        """Take back one's own seat, which was freed or has a bot. The host may take a free one."""
        with self._seating() as table:
            seat = _seat_for(table, number, self.visitor)
            if seat.player == self.visitor:
                _move(table, number, self.visitor)
            elif seat.holder or seat.bot:
                raise LoreError(f"{seat.name}'s seat is taken.")
            elif self.visitor == table.owner:
                _give(table, number, self.visitor)
            else:
                raise LoreError(f"Ask the host for {seat.name}'s seat, or open your personal link.")

    def ask_for(self, number: int | None) -> None:
        """Ask for a seat that no person is playing, or with None stop asking."""
        with self._seating() as table:
            if (own := table.request_of(self.visitor)) and own.seat == number:
                return
            table.requests = [each for each in table.requests if each is not own]
            if number is not None:
                _seat_for(table, number, self.visitor)
                self._check_spare(table, number)
                pin = secrets.choice([*{*range(100, 1000)} - {each.pin for each in table.requests}])
                table.requests.append(SeatRequest(self.visitor, number, pin))
                del table.requests[:-MOST_REQUESTS]

    def settle(self, pin: int, *, granted: bool) -> None:
        """Answer a request for a seat. One that is already settled stays as it is."""
        with self._seating() as table:
            if not (asked := next((each for each in table.requests if each.pin == pin), None)):
                return
            self._check_manager(table)
            if granted:
                self._check_spare(table, asked.seat)
                for other in table.requests:
                    if other.seat == asked.seat and other is not asked:
                        table.unseat(other.visitor, "refused")
                _give(table, asked.seat, asked.visitor)
            else:
                table.requests.remove(asked)
                table.unseat(asked.visitor, "refused")

    def personal_key(self, private: str, *, renew: bool = False) -> str:
        """The secret in a link that brings this visitor's seat to any device, as often as needed.

        It is made from ``private``, which only the visitor has, so it can be shown again without
        being stored. ``renew`` voids every earlier link to the seat.
        """
        with self._seating("either") as table:
            seat = self._own_seat(table)
            if renew or not seat.salt:
                seat.salt, seat.links = secrets.token_hex(8), []
            key = fingerprint(private + seat.salt)[:32]
            if fingerprint(key) not in seat.links:
                if len(seat.links) >= MOST_LINKS:
                    del seat.links[1]  # The first is the one most likely to have been kept.
                seat.links.append(fingerprint(key))
        return key

    def issue_ticket(self, number: int | None = None) -> str:
        """A secret that gives one's own seat, or a free one, to the first device to show it."""
        ticket = secrets.token_hex(TICKET_LENGTH // 2)
        with self._seating("either" if number is None else "game") as table:
            if number is None:
                seat = self._own_seat(table)
            else:
                self._check_manager(table)
                if (seat := table.seat(number)).holder:
                    raise LoreError(f"{seat.name}'s seat is taken.")
            seat.ticket, seat.ticket_until = fingerprint(ticket), time.time() + TICKET_MINUTES * 60
        return ticket

    def redeem(self, secret: str) -> None:
        """Take the seat that a ticket or a personal key opens."""
        shown = fingerprint(secret)
        with self._seating("either") as table:
            for number, seat in enumerate(table.seats):
                is_ticket = shown == seat.ticket and time.time() < seat.ticket_until
                if is_ticket or shown in seat.links:
                    if table.seat_of(self.visitor) not in (None, number):
                        raise LoreError("This device already has another seat at this table.")
                    if seat.holder != self.visitor or seat.bot:  # Or a ticket is spent in vain.
                        take = _give if is_ticket and not seat.holder else _move
                        take(table, number, self.visitor)
                    return
            if table.seat_of(self.visitor) is None:
                advice = "Ask the host for the seat." if table.saves else "Take any empty seat."
                raise LoreError(f"{_why_void(table, secret)} {advice}")

    @contextmanager
    def _seating(self, phase: Phase = "game") -> Iterator[TableRecord]:
        with self.store.changing(self.table.id) as table:
            if phase == "lobby" and table.saves:
                raise AlreadyStarted
            if phase == "game" and not table.saves:
                raise LoreError("The game has not started.")
            since = self._wait_for_host(table)
            yield table
            if not table.waiting:
                table.waiting_since = since
            self._make_passes_due(table)
        self.refresh()

    def _wait_for_host(self, table: TableRecord) -> float:
        """When that wait begins, after a change. Those who act for an idle host do not end it."""
        is_guest = self.visitor != table.owner and table.seat_of(self.visitor) is not None
        if is_guest and waits_for_idle_host(table):
            return table.waiting_since or table.touched
        return time.time()

    def _roles(self, table: TableRecord) -> Roles:
        return Roles(table, self.presence.attendance())

    def _own_seat(self, table: TableRecord) -> SeatRecord:
        if (own := table.seat_of(self.visitor)) is None:
            raise LoreError("You have no seat at this table.")
        return table.seats[own]

    def _check_manager(self, table: TableRecord) -> None:
        if not self._roles(table).may_manage(self.visitor):
            raise LoreError("Only the host can do that.")

    def _check_spare(self, table: TableRecord, number: int) -> None:
        name = table.seat(number).name
        if not self._roles(table).is_spare(number):
            raise LoreError(
                f"{name} is still here, and has not kept the table waiting "
                f"for {IDLE_MINUTES} minutes."
            )


def _why_void(table: TableRecord, secret: str) -> str:
    if len(secret) != TICKET_LENGTH:
        return (
            "That personal link no longer works: its seat was given to someone else, "
            "or a newer link replaced it."
        )
    if any(seat.ticket == fingerprint(secret) for seat in table.seats):
        return f"That one-time link is too old: it lasted {TICKET_MINUTES} minutes."
    return "That one-time link has been used, or a newer link replaced it."


def _seat_for(table: TableRecord, number: int, visitor: str) -> SeatRecord:
    seat = table.seat(number)
    if table.seat_of(visitor) not in (None, number):
        raise LoreError("You already have a seat at this table.")
    return seat


def _move(table: TableRecord, number: int, visitor: str) -> None:
    """The same person, perhaps on another device: their links and their part as host go along."""
    seat = table.seats[number]
    if seat.player and seat.player != visitor:
        if seat.player == table.owner:
            table.owner = visitor
        table.unseat(seat.player, "moved")
    if number in table.waiting and (seat.bot or seat.holder != visitor):
        table.waiting_since = time.time()
    seat.holder, seat.former, seat.bot, seat.ticket = visitor, None, None, None
    table.unseated.pop(visitor, None)
    table.requests = [
        each for each in table.requests if each.seat != number and each.visitor != visitor
    ]


def _give(table: TableRecord, number: int, visitor: str) -> None:
    """Perhaps another person: nothing that opened the seat before opens it now."""
    seat = table.seats[number]
    if seat.player:
        table.unseat(seat.player, "replaced")
    table.seats[number] = SeatRecord(seat.name, seat.character)
    _move(table, number, visitor)
