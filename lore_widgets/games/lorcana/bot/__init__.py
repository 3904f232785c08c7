"""How to play Lorcana tolerably well."""

from collections.abc import Sequence
from random import Random

from lore_widgets.bots.strategy import Strategy
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.lorcana.bot import policy
from lore_widgets.games.lorcana.bot.appraisal import winning_chances
from lore_widgets.games.lorcana.bot.reasons import reason
from lore_widgets.games.lorcana.state import State


class LorcanaStrategy(Strategy[State]):
    caution, fewest_samples = 1.0, 8

    def choose(self, game: Game[State], moves: list[Move], random: Random) -> Move:
        return policy.choose(game, moves)

    def shortlist(self, game: Game[State], moves: list[Move]) -> list[Move]:
        return policy.shortlist(game, moves)

    def turn(self, game: Game[State]) -> int:
        state = game.state
        since_starter = (min(state.active, default=0) - state.starter) % len(state.sides)
        return state.round * len(state.sides) + since_starter if state.round else 0

    def period(self, game: Game[State]) -> str:
        return f"Round {max(1, game.state.round)}"

    def horizon(self, game: Game[State]) -> int:
        """The rest of this turn, and the reply to it. A round of four would take a whole budget."""
        return max(self.turn(game), len(game.state.sides)) + 2

    def chances(self, game: Game[State]) -> Sequence[float]:
        return winning_chances(game.state)

    def team_size(self, game: Game[State], seat: int) -> int:
        return len(game.players) if game.state.variant == "quest" else 1

    def explain(self, game: Game[State], move: Move) -> str:
        return reason(game, move)

    def actions(self) -> Sequence[str]:
        return ("ink", "play", "shift", "sing", "quest", "challenge", "move", "use")


STRATEGY = LorcanaStrategy()
