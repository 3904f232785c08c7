"""How to play Missions in Pavel tolerably well, by guessing at the target as a person must."""

from collections.abc import Sequence
from random import Random

from lore_widgets.bots.strategy import Strategy
from lore_widgets.bots.work import spend
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.pavel.bot.policy import Policy
from lore_widgets.games.pavel.bot.prospects import winning_chances
from lore_widgets.games.pavel.bot.reasons import reason
from lore_widgets.games.pavel.state import State

SHORTLIST, CLOSE_CALL = 3, 0.15
"""A search tries that many moves, of those rated within that much Glory of the best."""
A_RATING = 0.006
"""The work of rating a move, or a hero."""


class PavelStrategy(Strategy[State]):
    caution, smallest_gain, fewest_samples = 1.5, 0.01, 30

    def choose(self, game: Game[State], moves: list[Move], random: Random) -> Move:
        spend(A_RATING * len(moves))
        policy = Policy(game.state, moves[0].seat)
        return max(moves, key=lambda move: policy.rate(move.choice))

    def shortlist(self, game: Game[State], moves: list[Move]) -> list[Move]:
        policy = Policy(game.state, moves[0].seat)
        rates = {move: policy.rate(move.choice) for move in moves}
        best = sorted(moves, key=lambda move: -rates[move])[:SHORTLIST]
        return [move for move in best if rates[move] >= rates[best[0]] - CLOSE_CALL]

    def turn(self, game: Game[State]) -> int:
        state = game.state
        return state.round * len(state.heroes) + state.reader

    def period(self, game: Game[State]) -> str:
        return f"Round {max(1, game.state.round)}"

    def horizon(self, game: Game[State]) -> int:
        """The end of the stage: later missions would add more luck than insight."""
        return self.turn(game) + 1

    def chances(self, game: Game[State]) -> Sequence[float]:
        spend(A_RATING * len(game.players))
        return winning_chances(game.state)

    def explain(self, game: Game[State], move: Move) -> str:
        return reason(Policy(game.state, move.seat), move.choice)

    def characters(self, game: Game[State]) -> Sequence[str]:
        return [hero.card.name for hero in game.state.heroes]

    def actions(self) -> Sequence[str]:
        return ["attempt", "meditate", "challenge"]


STRATEGY = PavelStrategy()
