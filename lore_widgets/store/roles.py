"""Who may run a hosted table just now, so that it never waits for ever on one person."""

import time

from lore_widgets.store.presence import Attendance
from lore_widgets.store.records import TableRecord

IDLE_MINUTES = 2
"""A player who has kept the table waiting this long can be replaced, though their page is open."""
STALLED_MINUTES = 5
"""Once the table has waited this long, any player may do what the host would."""


def minutes_waited(table: TableRecord) -> float:
    # A wait that a wrong clock dated in the future must not last until that date.
    return abs(time.time() - (table.waiting_since or table.touched)) / 60


def waits_for_idle_host(table: TableRecord) -> bool:
    """Whether a lobby or a finished game has stood still for so long that any player may go on."""
    return not table.waiting and minutes_waited(table) >= STALLED_MINUTES


class Roles:
    def __init__(self, table: TableRecord, attendance: Attendance) -> None:
        self._table, self._attendance = table, attendance
        self._minutes_waited = minutes_waited(table)

    @property
    def deputy(self) -> str | None:
        """The first player who is here, for as long as the host is gone or replaced."""
        table = self._table
        if table.owner in self._attendance.recent and not self._host_is_replaced:
            return None
        players = (seat.holder for seat in table.seats if table.outcome or not seat.bot)
        others = self._attendance.present - {table.owner}
        return next((each for each in players if each in others), None)

    def is_host(self, visitor: str) -> bool:
        table = self._table
        return visitor in (table.owner, self.deputy) or (
            table.seat_of(visitor) is not None and waits_for_idle_host(table)
        )

    def may_manage(self, visitor: str) -> bool:
        """The host looks after abandoned seats. So does any player, when the host does not."""
        table = self._table
        return self.is_host(visitor) or (
            table.seat_of(visitor) is not None
            and (
                table.owner not in self._attendance.present
                or self._host_is_replaced
                or self.is_idle(table.seat_of(table.owner))
                or (bool(table.waiting) and self._minutes_waited >= STALLED_MINUTES)
            )
        )

    def is_idle(self, seat: int | None) -> bool:
        return seat in self._table.waiting and self._minutes_waited >= IDLE_MINUTES

    def is_spare(self, number: int) -> bool:
        """Whether a seat can be given away, since no person is playing it."""
        seat = self._table.seats[number]
        return bool(seat.bot) or seat.holder not in self._attendance.present or self.is_idle(number)

    @property
    def _host_is_replaced(self) -> bool:
        table = self._table
        own = table.seat_of(table.owner)
        if own is None:
            return bool(table.saves) and table.owner in table.unseated
        return own in table.bots
