"""Information-set Monte Carlo: try each move in many games that fit the view, and play them out."""

import math
from collections.abc import Sequence
from random import Random

from lore_widgets.bots.protocol import Situation, playable
from lore_widgets.bots.strategy import Strategy, strategy_for
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move

ITERATIONS = 100
LONGEST_PLAYOUT = 2_000

Trials = dict[Move, list[float]]
"""Each move's winning chance in one sampled game after another."""


def search(situation: Situation, iterations: int = ITERATIONS) -> Move:
    """Spend about that many playouts, dropping the worse half of the moves after each round.

    The strategy's own choice is never dropped, and stands unless another does better.
    """
    moves = situation.moves
    if len(moves) == 1:
        return moves[0]
    game = situation.sample()
    strategy = strategy_for(game.name)
    favourite = strategy.choose(game, moves, situation.random)
    trials: Trials = {move: [] for move in (favourite, *strategy.shortlist(game, moves))}
    rounds = math.ceil(math.log2(len(trials)))
    for _ in range(rounds):
        run_trials(situation, trials, max(1, iterations // (rounds * len(trials))))
        rivals = sorted(list(trials)[1:], key=lambda move: -sum(trials[move]))
        trials = {move: trials[move] for move in (favourite, *rivals[: len(trials) // 2])}
    return best_of(trials)


def heuristic(situation: Situation) -> Move:
    """What the game's strategy chooses without looking ahead: at random, if it has none."""
    if len(situation.moves) == 1:
        return situation.moves[0]
    game = situation.sample()
    return strategy_for(game.name).choose(game, situation.moves, situation.random)


def best_of(trials: Trials) -> Move:
    return max(trials, key=lambda move: sum(trials[move]))


def run_trials(situation: Situation, trials: Trials, samples: int) -> None:
    """All the moves meet the same cards and dice, so that luck largely cancels between them."""
    for _ in range(samples):
        sample = situation.sample()
        strategy = strategy_for(sample.name)
        horizon, luck = strategy.horizon(sample), situation.random.getrandbits(32)
        for move, outcomes in trials.items():
            game = sample.copy()
            game.play(move)
            outcomes.append(play_out(game, strategy, horizon, Random(luck))[situation.seat])


def play_out(
    game: Game, strategy: Strategy, horizon: int | None, random: Random
) -> Sequence[float]:
    """Play a sampled game on to its end or the horizon, and give each seat's chance there."""
    for _ in range(LONGEST_PLAYOUT):
        if game.result:
            return shares(game)
        if horizon is not None and strategy.turn(game) >= horizon:
            break
        moves = playable(game)
        game.play(moves[0] if len(moves) == 1 else strategy.choose(game, moves, random))
    return strategy.chances(game)


def shares(game: Game) -> list[float]:
    """Each seat's part in the win of a finished game."""
    winners = game.result.winners if game.result else []
    return [1 / len(winners) if name in winners else 0.0 for name in game.players]
