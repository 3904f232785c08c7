"""A visitor's games: starting, listing, uploading, downloading and deleting them."""

import logging
import math
import time
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, TypedDict

from msgspec import Meta

from lore_widgets.app.visitor import Visitor
from lore_widgets.bots import make_bot
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.passing import pass_automatically
from lore_widgets.core.words import listed
from lore_widgets.games import game_from_bytes, rules_of
from lore_widgets.services.pack_files import NamedFile
from lore_widgets.services.service import Service, request
from lore_widgets.services.setup import Plan
from lore_widgets.store.client import TableClient
from lore_widgets.store.damage import DamagedGame
from lore_widgets.store.expiry import kept_until
from lore_widgets.store.hosting import open_table
from lore_widgets.store.records import GameSettings, SeatRecord, TableRecord

MOST_LISTED = 100_000

log = logging.getLogger("lore_widgets")


class ListedGame(TypedDict):
    id: str
    title: str
    code: str | None
    """None for a pass-and-play game."""
    players: list[str]
    status: str
    damaged: bool
    touched: float
    overdue: bool
    """Whether it has been left for so long that it will be deleted."""
    may_download: bool
    may_delete: bool


class Career(TypedDict):
    name: str
    plays: int
    wins: int


class PastGames(TypedDict):
    careers: list[Career]
    games: list[ListedGame]


class Library(Service):
    name = "library"

    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self._visitor = visitor

    @request
    def games(self, most: Annotated[int, Meta(ge=1, le=MOST_LISTED)] = 100) -> list[ListedGame]:
        return [self._listed(table, sound) for table, sound in self._checked(self._tables(most))]

    @request
    def history(self, game: str) -> PastGames:
        """The finished games of one kind, and how each player has fared in those that are sound."""
        name = rules_of(game).name
        checked = self._checked(
            table
            for table in self._tables(MOST_LISTED)
            if (table.game == name and table.outcome) or not table.game  # Damaged: it may be one.
        )
        tables = [table for table, sound in checked if sound]
        plays = Counter(seat.name for table in tables for seat in table.seats)
        wins = Counter(winner for table in tables for winner in self._visitor.store.winners(table))
        ranked = sorted(plays, key=lambda player: (-wins[player], plays[player], player))
        return {
            "careers": [
                {"name": each, "plays": plays[each], "wins": wins[each]} for each in ranked
            ],
            "games": [self._listed(table, sound) for table, sound in checked],
        }

    @request
    def begin(self, plan: Plan) -> str:
        """Start a pass-and-play game, and give its id."""
        game = plan.start()
        game.seating.bots = plan.bots
        return self._keep(game)

    @request
    def host(self, plan: Plan) -> str | None:
        """Open a table for friends to sit at, and give its code."""
        visitor = self._visitor
        visitor.count_new_table()
        settings = GameSettings(plan.options, plan.pack)
        table = open_table(visitor.store, visitor.fingerprint, plan.game, settings)
        log.info("Table %.8s opened", table.id)
        return table.code

    @request
    def upload(self, data: bytes) -> str:
        return self._keep(game_from_bytes(data))

    @request
    def download(self, table: str) -> NamedFile:
        visitor = self._visitor
        found = visitor.table(table)
        name = f"{found.game}-{time.strftime('%Y-%m-%d', time.localtime(found.touched))}.json"
        return NamedFile(name, TableClient(visitor.store, found.id, visitor.fingerprint).save())

    @request
    def delete(self, table: str) -> None:
        try:
            found = self._visitor.table(table)
        except DamagedGame as damaged:
            found = damaged.table
        if not self._visitor.owns(found):
            raise LoreError("Only the host can delete a table.")
        self._visitor.store.delete(table)
        log.info("Table %.8s deleted", table)

    def _tables(self, most: int) -> list[TableRecord]:
        visitor = self._visitor
        return visitor.store.tables_of(
            visitor.fingerprint, most, every_local=not visitor.site.shared
        )

    def _checked(self, tables: Iterable[TableRecord]) -> list[tuple[TableRecord, bool]]:
        """Each table, and whether it is sound."""
        return [(table, self._visitor.store.is_sound(table)) for table in tables]

    def _listed(self, table: TableRecord, sound: bool) -> ListedGame:
        return {
            "id": table.id,
            "title": table.game and rules_of(table.game).title,
            "code": table.code,
            "players": [seat.name for seat in table.seats],
            "status": _status(table) if sound else str(DamagedGame(table)),
            "damaged": not sound,
            "touched": table.touched,
            "overdue": sound and (kept_until(table) or math.inf) < time.time(),
            "may_download": sound and (not table.hosted or table.outcome is not None),
            "may_delete": self._visitor.owns(table),
        }

    def _keep(self, game: Game) -> str:
        visitor, seating = self._visitor, game.seating
        for seat, bot in seating.bots.items():
            game.moves(seat)  # Each raises if there is no such thing.
            make_bot(bot)
        pass_automatically(game)
        visitor.count_new_table()
        seats = [
            SeatRecord(name, bot=seating.bots.get(seat), passes=seat in seating.passing)
            for seat, name in enumerate(game.players)
        ]
        lasting = not visitor.site.shared
        table = TableRecord(game=game.name, owner=visitor.fingerprint, seats=seats, lasting=lasting)
        table.handed_over = seating.handed_over
        visitor.store.add(table, game)
        log.info("Table %.8s begun: pass and play for %d", table.id, len(seats))
        return table.id


def _status(table: TableRecord) -> str:
    if not table.saves:
        return "Waiting for players"
    waiting = listed(table.seats[seat].name for seat in table.waiting)
    return table.outcome or f"Move {table.moves + 1}: {waiting} to play"
