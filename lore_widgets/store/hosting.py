"""The seats of a hosted table: who may take, leave, move and give away each one."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.players import check_names
from lore_widgets.games import new_game, rules_of
from lore_widgets.packs.sources import open_pack
from lore_widgets.store.records import Recipe, Seat, Table, fingerprint
from lore_widgets.store.store import Store
from lore_widgets.store.visit import Visit

TICKET_MINUTES = 15


def open_table(store: Store, owner: str, game: str, recipe: Recipe) -> Table:
    """A table of empty chairs. A recipe that cannot be played fails now, not after all sit."""
    counts = rules_of(game).player_counts_for(recipe.options)
    _set_up(game, [Seat(f"Player {n}") for n in range(counts[0])], recipe)
    table = Table(game=game, owner=owner, seats=[Seat() for _ in range(counts[-1])])
    store.add(table, recipe)
    return table


def characters_of(game: str, recipe: Recipe) -> dict[str, str]:
    """The emblem of each character that a seat may choose."""
    rules = rules_of(game)
    return rules.characters(open_pack(rules, recipe.pack or rules.built_in_pack()))


class HostedVisit(Visit):
    def sit(self, number: int, name: str, character: str = "") -> None:
        """Take an empty chair before the game, or change one's name, character or chair."""
        with self._seating(before_the_game=True) as table:
            if (own := table.seat_of(self.visitor)) is not None:
                table.seats[own] = Seat()
            if _seat(table, number).name:
                raise LoreError(f"{table.seats[number].name} has just taken that seat.")
            [name] = check_names([name])
            check_names([*(seat.name for seat in table.seats if seat.name), name])
            if character and character not in characters_of(table.game, self.store.recipe(table)):
                raise SetupError(f"There is no character called {character:.40}.")
            if character and any(seat.character == character for seat in table.seats):
                raise SetupError(f"Someone has just chosen {character}. Choose another.")
            table.seats[number] = Seat(name, character, self.visitor)

    def clear(self, number: int) -> None:
        """Empty a chair before the game: one's own, or any if one is the host."""
        with self._seating(before_the_game=True) as table:
            if _seat(table, number).holder != self.visitor:
                self._check_host(table)
            table.seats[number] = Seat()

    def add_bot(self, number: int, bot: str) -> None:
        with self._seating(before_the_game=True) as table:
            self._check_host(table)
            if _seat(table, number).name:
                raise LoreError(f"{table.seats[number].name} has just taken that seat.")
            table.seats[number] = _bot_seat(table, bot)

    def start(self, fill_with: str | None = None) -> None:
        """Deal. Empty chairs go to the bot named, or else are taken away."""
        with self._seating(before_the_game=True) as table:
            self._check_host(table)
            for number, seat in enumerate(table.seats):
                if fill_with and not seat.name:
                    table.seats[number] = _bot_seat(table, fill_with)
            table.seats = [seat for seat in table.seats if seat.name]
            self.store.put_game(table, _set_up(table.game, table.seats, self.store.recipe(table)))

    def give_to_bot(self, number: int, bot: str) -> None:
        """Have a bot mind a seat, until its player takes it back."""
        with self._seating() as table:
            self._spare_seat(table, number).bot = bot

    def release(self, number: int) -> None:
        """Let anyone claim a seat, as when its player's phone has died."""
        with self._seating() as table:
            seat = self._spare_seat(table, number)
            table.seats[number] = Seat(seat.name, seat.character)

    def claim(self, number: int) -> None:
        """Take a released seat, or take one's own back from a bot."""
        with self._seating() as table:
            seat, own = _seat(table, number), table.seat_of(self.visitor)
            if own not in (None, number):
                raise LoreError("You already have a seat at this table.")
            if own is None and (seat.holder or seat.bot):
                raise LoreError(f"{seat.name}'s seat is taken.")
            seat.holder, seat.bot = self.visitor, None

    def issue_ticket(self) -> str:
        """A secret that moves this visitor's seat to the first device that shows it."""
        ticket = secrets.token_hex(16)
        with self._seating(before_the_game=None) as table:
            if (own := table.seat_of(self.visitor)) is None:
                raise LoreError("You have no seat at this table.")
            seat = table.seats[own]
            seat.ticket, seat.ticket_until = fingerprint(ticket), time.time() + TICKET_MINUTES * 60
        return ticket

    def redeem(self, ticket: str) -> None:
        with self._seating(before_the_game=None) as table:
            for number, seat in enumerate(table.seats):
                if seat.ticket == fingerprint(ticket) and time.time() < seat.ticket_until:
                    if table.seat_of(self.visitor) not in (None, number):
                        raise LoreError("This device already has another seat at this table.")
                    if seat.holder == table.owner:
                        table.owner = self.visitor
                    table.seats[number] = Seat(seat.name, seat.character, self.visitor)
                    return
            raise LoreError("That link to a seat has been used, or is too old. Make a new one.")

    def rematch(self) -> None:
        """Open another table with the same seats and rules. The finished game is kept."""
        with self._seating() as table:
            self._check_host(table)
            if table.outcome is None:
                raise LoreError("A rematch can begin once this game is over.")
            if table.rematch is None:
                seats = [
                    Seat(seat.name, seat.character, seat.holder, None if seat.holder else seat.bot)
                    for seat in table.seats
                    if seat.holder or seat.bot
                ]
                recipe = self.store.recipe(table)
                most = rules_of(table.game).player_counts_for(recipe.options)[-1]
                seats += [Seat() for _ in range(len(seats), most)]
                sequel = Table(game=table.game, owner=table.owner, seats=seats)
                self.store.add(sequel, recipe)
                table.rematch = sequel.code

    def may_manage(self, table: Table, present: set[str]) -> bool:
        """The host looks after abandoned seats. While the host is away, any player may."""
        if self.visitor == table.owner:
            return True
        return table.owner not in present and table.seat_of(self.visitor) is not None

    @contextmanager
    def _seating(self, before_the_game: bool | None = False) -> Iterator[Table]:
        with self.store.changing(self.table.id) as table:
            if before_the_game is not None and before_the_game == bool(table.saves):
                raise LoreError(f"The game has {'already' if table.saves else 'not'} started.")
            yield table
        self.refresh()

    def _check_host(self, table: Table) -> None:
        if self.visitor != table.owner:
            raise LoreError("Only the host can do that.")

    def _spare_seat(self, table: Table, number: int) -> Seat:
        seat = _seat(table, number)
        if seat.holder != self.visitor:
            present = set(self.presence.pages().values())
            if not self.may_manage(table, present):
                raise LoreError("Only the host can do that.")
            if seat.holder in present:
                raise LoreError(f"{seat.name} is still here.")
        return seat


def _seat(table: Table, number: int) -> Seat:
    if number not in range(len(table.seats)):
        raise LoreError(f"There is no seat {number} at this table.")
    return table.seats[number]


def _bot_seat(table: Table, bot: str) -> Seat:
    taken = {seat.name.casefold() for seat in table.seats}
    names = (f"Bot {n}" for n in range(1, len(table.seats) + 2))
    return Seat(next(name for name in names if name.casefold() not in taken), bot=bot)


def _set_up(game: str, seats: list[Seat], recipe: Recipe) -> Game:
    options: dict[str, Any] = {k: v for k, v in recipe.options.items() if k != "characters"}
    if any(seat.character for seat in seats):
        options["characters"] = [seat.character for seat in seats]
    return new_game(game, [seat.name for seat in seats], pack=recipe.pack, options=options)
