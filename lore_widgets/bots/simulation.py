"""Bots playing each other, many times over."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lore_widgets.bots.protocol import Bot, decide
from lore_widgets.bots.records import Dealer, GameRecord, seat_names
from lore_widgets.bots.report import Record, Report, credit
from lore_widgets.bots.roster import make_bot, name_of
from lore_widgets.bots.running import (
    LONGEST_GAME,
    Progress,
    Stopped,
    batches,
    checked_count,
    checked_executor,
    reporting,
    share_out,
)
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.games import DEFAULT_GAME
from lore_widgets.packs.sources import PackSource


def simulate(
    bots: Sequence[str | Bot],
    games: int = 100,
    *,
    game: str = DEFAULT_GAME,
    seed: int | str | None = None,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
    progress: Progress | bool | None = None,
) -> Report:
    """Play games between bots, given by name or as functions, moving them round a seat each game.

    The games are played here, or else by the executor; a seed gives the same report either way.
    ``progress`` turns a bar on, or is called from time to time with the number of games finished.
    """
    bots = plain(bots)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise SetupError('Give the bots as a list, such as ["heuristic", "random"].')
    games, named = checked_count(games, "games"), _named(bots)
    match = Match(Dealer.checked(game, len(named), seed, pack, options), named)
    report = Report(match.dealer)
    try:
        with reporting(progress, games) as tell:
            for part in share_out(match.play, batches(games), checked_executor(executor)):
                report.add(part)
                tell(report.games)
    except KeyboardInterrupt:
        raise Stopped(report.games, games) from None
    report.records.sort(key=lambda record: record.number)
    return report


@dataclass(frozen=True)
class Match:
    """All that a worker needs. Each game depends only on this and on its number."""

    dealer: Dealer
    bots: dict[str, Bot]

    def play(self, numbers: range) -> Report:
        dealer, names = self.dealer, list(self.bots)
        actions = strategy_for(dealer.game).actions()
        report = Report(dealer, by_bot=dict.fromkeys(names, Record()))
        for number in numbers:
            game = dealer.deal(number, seat_names(len(names)))
            seated = [names[(seat + number) % len(names)] for seat in range(len(names))]
            bots = [make_bot(self.bots[name], f"bots {dealer.seed_of(number)}") for name in seated]
            picks: list[int] = []
            winners = play_to_end(game, bots, picks)
            kept = GameRecord.of(game, number, number, seated, picks)
            report.records.append(kept)
            for seat, player in enumerate(game.players):
                record = Record(1, Fraction(player in winners, len(winners) or 1))
                credit(report.by_bot, seated[seat], record)
                credit(report.by_seat, player, record)
                if kept.characters:
                    credit(report.by_character, kept.characters[seat], record)
            verbs = Counter(move.verb for move in game.history)
            report.actions.update({action: verbs[action] for action in actions})
        return report


def play_to_end(game: Game, bots: Sequence[Bot], picks: list[int] | None = None) -> list[str]:
    """Have a bot make the moves of each seat. Gives the winners.

    The place of each move among those on offer is added to ``picks``.
    """
    for _ in range(LONGEST_GAME):
        if game.result:
            return game.result.winners
        seat = game.waiting[0]
        move = decide(bots[seat], game, seat)
        if picks is not None:
            picks.append(game.moves().index(move))
        game.play(move)
    raise LoreError(f"A game is not over after {LONGEST_GAME:,} moves. A bot is going in circles.")


def _named(bots: Sequence[str | Bot]) -> dict[str, Bot]:
    named: dict[str, Bot] = {}
    for bot in map(make_bot, bots):
        name, copies = name_of(bot), 1
        while name in named:
            copies += 1
            name = f"{name_of(bot)}#{copies}"
        named[name] = bot
    return named
