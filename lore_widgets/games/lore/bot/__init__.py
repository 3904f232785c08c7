"""How to play Lore tolerably well."""

from collections.abc import Sequence
from random import Random

from lore_widgets.bots.protocol import playable
from lore_widgets.bots.strategy import Adviser, Strategy
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.lore.actions import ActionPhase
from lore_widgets.games.lore.bot.policy import Policy
from lore_widgets.games.lore.bot.prospects import winning_chances
from lore_widgets.games.lore.bot.reasons import Reasons
from lore_widgets.games.lore.lore import ChooseLore
from lore_widgets.games.lore.merchant import Shop
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import ACTION_NAMES

AHEAD = 1
_LEADS_ON = {"stay": "Then", "move": "Then", "lore": "Then", "merchant": "There"}
"""The moves that are made for the sake of the next one, and the word that introduces it."""


def _still_choosing(game: Game[State]) -> bool:
    """Whether an action is being chosen, and the last move showed nothing that a sample made up."""
    return game.can_undo() and isinstance(game.state.stack[-1], ActionPhase | ChooseLore | Shop)


class LoreStrategy(Strategy[State]):
    def choose(self, game: Game[State], moves: list[Move], random: Random) -> Move:
        policy = Policy(game.state, moves[0].seat)
        return max(moves, key=lambda move: policy.rate(move.choice))

    def turn(self, game: Game[State]) -> int:
        return game.state.turn_number

    def period(self, game: Game[State]) -> str:
        return f"Day {game.state.day}"

    def horizon(self, game: Game[State]) -> int:
        """This turn, and then one more for everybody."""
        return self.turn(game) + len(game.players) + AHEAD

    def chances(self, game: Game[State]) -> Sequence[float]:
        return winning_chances(game.state)

    def explain(self, game: Game[State], move: Move, adviser: Adviser | None = None) -> str:
        sentences = list(Reasons(game.state, move.seat).of(move.choice))
        if lead := _LEADS_ON.get(move.verb):
            after = game.copy()
            after.play(move)
            if after.to_act == move.seat and _still_choosing(after):
                moves = playable(after)
                then = adviser(after, move.seat) if adviser else self.choose(after, moves, Random())
                sentences += [f"{lead}: {then}.", self.explain(after, then, adviser)]
        return " ".join(filter(None, sentences))

    def characters(self, game: Game[State]) -> Sequence[str]:
        return [hero.character.name for hero in game.state.heroes]

    def actions(self) -> Sequence[str]:
        return list(ACTION_NAMES)


STRATEGY = LoreStrategy()
