"""A look back over a finished game, a slice of work at a time. All of it is estimated.

A review is plain data between slices, so each may be done in another thread or process, and one
that nobody wants any more costs nothing.
"""

from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from lore_widgets.bots.advice import advice
from lore_widgets.bots.protocol import Situation
from lore_widgets.bots.reasons import SEED, reason_for
from lore_widgets.bots.search import (
    Trials,
    best_of,
    candidates,
    gain,
    heuristic,
    play_out,
    run_trials,
    shares,
    spend_on_sample,
)
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.bots.work import budget, spend
from lore_widgets.core.asking import question
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move


class Look(NamedTuple):
    """How hard a position is looked at: in this many sampled games, or until the work runs out."""

    samples: int
    work: float
    first: int = 1
    """A decision is looked at in two stages, each with that work. The first has this many games."""


SLICE = 80
"""After this much work, no further position is begun until the next slice."""
CHART = Look(12, 25)
HUNCH, GLANCE, SECOND_LOOK = Look(3, 100), Look(8, 100, first=6), Look(60, 120, first=30)
MOST_MOMENTS, MOST_GLANCES = 200, 400
"""In a game that has more turns or decisions than this, they are taken at even intervals."""
MOST_HUNCHES = 40
SHORTLIST = 10
"""How many decisions get a second look."""
SMALLEST_COST = 0.005
REPLAYED_MOVE_COST = 0.08
_OTHER_RULES = "This game was played under other rules, and cannot be reviewed."


class Moment(NamedTuple):
    number: int
    """How many moves had been made."""
    period: str
    chances: list[float]
    """Each seat's chance of winning, which teammates have alike."""


class Lapse(NamedTuple):
    """A decision at which another move would probably have been better."""

    number: int
    """How many moves had been made before it."""
    played: Move
    better: Move
    reason: str
    cost: float
    """The winning chance given up."""
    error: float
    """The standard error of that cost."""


class Occasion(NamedTuple):
    """What a player needs in order to remember a decision."""

    period: str
    question: str


def check_replayable(game: Game) -> None:
    if not game.can_replay():
        raise LoreError(_OTHER_RULES)


class Replay:
    """A game, gone through again one move at a time."""

    def __init__(self, game: Game) -> None:
        check_replayable(game)
        self.moves, self._opening = game.history, game.at(0)
        self.rewind()

    def rewind(self) -> None:
        self.number, self.past = 0, self._opening.copy()

    @property
    def progress(self) -> float:
        return self.number / len(self.moves) if self.moves else 1

    @property
    def move(self) -> Move:
        """The one that was made next."""
        if not (again := self.past.same_move(self.moves[self.number])):
            raise LoreError(_OTHER_RULES)
        return again

    def step(self) -> None:
        spend(REPLAYED_MOVE_COST)
        self.past.play(self.move)
        self.number += 1


class Review:
    def __init__(self, game: Game) -> None:
        self._replay = Replay(game)

    @property
    def progress(self) -> float:
        """From 0 to 1, at which it is finished."""
        return self._replay.progress

    def go_on(self) -> Self:
        """Do one slice. It ends early at the first finding, which someone is waiting for."""
        found = self._has_findings()
        with budget() as work:
            while self.progress < 1 and work.spent < SLICE and self._has_findings() == found:
                self._step()
        return self

    def finish(self) -> Self:
        while self.progress < 1:
            self._step()
        return self

    def _step(self) -> None:
        raise NotImplementedError

    def _has_findings(self) -> bool:
        raise NotImplementedError


class Chances(Review):
    """How the game stood as each turn began, and at its end."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.moments: list[Moment] = []
        self._turn: int | None = None

    def _has_findings(self) -> bool:
        return bool(self.moments)

    def _step(self) -> None:
        replay, past = self._replay, self._replay.past
        strategy = strategy_for(past.name)
        due = len(self.moments) <= replay.progress * MOST_MOMENTS
        if self._turn != (turn := strategy.turn(past)) and due:
            self._note(self._estimate())
        self._turn = turn
        replay.step()
        if replay.progress == 1:
            self._note(shares(past))

    def _note(self, parts: list[float]) -> None:
        past = self._replay.past
        strategy = strategy_for(past.name)
        chances = [part * strategy.team_size(past, seat) for seat, part in enumerate(parts)]
        self.moments.append(Moment(self._replay.number, strategy.period(past), chances))

    def _estimate(self) -> list[float]:
        past, random = self._replay.past, Random(f"{SEED}/{self._replay.number}")
        strategy, ends = strategy_for(past.name), []
        with budget(CHART.work):
            for _ in range(CHART.samples):
                spend_on_sample(past)
                sample = past.sample(None, random.getrandbits(64))
                ends.append(play_out(sample, strategy, strategy.horizon(past), random))
        # Where playouts are slow there are few, and two lucky ones must not read as a certainty.
        ends.append(strategy.chances(past.sample(None, SEED)))
        return [fmean(seat) for seat in zip(*ends, strict=True)]


class Lapses(Review):
    """A seat's worst decisions, judged by what it knew then and not by how the dice fell.

    It goes through the game in three rounds:

    1. Just to have something to show, it looks for one lapse where the rules of thumb disagree.
    2. It glances at each decision.
    3. It takes a second look at those that seem worst. The worst of many rough figures owes much
       to luck, so that starts afresh. A move that a hint would have advised is cleared.
    """

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game)
        self._seat = seat
        own = [number for number, move in enumerate(self._replay.moves) if move.seat == seat]
        glances = min(len(own), MOST_GLANCES)
        self._to_see = {own[each * len(own) // glances] for each in range(glances)}
        self._suspects: list[Lapse] = []
        self.occasions: dict[int, Occasion] = {}
        """Of each lapse, by its number."""
        self._round, self._hunches = 1, 0

    @property
    def progress(self) -> float:
        if self._round == 3:
            return 1 - 0.25 * len(self._to_see) / SHORTLIST
        return 0.75 * self._replay.progress if self._round == 2 else 0

    def worst(self, most: int = 3) -> list[Lapse]:
        """So far. A lapse is shown only if its cost exceeds its error."""
        return [each for each in self._suspects if each.cost > each.error][:most]

    def _has_findings(self) -> bool:
        return bool(self.worst())

    def _step(self) -> None:
        replay = self._replay
        if replay.progress == 1 or (
            self._round == 1 and (self.worst() or self._hunches == MOST_HUNCHES)
        ):
            self._next_round()
            return
        if replay.number in self._to_see:
            (self._follow_hunch, self._glance, self._look_again)[self._round - 1](replay.move)
        replay.step()

    def _next_round(self) -> None:
        self._replay.rewind()
        self._round += 1
        suspected = {each.number for each in self._suspects}
        self._to_see = suspected if self._round == 3 else self._to_see - suspected

    def _follow_hunch(self, played: Move) -> None:
        situation = Situation(self._replay.past, self._seat, SEED)
        if played in situation.moves and len(situation.moves) > 1:
            spend_on_sample(self._replay.past)
            if (favourite := heuristic(situation)) != played:
                self._hunches += 1
                self._weigh(situation, [played, favourite], HUNCH)
                self._suspects = self.worst()

    def _glance(self, played: Move) -> None:
        situation = Situation(self._replay.past, self._seat, SEED)
        if played in situation.moves and len(situation.moves) > 1:
            self._weigh(situation, [played, *candidates(situation)[1]], GLANCE)

    def _look_again(self, played: Move) -> None:
        lapse = next(each for each in self._suspects if each.number == self._replay.number)
        self._suspects.remove(lapse)
        self._to_see.remove(lapse.number)
        if played != advice(self._replay.past, self._seat):
            situation = Situation(self._replay.past, self._seat, f"{SEED} again")
            self._weigh(situation, [played, lapse.better], SECOND_LOOK)

    def _weigh(self, situation: Situation, moves: list[Move], look: Look) -> None:
        """The first of the moves was played. It is a suspect if another does better.

        There is a second stage only if a rival leads, and only for that one. Where playouts are
        slow, trying them all would leave too few samples to judge by.
        """
        played = moves[0]
        trials: Trials = {move: [] for move in moves}
        if len(trials) == 1:
            return
        with budget(look.work):
            run_trials(situation, trials, look.first)
        if (better := best_of(trials)) == played:
            return
        trials = {played: trials[played], better: trials[better]}
        with budget(look.work):
            run_trials(situation, trials, look.samples - len(trials[played]))
        past, number = self._replay.past, self._replay.number
        strategy = strategy_for(past.name)
        team = strategy.team_size(past, self._seat)
        cost, error = (team * each for each in gain(trials[better], trials[played]))
        if cost >= SMALLEST_COST:
            asked = question(past.state).prompt(past.state)
            self.occasions[number] = Occasion(strategy.period(past), asked)
            reason = reason_for(past, better)
            self._suspects.append(Lapse(number, played, better, reason, cost, error))
            self._suspects = sorted(self._suspects, key=lambda each: -each.cost)[:SHORTLIST]
