"""One visitor's access to one stored table: an up-to-date copy, and the moves they may make."""

import time
from collections.abc import Callable

from lore_widgets.core.errors import IllegalMove, LoreError, StaleMove
from lore_widgets.core.game import Game
from lore_widgets.core.passing import pass_automatically
from lore_widgets.store.presence import Presence
from lore_widgets.store.records import TableRecord
from lore_widgets.store.store import Store


class TableClient:
    """Each change is checked against the stored table and written in one transaction."""

    def __init__(self, store: Store, table_id: str, visitor: str) -> None:
        self.store = store
        self.visitor = visitor
        self.presence = Presence(store, table_id, visitor)
        self.table = store.table(table_id)
        self.game: Game | None = None
        self.game = self._game_at(self.table)

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.visitor)

    def refresh(self) -> bool:
        """Read the table again if it has changed in the store. Returns whether it had."""
        if self.store.version(self.table.id) == self.table.version:
            return False
        table = self.store.table(self.table.id)
        self.table, self.game = table, self._game_at(table)
        return True

    def seats_played(self, table: TableRecord) -> list[int]:
        return [
            number
            for number, seat in enumerate(table.seats)
            if not seat.bot and (not table.hosted or seat.holder == self.visitor)
        ]

    def commit(self, change: Callable[[Game], None], *, for_bot: bool = False) -> None:
        """Make one move or one undo on the latest game, if it is this visitor's to make.

        A move names the decision that it answers, so a second try at it is refused as stale.
        That is also why any page may move for a bot: only the first counts.
        """
        with self.store.changing(self.table.id) as table:
            if (game := self._game_at(table)) is None:
                raise IllegalMove("The game has not started.")
            before = game.history
            change(game)
            shorter, longer = sorted((before, game.history), key=len)
            seat = longer[len(shorter)].seat
            if for_bot and seat not in table.bots:
                raise StaleMove("A bot no longer plays that seat.")
            if not for_bot and seat not in self.seats_played(table):
                raise IllegalMove("That seat is not yours to play.")
            pass_automatically(game)
            self._put_game(table, game)
        self.table, self.game = table, game

    def hand_over(self, number: int, bot: str | None) -> None:
        """Give a seat of a pass-and-play game to a bot, or with None to a person."""
        with self.store.changing(self.table.id) as table:
            table.seat(number).bot, table.handed_over = bot, True
            self._make_passes_due(table)
        self.refresh()

    def set_passing(self, number: int, on: bool) -> None:
        with self.store.changing(self.table.id) as table:
            if number not in self.seats_played(table):
                raise IllegalMove("That seat is not yours to play.")
            table.seats[number].passes = on
            self._make_passes_due(table)
        self.refresh()

    def save(self) -> bytes:
        """The game as a file, which holds every hand and the order of every deck."""
        self.refresh()
        if self.game is None or (self.table.hosted and not self.game.result):
            raise LoreError("A hosted game can be downloaded only once it is over.")
        return self.game.to_bytes()

    def _make_passes_due(self, table: TableRecord) -> None:
        """After a change of seats, which may leave the game waiting for an automatic pass."""
        if (game := self._game_at(table)) and pass_automatically(game):
            self._put_game(table, game)

    def _put_game(self, table: TableRecord, game: Game) -> None:
        self.store.put_game(table, game)
        table.waiting_since = time.time()

    def _game_at(self, table: TableRecord) -> Game | None:
        """A copy to change. Its seating is the table's, whatever the stored save says."""
        if not table.saves:
            return None
        # A record that was mended from a backup counts its saves again from there.
        unchanged = (table.saves, table.moves) == (self.table.saves, self.table.moves)
        known = self.game if unchanged else None
        game = known.copy() if known else self.store.game(table)
        game.seating = table.seating
        return game
