"""One visitor's access to one stored table: an up-to-date copy, and the moves they may make."""

import time
from collections.abc import Callable

from lore_widgets.core.errors import IllegalMove, LoreError, StaleMove
from lore_widgets.core.game import Game
from lore_widgets.core.passing import pass_automatically
from lore_widgets.store import changes
from lore_widgets.store.changes import Steps
from lore_widgets.store.presence import Presence
from lore_widgets.store.records import TableRecord
from lore_widgets.store.store import Store


class _Overtaken(Exception):
    """Someone else changed the table first."""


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
        if self.store.is_latest(self.table):
            return False
        self._take(self.store.table(self.table.id))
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

        An undo can take a while, so the change is made before the store is locked. It is made
        again if the table has changed by then, which means that someone else has got on.
        """
        self._take(self.store.table(self.table.id))
        while True:
            game, steps = self._changed(change, for_bot)
            try:
                with self.store.changing(self.table.id) as table:
                    if table != self.table:
                        raise _Overtaken
                    self._put_game(table, game, steps)
                    if not for_bot:  # Whoever asked for this seat sees that it is being played.
                        table.requests = [ask for ask in table.requests if ask.seat != self.seat]
            except _Overtaken:
                self._take(table)
            else:
                self.table, self.game = table, game
                return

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

    def _take(self, table: TableRecord) -> None:
        """Hold this record and its game from now on. Never call it with the store locked."""
        if table == self.table:
            return
        if self.game and changes.catch_up(self.game, self.table, table):
            self.game.seating = table.seating
        else:
            self.game = self._game_at(table)
        self.table = table

    def _changed(self, change: Callable[[Game], None], for_bot: bool) -> tuple[Game, Steps]:
        """A copy of the game after the change, and after the automatic passes that follow it."""
        if self.game is None:
            raise IllegalMove("The game has not started.")
        game = self.game.copy()
        with changes.recording(game) as steps:
            change(game)
            seat = (steps[0] or self.game.history[game.move_count]).seat  # Made, or undone.
            if for_bot and seat not in self.table.bots:
                raise StaleMove("A bot no longer plays that seat.")
            if not for_bot and seat not in self.seats_played(self.table):
                raise IllegalMove("That seat is not yours to play.")
            pass_automatically(game)
        return game, steps

    def _make_passes_due(self, table: TableRecord) -> None:
        """After a change of seats, which may leave the game waiting for an automatic pass."""
        if game := self._game_at(table):
            with changes.recording(game) as steps:
                pass_automatically(game)
            if steps:
                self._put_game(table, game, steps)

    def _put_game(self, table: TableRecord, game: Game, steps: Steps | None = None) -> None:
        self.store.put_game(table, game, steps)
        table.waiting_since = time.time()

    def _game_at(self, table: TableRecord) -> Game | None:
        """A copy to change. Its seating is the table's, whatever the stored save says."""
        if not table.saves:
            return None
        # A record that was mended from a backup counts its saves again from there.
        unchanged = all(
            getattr(table, name) == getattr(self.table, name)
            for name in ("saves", "moves", "save_checksum")
        )
        known = self.game if unchanged else None
        game = known.copy() if known else self.store.game(table)
        game.seating = table.seating
        return game
