"""Every bot against every other, from both seats of the same deals."""

import math
import queue
import sys
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from lore_widgets.bots import running
from lore_widgets.bots.records import Dealer
from lore_widgets.bots.tournaments.entrants import Entrant, Entry, pack_up
from lore_widgets.bots.tournaments.referee import Fixture, Outcome, Referee
from lore_widgets.bots.tournaments.result import TournamentResult
from lore_widgets.bots.tournaments.worker import Fault
from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.numbers import plain
from lore_widgets.games import DEFAULT_GAME
from lore_widgets.packs.sources import PackSource

MOVE_SECONDS = 5.0
LONGEST_LIMIT = 86_400
SMALLEST_BATCH = 10
"""An executor starts a worker for each batch, which takes as long as several games."""


def tournament(
    bots: Mapping[str, Entry],
    games: int = 100,
    *,
    game: str = DEFAULT_GAME,
    seed: int | str | None = None,
    move_seconds: float | None = MOVE_SECONDS,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: running.Progress | bool = True,
) -> TournamentResult:
    """Play ``games`` games between each pair of named bots, on every core or by the executor.

    A bot is a built-in name, a function, or the ``Path`` of a file that defines ``bot``. One that
    raises, returns no legal move, exits or takes over ``move_seconds`` forfeits that game. One that
    cannot be loaded is left out. This is no sandbox: a bot can do whatever you can.

    ``progress`` turns the bar on or off, or is called with the number of games finished.
    """
    if sys.platform == "emscripten":
        raise LoreError("A tournament needs processes, which a browser lacks. Use simulate.")
    games, limit = running.checked_count(games, "games"), _checked_limit(move_seconds)
    workers = running.cores() if workers is None else running.checked_count(workers, "workers")
    dealer = Dealer.checked(game, 2, seed, pack, options)
    executor = running.checked_executor(executor)
    with closing(Referee(dealer, limit)) as referee, ExitStack() as stack:
        entrants, left_out = _admit(_checked_names(bots), referee)
        fixtures = list(_fixtures(entrants, games))
        if executor:
            referee.close()
            played = _play_elsewhere(fixtures, dealer, limit, executor)
        else:
            others = [Referee(dealer, limit) for _ in range(min(workers, len(fixtures)) - 1)]
            played = _play_here(fixtures, [referee, *others])
        tell = stack.enter_context(running.reporting(progress, len(fixtures)))
        outcomes: list[Outcome] = []
        try:
            for outcome in stack.enter_context(closing(played)):
                outcomes.append(outcome)
                tell(len(outcomes))
        except KeyboardInterrupt:
            raise running.Stopped(len(outcomes), len(fixtures)) from None
    return TournamentResult(dealer, outcomes, left_out)


def _checked_limit(seconds: float | None) -> float | None:
    seconds = plain(seconds)
    if seconds is None or seconds == math.inf:
        return None
    if type(seconds) not in (int, float) or not seconds > 0:
        raise SetupError(f"The seconds for a move must be a number above 0, not {seconds!r:.30}.")
    return min(seconds, LONGEST_LIMIT)


def _checked_names(bots: Mapping[str, Entry]) -> Mapping[str, Entry]:
    if not isinstance(bots, Mapping):
        raise SetupError('Give the bots by name, such as {"mine": my_bot, "theirs": "random"}.')
    for name in bots:
        if not isinstance(name, str) or not name.strip():
            raise SetupError(f"A bot's name must be some text, not {name!r:.40}.")
    return bots


def _admit(
    bots: Mapping[str, Entry], referee: Referee
) -> tuple[dict[str, Entrant], dict[str, Fault]]:
    """The bots that load, and what is wrong with the others."""
    entrants, left_out = {}, {}
    for name in sorted(bots):
        try:
            entrant = pack_up(bots[name])
        except SetupError:
            raise
        except LoreError as error:
            left_out[name] = Fault(str(error))
            continue
        if fault := referee.try_loading(entrant):
            left_out[name] = fault
        else:
            entrants[name] = entrant
    if len(entrants) < 2:
        faults = [f"\n\n{name} does not load. {fault}" for name, fault in left_out.items()]
        raise SetupError(
            f"A tournament needs 2 bots or more, not {len(entrants)}.{''.join(faults)}"
        )
    return entrants, left_out


def _fixtures(entrants: dict[str, Entrant], games: int) -> Iterator[Fixture]:
    """A pair plays each deal twice running. Pairs take turns at who sits first in an odd game."""
    for pairing, pair in enumerate(combinations(entrants, 2)):
        for count in range(games):
            names = pair[::-1] if (pairing + count) % 2 else pair
            seated = tuple(entrants[name] for name in names)
            yield Fixture(pairing * games + count, count // 2, names, seated)


def _play_here(fixtures: list[Fixture], referees: list[Referee]) -> Generator[Outcome, None, None]:
    """A thread for each referee is enough, since the thinking is done in their workers."""
    from concurrent.futures import ThreadPoolExecutor

    idle: queue.SimpleQueue[Referee] = queue.SimpleQueue()
    for referee in referees:
        idle.put(referee)

    def play(fixture: Fixture) -> Outcome:
        referee = idle.get()
        try:
            return referee.play(fixture)
        finally:
            idle.put(referee)

    with ThreadPoolExecutor(len(referees)) as threads:
        try:
            yield from running.share_out(play, fixtures, threads)
        finally:
            for referee in referees:
                referee.close()


def _play_elsewhere(
    fixtures: list[Fixture], dealer: Dealer, limit: float | None, executor: Executor
) -> Generator[Outcome, None, None]:
    batches = running.batches(len(fixtures), SMALLEST_BATCH)
    parts = [Batch(dealer, limit, fixtures[batch.start : batch.stop]) for batch in batches]
    for outcomes in running.share_out(Batch.play, parts, executor):
        yield from outcomes


@dataclass(frozen=True)
class Batch:
    """Some games for an executor, which referees them where they land."""

    dealer: Dealer
    limit: float | None
    fixtures: list[Fixture]

    def play(self) -> list[Outcome]:
        with closing(Referee(self.dealer, self.limit)) as referee:
            return [referee.play(fixture) for fixture in self.fixtures]
