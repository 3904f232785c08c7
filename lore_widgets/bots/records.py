"""What is kept of each game in a long run: enough for a row of data, and for a replay."""

import secrets
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from lore_widgets.bots.strategy import strategy_for
from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.figures import Row
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.core.rules import Pack, Tables
from lore_widgets.games import new_game, rules_of
from lore_widgets.packs.sources import PackSource, open_pack


@dataclass(frozen=True)
class Dealer:
    """Sets up the games of one run. A deal depends only on this and on its number."""

    game: str
    seed: int | str
    tables: Tables | None
    options: Mapping[str, Any] | None

    @classmethod
    def checked(
        cls,
        game: str,
        seats: int,
        seed: int | str | None,
        pack: PackSource | None,
        options: Mapping[str, Any] | None,
    ) -> Self:
        """Deals once, so that a mistake in the setup is reported here and not by a worker."""
        seed = secrets.randbelow(10**9) if seed is None else plain(seed)
        if not isinstance(seed, int | str):
            raise SetupError(f"The seed must be a whole number or text, not {seed!r:.40}.")
        tables = None if pack is None else open_pack(rules_of(game), pack).tables
        dealer = cls(game, seed, tables, plain(options))
        dealer.deal(0, seat_names(seats))
        return dealer

    def deal(self, number: int, players: Sequence[str]) -> Game:
        seed = self.seed_of(number)
        return new_game(self.game, players, seed=seed, pack=self._pack, options=self.options)

    def seed_of(self, deal: int) -> str:
        return f"{self.seed}/{deal}"

    @cached_property
    def _pack(self) -> Pack | None:
        return None if self.tables is None else open_pack(rules_of(self.game), self.tables)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker is sent the pack's tables, and opens them itself."""
        return Dealer, (self.game, self.seed, self.tables, self.options)


@dataclass(frozen=True, slots=True)
class GameRecord:
    """One finished game. Each tuple has an item for each seat."""

    number: int
    deal: int
    bots: tuple[str, ...]
    players: tuple[str, ...]
    characters: tuple[str, ...]
    scores: tuple[float, ...]
    won: tuple[bool, ...]
    picks: "array[int]"
    """The place of each move among those that were on offer."""

    @classmethod
    def of(
        cls, game: Game, number: int, deal: int, bots: Sequence[str], picks: Sequence[int]
    ) -> Self:
        winners = game.result.winners if game.result else ()
        return cls(
            number,
            deal,
            tuple(bots),
            game.players,
            tuple(strategy_for(game.name).characters(game)),
            tuple(float(game.rules.figures.score(game.state, seat)) for seat in range(len(bots))),
            tuple(player in winners for player in game.players),
            array("H", picks),
        )

    def row(self, dealer: Dealer) -> Row:
        winners = [bot for bot, won in zip(self.bots, self.won, strict=True) if won]
        row: Row = {
            "game": self.number,
            "seed": dealer.seed_of(self.deal),
            "winner": winners[0] if len(winners) == 1 else "",
            "moves": len(self.picks),
        }
        by_seat: dict[str, Sequence[str | float]] = {
            "bot": self.bots,
            "character": self.characters,
            "score": self.scores,
            "won": self.won,
        }
        for name, values in by_seat.items():
            row |= {f"{name}_{seat}": value for seat, value in enumerate(values)}
        return row


def replay(dealer: Dealer, records: Sequence[GameRecord], number: int) -> Game:
    """Play a game's recorded moves again. No bot is asked."""
    number = plain(number)
    if type(number) is not int or not 0 <= number < len(records):
        raise LoreError(f"There is no game {number!r:.30}: they run from 0 to {len(records) - 1}.")
    record = records[number]
    game = dealer.deal(record.deal, record.players)
    for pick in record.picks:
        game.play(game.moves()[pick])
    return game


def seat_names(seats: int) -> list[str]:
    return [str(seat + 1) for seat in range(seats)]
