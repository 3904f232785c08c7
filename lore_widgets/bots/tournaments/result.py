"""A finished tournament, as rows of data."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from lore_widgets.bots.records import Dealer, GameRecord, replay
from lore_widgets.bots.report import Record
from lore_widgets.bots.tournaments import display
from lore_widgets.bots.tournaments.ratings import rate
from lore_widgets.bots.tournaments.referee import Outcome
from lore_widgets.bots.tournaments.worker import Fault
from lore_widgets.core.figures import Row
from lore_widgets.core.game import Game


class TournamentResult:
    """Each of its four tables is a list of flat dicts, ready for a DataFrame."""

    def __init__(
        self, dealer: Dealer, outcomes: Iterable[Outcome], left_out: Mapping[str, Fault]
    ) -> None:
        outcomes = sorted(outcomes, key=lambda outcome: outcome.record.number)
        self._dealer, self._records = dealer, [outcome.record for outcome in outcomes]
        self.game, self.seed = dealer.game, dealer.seed
        self.games: list[Row] = [_game_row(dealer, outcome) for outcome in outcomes]
        self.forfeits: list[Row] = [
            {"game": each.record.number, "name": _at_fault(each), **each.fault._asdict()}
            for each in outcomes
            if each.fault
        ]
        """``replay`` of one's ``game`` gives the position that the bot failed in."""
        self.left_out: list[Row] = [
            {"name": name, **fault._asdict()} for name, fault in left_out.items()
        ]
        """The bots that could not be loaded."""
        self.standings = _standings(self._records, Counter(map(_at_fault, outcomes)))
        """Best first: by win rate, and then by rating."""

    def replay(self, number: int) -> Game:
        """The game that has this number in ``games``, up to its end or its forfeit."""
        return replay(self._dealer, self._records, number)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        names = "game", "seed", "standings", "left_out", "forfeits", "games"
        return {name: getattr(self, name) for name in names}

    def __repr__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)


def _at_fault(outcome: Outcome) -> str:
    return outcome.record.bots[outcome.record.won.index(False)] if outcome.fault else ""


def _game_row(dealer: Dealer, outcome: Outcome) -> Row:
    reason = outcome.fault.reason if outcome.fault else ""
    return outcome.record.row(dealer) | {"forfeit": _at_fault(outcome), "reason": reason}


def _standings(records: list[GameRecord], forfeits: Counter[str]) -> list[Row]:
    """A game that both bots win, or neither, is a draw, and counts a half in the win rate."""
    tally: Counter[tuple[str, str]] = Counter()
    for record in records:
        for name, won in zip(record.bots, record.won, strict=True):
            tally[name, "draws" if sum(record.won) != 1 else "wins" if won else "losses"] += 1
    rows: list[Row] = []
    for name, rating in rate(records).items():
        counts = {kind: tally[name, kind] for kind in ("wins", "draws", "losses")}
        total = Record(sum(counts.values()), counts["wins"] + Fraction(counts["draws"], 2))
        rows.append(
            {
                "name": name,
                "games": total.games,
                **counts,
                "forfeits": forfeits[name],
                "win_rate": total.rate,
                "win_rate_low": total.interval[0],
                "win_rate_high": total.interval[1],
                "rating": round(rating.mean, 3),
                "uncertainty": round(rating.deviation, 3),
            }
        )
    rows.sort(key=lambda row: (row["win_rate"], row["rating"]), reverse=True)
    rates = [row["win_rate"] for row in rows]
    return [{"rank": rates.index(row["win_rate"]) + 1} | row for row in rows]
