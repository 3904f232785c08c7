"""Bots playing each other, many times over."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lore_widgets.bots.protocol import Bot, decide
from lore_widgets.bots.report import Record, Report, credit
from lore_widgets.bots.roster import make_bot, name_of
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.core.rules import Pack, Tables
from lore_widgets.games import DEFAULT_GAME, new_game, rules_of
from lore_widgets.packs.sources import PackSource, open_pack

BATCHES = 200
"""Enough to keep many workers busy and a progress bar moving."""
LARGEST_BATCH = 100
LONGEST_GAME = 20_000


class Stopped(KeyboardInterrupt):
    """Ctrl-C in a simulation. A notebook shows its message, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def simulate(
    bots: Sequence[str | Bot],
    games: int = 100,
    *,
    game: str = DEFAULT_GAME,
    seed: int | str | None = None,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play games between bots, given by name or as functions, moving them round a seat each game.

    The games are played here, or else by the executor; a seed gives the same report either way.
    ``progress`` is called from time to time with the number of games finished.
    """
    bots, games, seed, options = plain((bots, games, seed, options))
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise SetupError('Give the bots as a list, such as ["heuristic", "random"].')
    if type(games) is not int or games < 1:
        raise SetupError(f"The number of games must be 1 or more, not {games!r:.30}.")
    if not isinstance(seed, int | str | None):
        raise SetupError(f"The seed must be a whole number or text, not {seed!r:.40}.")
    tables = None if pack is None else open_pack(rules_of(game), pack).tables
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(game, _named(bots), seed, tables, options)
    match.deal(0, match.open_pack())  # A mistake in the setup is reported here, not by a worker.

    size = max(1, min(games // BATCHES, LARGEST_BATCH))
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    report = Report(seed)
    try:
        for part in _share_out(match, batches, executor):
            report.add(part)
            if progress:
                progress(report.games)
    except KeyboardInterrupt:
        raise Stopped(f"Stopped after {report.games:,} of {games:,} games.") from None
    return report


@dataclass(frozen=True)
class Match:
    """All that a worker needs. Each game depends only on this and on its number."""

    game: str
    bots: dict[str, Bot]
    seed: int | str
    tables: Tables | None
    options: Mapping[str, Any] | None

    def open_pack(self) -> Pack | None:
        return None if self.tables is None else open_pack(rules_of(self.game), self.tables)

    def deal(self, number: int, pack: Pack | None) -> Game:
        seats = [str(seat + 1) for seat in range(len(self.bots))]
        seed = f"{self.seed}/{number}"
        return new_game(self.game, seats, seed=seed, pack=pack, options=self.options)

    def play(self, numbers: range) -> Report:
        pack, strategy, names = self.open_pack(), strategy_for(self.game), list(self.bots)
        report = Report(self.seed, len(numbers), by_bot=dict.fromkeys(names, Record()))
        for number in numbers:
            game = self.deal(number, pack)
            seated = [names[(seat + number) % len(names)] for seat in range(len(names))]
            bots = [make_bot(self.bots[name], f"bots {self.seed}/{number}") for name in seated]
            winners = play_to_end(game, bots)
            characters = strategy.characters(game)
            for seat, player in enumerate(game.players):
                record = Record(1, Fraction(player in winners, len(winners) or 1))
                credit(report.by_bot, seated[seat], record)
                credit(report.by_seat, player, record)
                if characters:
                    credit(report.by_character, characters[seat], record)
            verbs = Counter(move.verb for move in game.history)
            report.actions.update({action: verbs[action] for action in strategy.actions()})
        return report


def play_to_end(game: Game, bots: Sequence[Bot]) -> list[str]:
    """Have a bot make the moves of each seat. Gives the winners."""
    for _ in range(LONGEST_GAME):
        if game.result:
            return game.result.winners
        seat = game.waiting[0]
        game.play(decide(bots[seat], game, seat))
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


def _share_out(match: Match, batches: list[range], executor: Executor | None) -> Iterator[Report]:
    if executor is None:
        yield from map(match.play, batches)
        return
    futures = [executor.submit(match.play, batch) for batch in batches]
    try:
        for future in as_completed(futures):
            yield future.result()
    finally:
        for future in futures:
            future.cancel()
