"""Advice during a game, and a look back over it afterwards. All of it is estimated."""

from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from lore_widgets.bots.protocol import Situation, decide
from lore_widgets.bots.roster import make_bot
from lore_widgets.bots.search import Trials, best_of, play_out, run_trials, shares
from lore_widgets.bots.strategy import strategy_for
from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

SEED = "coach"
"""Fixed, so that asking again gives the same answer."""
CHART_SAMPLES = 12
GLANCE, SHORTLIST, SECOND_LOOK = 8, 10, 60
"""Every decision is tried in a few sampled games, and those that look worst in many more."""
SMALLEST_COST = 0.005
_OTHER_RULES = "This game was played under other rules, and cannot be reviewed."


class Hint(NamedTuple):
    move: Move
    reason: str


class Moment(NamedTuple):
    number: int
    """How many moves had been made."""
    period: str
    chances: list[float]
    """Each seat's chance of winning."""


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


def hint(game: Game, seat: int) -> Hint:
    """A good move for a seat, from what that seat can see."""
    move = _advice(game, seat)
    return Hint(move, _reason(game, move))


def winning_chances(game: Game) -> list[Moment]:
    """How a finished game stood as each turn began, and at its end."""
    strategy, random = strategy_for(game.name), Random(SEED)
    moments, turn = [], None
    for number, (past, _) in enumerate(replay(game)):
        if turn != (turn := strategy.turn(past)):
            samples = (past.sample(None, random.getrandbits(64)) for _ in range(CHART_SAMPLES))
            ends = [play_out(each, strategy, strategy.horizon(past), random) for each in samples]
            chances = [fmean(seat) for seat in zip(*ends, strict=True)]
            moments.append(Moment(number, strategy.period(past), chances))
    return [*moments, Moment(len(game.history), strategy.period(game), shares(game))]


def costliest(game: Game, seat: int, most: int = 3) -> list[Lapse]:
    """A seat's worst decisions, judged by what it knew then and not by how the dice fell.

    The worst of many rough figures owes much to luck, so the second look starts afresh.
    """
    suspects = []
    for number, (past, played) in enumerate(replay(game)):
        situation = Situation(past, seat, SEED)
        if played in situation.moves and len(situation.moves) > 1:
            trials = _tried(situation, [played, *situation.moves], GLANCE)
            better = best_of(trials)
            if better != played:
                cost = fmean(trials[better]) - fmean(trials[played])
                suspects.append((-cost, number, past.copy(), played, better))
    lapses = [_look_again(*suspect[1:]) for suspect in sorted(suspects)[:SHORTLIST]]
    real = [lapse for lapse in lapses if lapse.cost >= SMALLEST_COST]
    worst = sorted(real, key=lambda lapse: -lapse.cost)[:most]
    return [each._replace(reason=_reason(game.at(each.number), each.better)) for each in worst]


def replay(game: Game) -> Iterator[tuple[Game, Move]]:
    """Each move, with one copy of the game that moves on as the next is asked for."""
    if not game.can_replay():
        raise LoreError(_OTHER_RULES)
    past = game.at(0)
    for played in game.history:
        if not (again := past.same_move(played)):
            raise LoreError(_OTHER_RULES)
        yield past, again
        past.play(again)


def _advice(game: Game, seat: int) -> Move:
    """The search's move. It sees the position with no past, so an undo does not change it."""
    advised = game.same_move(decide(make_bot("search", SEED), game.without_past(), seat))
    assert advised
    return advised


def _tried(situation: Situation, moves: list[Move], samples: int) -> Trials:
    trials: Trials = {move: [] for move in moves}
    run_trials(situation, trials, samples)
    return trials


def _look_again(number: int, past: Game, played: Move, better: Move) -> Lapse:
    situation = Situation(past, played.seat, f"{SEED} again")
    trials = _tried(situation, [played, better], SECOND_LOOK)
    gains = [b - p for p, b in zip(trials[played], trials[better], strict=True)]
    error = stdev(gains) / SECOND_LOOK**0.5
    return Lapse(number, played, better, "", fmean(gains), error)


def _reason(game: Game, move: Move) -> str:
    if len(game.moves(move.seat)) == 1:
        return "It is your only move."
    reason = strategy_for(game.name).explain(game.sample(move.seat, SEED), move, _advice)
    return reason or "It did best when the coach played each move out."
