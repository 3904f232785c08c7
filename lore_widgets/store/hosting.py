"""The seats of a hosted table: its lobby, giving seats away, and the rematch."""

from collections.abc import Callable
from typing import Any

from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.players import check_names
from lore_widgets.games import new_game, rules_of
from lore_widgets.packs.sources import open_pack
from lore_widgets.store.claims import SeatClaimClient
from lore_widgets.store.presence import Attendance, Presence
from lore_widgets.store.records import GameSettings, SeatRecord, TableRecord
from lore_widgets.store.store import Store


def open_table(store: Store, owner: str, game: str, settings: GameSettings) -> TableRecord:
    """A table of empty chairs. Settings that cannot be played fail now, not after all sit."""
    counts = rules_of(game).player_counts_for(settings.options)
    _set_up(game, [SeatRecord(f"Player {n}") for n in range(counts[0])], settings)
    table = TableRecord(game=game, owner=owner, seats=[SeatRecord() for _ in range(counts[-1])])
    store.add(table, settings)
    return table


def characters_of(game: str, settings: GameSettings) -> dict[str, str]:
    """The emblem of each character that a seat may choose."""
    rules = rules_of(game)
    return rules.characters(open_pack(rules, settings.pack or rules.built_in_pack()))


def at_each_chair(table: TableRecord, settings: GameSettings) -> list[Any]:
    """What goes with each, such as a deck. Empty unless the settings name one for every chair."""
    listed = settings.options.get(rules_of(table.game).seat_option, [])
    return listed if len(listed) >= len(table.seats) else []


class HostedTableClient(SeatClaimClient):
    """A client that can also sit down in the lobby, and do all that a host does."""

    def sit(self, number: int, name: str, character: str = "") -> None:
        """Take an empty chair before the game, or change one's name, character or chair."""
        with self._seating("lobby") as table:
            seat = SeatRecord(holder=self.visitor)
            if (own := table.seat_of(self.visitor)) is not None:
                seat, table.seats[own] = table.seats[own], SeatRecord()
            _check_empty(table, number)
            [name] = check_names([name])
            check_names([*(each.name for each in table.seats if each.name), name])
            if character and character not in characters_of(table.game, self.store.settings(table)):
                raise SetupError(f"There is no character called {character:.40}.")
            if character and any(each.character == character for each in table.seats):
                raise SetupError(f"Someone has just chosen {character}. Choose another.")
            seat.name, seat.character = name, character
            table.seats[number] = seat
            table.unseated.pop(self.visitor, None)

    def clear(self, number: int) -> None:
        """Empty a chair before the game: one's own, or any if one is the host."""
        with self._seating("lobby") as table:
            seat = table.seat(number)
            if seat.name and seat.holder != self.visitor:
                self._check_host(table)
                if seat.holder:
                    table.unseat(seat.holder, "removed")
            table.seats[number] = SeatRecord()

    def add_bot(self, number: int, bot: str) -> None:
        with self._seating("lobby") as table:
            self._check_host(table)
            if table.seat(number).bot != bot:
                _check_empty(table, number)
                table.seats[number] = _bot_seat(table, bot)

    def start(self, fill_with: str | None = None, leaving_out: int | None = None) -> None:
        """Deal. Empty chairs go to the bot named, or else are taken away.

        ``leaving_out`` is how many others without a seat the host knows of. More are refused.
        """
        with self._seating("lobby") as table:
            self._check_host(table)
            late = standing(table, self.presence.attendance()) - {self.visitor}
            if leaving_out is not None and len(late) > leaving_out:
                raise LoreError("Someone has just arrived, and has no seat yet.")
            for visitor in late - table.unseated.keys():
                table.unseat(visitor, "late")
            for number, seat in enumerate(table.seats):
                if fill_with and not seat.name:
                    table.seats[number] = _bot_seat(table, fill_with)
            table.seats, settings = self._closed_up(table, lambda seat: seat.name)
            self.store.put_settings(table, settings)
            self._put_game(table, _set_up(table.game, table.seats, settings))

    def give_to_bot(self, number: int, bot: str) -> None:
        """Have a bot mind a seat, until its player takes it back."""
        with self._seating() as table:
            self._spare_seat(table, number).bot = bot

    def release(self, number: int) -> None:
        """Empty a seat of a running game, for someone whom the host then lets in."""
        with self._seating() as table:
            seat = self._spare_seat(table, number)
            if seat.holder:
                table.unseat(seat.holder, "replaced")
                seat.holder, seat.former, seat.ticket = None, seat.holder, None
            seat.bot = None

    def rematch(self) -> None:
        """Open another table with the same seats and rules. The finished game is kept."""
        with self._seating() as table:
            self._check_host(table)
            if table.outcome is None:
                raise LoreError("A rematch can begin once this game is over.")
            if self.rematch_of(table) is None:
                back = standing(table, self.presence.attendance())
                seats, settings = self._closed_up(table, lambda seat: _seat_again(seat, back).name)
                seats = [_seat_again(seat, back) for seat in seats]
                most = rules_of(table.game).player_counts_for(settings.options)[-1]
                seats += [SeatRecord() for _ in range(len(seats), most)]
                sequel = TableRecord(game=table.game, owner=self.visitor, seats=seats)
                sequel.unseated = dict.fromkeys(_old_devices(table), "moved")
                self.store.add(sequel, settings)
                table.rematch = sequel.code
                # Or whoever gets there first would find the host gone.
                Presence(self.store, sequel.id, self.visitor).renew()

    def rematch_of(self, table: TableRecord) -> str | None:
        """The code of the table that followed, unless that has been deleted."""
        return table.rematch if table.rematch and self.store.id_of(table.rematch) else None

    def _closed_up(
        self, table: TableRecord, stays: Callable[[SeatRecord], object]
    ) -> tuple[list[SeatRecord], GameSettings]:
        """The seats that stay, and settings in which each still has what went with its chair."""
        settings = self.store.settings(table)
        kept = [number for number, seat in enumerate(table.seats) if stays(seat)]
        if listed := at_each_chair(table, settings):
            order = sorted(range(len(listed)), key=lambda number: number not in kept)
            settings.options[rules_of(table.game).seat_option] = [listed[at] for at in order]
        return [table.seats[number] for number in kept], settings

    def _check_host(self, table: TableRecord) -> None:
        if not self._roles(table).is_host(self.visitor):
            raise LoreError("Only the host can do that.")

    def _spare_seat(self, table: TableRecord, number: int) -> SeatRecord:
        seat = table.seat(number)
        if seat.holder != self.visitor:
            self._check_manager(table)
            self._check_spare(table, number)
        return seat


def standing(table: TableRecord, attendance: Attendance) -> set[str]:
    """The people who are at a table, or have only just stepped away, and have no seat."""
    return attendance.recent.difference(_old_devices(table), (seat.holder for seat in table.seats))


def _old_devices(table: TableRecord) -> list[str]:
    return [visitor for visitor, why in table.unseated.items() if why == "moved"]


def _check_empty(table: TableRecord, number: int) -> None:
    if name := table.seat(number).name:
        raise LoreError(f"{name} has just taken that seat.")


def _seat_again(seat: SeatRecord, back: set[str]) -> SeatRecord:
    """A freed seat is its player's again if they are back. Otherwise it is its bot's, or empty."""
    if seat.holder or seat.former in back:
        return SeatRecord(seat.name, seat.character, seat.player, passes=seat.passes)
    return SeatRecord(seat.name, seat.character, bot=seat.bot) if seat.bot else SeatRecord()


def _bot_seat(table: TableRecord, bot: str) -> SeatRecord:
    taken = {seat.name.casefold() for seat in table.seats}
    names = (f"Bot {n}" for n in range(1, len(table.seats) + 2))
    return SeatRecord(next(name for name in names if name.casefold() not in taken), bot=bot)


def _set_up(game: str, seats: list[SeatRecord], settings: GameSettings) -> Game:
    options: dict[str, Any] = {k: v for k, v in settings.options.items() if k != "characters"}
    if any(seat.character for seat in seats):
        options["characters"] = [seat.character for seat in seats]
    return new_game(game, [seat.name for seat in seats], pack=settings.pack, options=options)
