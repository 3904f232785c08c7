"""Information-set Monte Carlo: try each move in many games that fit the view, and play them out."""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from lore_widgets.bots.protocol import Situation, playable
from lore_widgets.bots.strategy import Strategy, strategy_for
from lore_widgets.bots.work import budget, spend
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

ITERATIONS = 220
"""The units of work in one decision."""
LONGEST_PLAYOUT = 2_000
SAMPLE_COST, MOVE_COST, LOG_LINE_COST = 0.25, 0.04, 0.00001
"""The work of dealing a sampled game, of playing a move in one, and of copying its log."""
WHOLE_GAME_COST = 2
"""A playout with no horizon counts as this however long it is, or there might be none at all."""
DROP_STANDARD_ERRORS = 2.5
"""A move that is this many standard errors behind is dropped."""
NEGLIGIBLE_GAIN = 0.004
"""So is one that cannot well be better than the leader by this much winning chance."""
DRAWS_A_TURN = 1_000

Trials = dict[Move, list[float]]
"""Each move's winning chance in one sampled game after another."""


class Gain(NamedTuple):
    """The winning chance that one move has over another, and the standard error of that."""

    mean: float
    error: float


def search(situation: Situation, iterations: int = ITERATIONS, *, finalists: int = 1) -> Move:
    """Race the moves until that much work is done, or just one is left.

    A move is dropped once it is clearly behind, unless that would leave fewer than ``finalists``.
    The strategy's own choice stands unless another beats it by the margin that the strategy sets.
    """
    moves = situation.moves
    if len(moves) == 1:
        return moves[0]
    with budget() as choosing:
        strategy, moves = candidates(situation)
    favourite = moves[0]
    trials: Trials = {move: [] for move in moves}
    with budget(iterations - choosing.spent):
        while len(trials) > 1:
            run_trials(situation, trials, 1)
            if len(next(iter(trials.values()))) >= strategy.fewest_samples:
                behind = _clearly_behind(trials, strategy.smallest_gain)
                for move in behind[: len(trials) - finalists]:
                    del trials[move]
    best = best_of(trials)
    if favourite not in trials or not strategy.caution:
        return best
    mean, error = gain(trials[best], trials[favourite])
    return best if mean > strategy.smallest_gain + strategy.caution * error else favourite


def candidates(situation: Situation) -> tuple[Strategy, list[Move]]:
    """The game's strategy, and the moves that it thinks worth trying. Its own choice is first."""
    game, moves = situation.sample(), situation.moves
    spend_on_sample(game)
    strategy = strategy_for(game.name)
    favourite = strategy.choose(game, moves, situation.random)
    return strategy, list(dict.fromkeys([favourite, *strategy.shortlist(game, moves)]))


def heuristic(situation: Situation) -> Move:
    """What the game's strategy chooses without looking ahead: at random, if it has none."""
    if len(situation.moves) == 1:
        return situation.moves[0]
    game = situation.sample()
    return strategy_for(game.name).choose(game, situation.moves, situation.random)


def best_of(trials: Trials) -> Move:
    return max(trials, key=lambda move: math.fsum(trials[move]))


def gain(outcomes: list[float], others: list[float]) -> Gain:
    """From two moves' outcomes in the same sampled games. Fewer than three of those say nothing."""
    gains = [one - other for one, other in zip(outcomes, others, strict=True)]
    if (count := len(gains)) < 3:
        return Gain(0, math.inf)
    mean = fmean(gains)
    return Gain(mean, math.dist(gains, [mean] * count) / math.sqrt(count * (count - 1)))


def run_trials(situation: Situation, trials: Trials, samples: int) -> None:
    """All the moves meet the same cards and dice, so that luck largely cancels between them.

    If the budget runs out, the sample that was under way is left out for all of them.
    """
    for _ in range(samples):
        sample = situation.sample()
        spend_on_sample(sample)
        strategy = strategy_for(sample.name)
        horizon, luck = strategy.horizon(sample), situation.random.getrandbits(32)
        outcomes = []
        for move in trials:
            spend(2 * MOVE_COST + LOG_LINE_COST * len(sample.state.log))
            game = sample.copy()
            game.play(move)
            outcomes.append(play_out(game, strategy, horizon, Random(luck))[situation.seat])
        for earlier, outcome in zip(trials.values(), outcomes, strict=True):
            earlier.append(outcome)


def spend_on_sample(game: Game) -> None:
    spend(SAMPLE_COST + 6 * LOG_LINE_COST * len(game.state.log))


def play_out(
    game: Game, strategy: Strategy, horizon: int | None, random: Random
) -> Sequence[float]:
    """Play a sampled game on to its end or the horizon, and give each seat's chance there."""
    if horizon is None:
        spend(WHOLE_GAME_COST)
    turn = strategy.turn(game)
    for _ in range(LONGEST_PLAYOUT):
        if game.result:
            return shares(game)
        if horizon is not None:
            if turn != (turn := strategy.turn(game)):
                # So a turn has the same dice in each playout, whatever was rolled before it.
                game.state.chance.draws = DRAWS_A_TURN * turn
            if turn >= horizon:
                break
            spend(MOVE_COST)
        moves = playable(game)
        game.play(moves[0] if len(moves) == 1 else strategy.choose(game, moves, random))
    return strategy.chances(game)


def shares(game: Game) -> list[float]:
    """Each seat's part in the win of a finished game."""
    winners = game.result.winners if game.result else []
    return [1 / len(winners) if name in winners else 0.0 for name in game.players]


def _clearly_behind(trials: Trials, head_start: float) -> list[Move]:
    """The worst first. A move that has always done just as the leader has is among them.

    The first of the trials is the strategy's own choice, which has the head start.
    """
    leader, *rest = sorted(trials, key=lambda move: -math.fsum(trials[move]))
    leads = {move: gain(trials[leader], trials[move]) for move in reversed(rest)}
    favourite = next(iter(trials))
    return [
        move
        for move, lead in leads.items()
        if lead.mean + (-head_start if move == favourite else NEGLIGIBLE_GAIN)
        >= DROP_STANDARD_ERRORS * lead.error
    ]
