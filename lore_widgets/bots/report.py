"""The outcome of many games: who won how often, and how sure that is."""

import math
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from lore_widgets.bots.records import Dealer, GameRecord, replay
from lore_widgets.core.figures import Row
from lore_widgets.core.game import Game

Z = 1.959964
"""Standard deviations to each side of a 95% interval."""


class Record(NamedTuple):
    """A shared win is split between the winners."""

    games: int = 0
    wins: Fraction = Fraction(0)

    @property
    def rate(self) -> float:
        return float(self.wins / self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """The Wilson score interval, which stays sound near 0 and 1 and with few games."""
        games, rate = self.games, self.rate
        centre = games * rate + Z**2 / 2
        reach = Z * math.sqrt(games * rate * (1 - rate) + Z**2 / 4)
        low, high = ((centre + side * reach) / (games + Z**2) for side in (-1, 1))
        return max(0.0, min(low, rate)), min(1.0, max(high, rate))


Records = dict[str, Record]


def credit(records: Records, name: str, more: Record) -> None:
    games, wins = records.get(name, Record())
    records[name] = Record(games + more.games, wins + more.wins)


@dataclass(repr=False)
class Report:
    """Its sums are exact, so the order in which games are added makes no difference."""

    dealer: Dealer
    records: list[GameRecord] = field(default_factory=list)
    by_bot: Records = field(default_factory=dict)
    by_seat: Records = field(default_factory=dict)
    by_character: Records = field(default_factory=dict)
    actions: Counter[str] = field(default_factory=Counter)
    """How often each of the game's actions was taken."""

    @property
    def seed(self) -> int | str:
        return self.dealer.seed

    @property
    def games(self) -> int:
        return len(self.records)

    @property
    def rows(self) -> list[Row]:
        """A flat dict for each game, ready for a DataFrame."""
        return [record.row(self.dealer) for record in self.records]

    def replay(self, number: int) -> Game:
        """The game that has this number in ``rows``."""
        return replay(self.dealer, self.records, number)

    @property
    def wins(self) -> dict[str, float]:
        return {name: _number(record.wins) for name, record in self.by_bot.items()}

    def add(self, other: "Report") -> None:
        self.records += other.records
        self.actions.update(other.actions)
        for title, records in self._tables().items():
            for name, record in other._tables()[title].items():
                credit(records, name, record)
        self.by_character = dict(sorted(self.by_character.items()))

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        tables = {
            f"by_{title.lower()}": {name: _figures(record) for name, record in records.items()}
            for title, records in self._tables().items()
        }
        head = {"games": self.games, "seed": self.seed, "wins": self.wins}
        return head | tables | {"actions": dict(self.actions)}

    def __repr__(self) -> str:
        width = max(len(name) for name in ("Character", *self.by_bot, *self.by_character))
        lines = [f"{self.games:,} {'game' if self.games == 1 else 'games'}, seed {self.seed}"]
        for title, records in self._tables().items():
            if records:
                lines += ["", f"{title:{width}}    Games      Wins    Rate   95% interval"]
                lines += [f"{name:{width}}{_row(record)}" for name, record in records.items()]
        if taken := self.actions.total():
            lines += ["", f"{'Action':{width}}    Taken     Share"]
            lines += [f"{name:{width}}{n:9,}{n / taken:10.1%}" for name, n in self.actions.items()]
        return "\n".join(lines)

    def _tables(self) -> dict[str, Records]:
        return {"Bot": self.by_bot, "Seat": self.by_seat, "Character": self.by_character}


def _number(wins: Fraction) -> float:
    return int(wins) if wins.denominator == 1 else float(wins)


def _figures(record: Record) -> dict[str, Any]:
    return {
        "games": record.games,
        "wins": _number(record.wins),
        "rate": record.rate,
        "interval": list(record.interval),
    }


def _row(record: Record) -> str:
    low, high = record.interval
    interval = f"{100 * low:.1f}-{high:.1%}"
    return f"{record.games:9,}{float(record.wins):10,.1f}{record.rate:8.1%}{interval:>15}"
