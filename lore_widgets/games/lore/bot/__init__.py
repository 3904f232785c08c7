"""How to play Lore tolerably well."""

from collections.abc import Sequence
from random import Random

from lore_widgets.bots.protocol import playable
from lore_widgets.bots.strategy import Adviser, Strategy
from lore_widgets.bots.work import spend
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.lore.actions import ActionPhase
from lore_widgets.games.lore.bot.appraisal import TURNS
from lore_widgets.games.lore.bot.policy import Policy
from lore_widgets.games.lore.bot.prospects import winning_chances
from lore_widgets.games.lore.bot.reasons import Reasons
from lore_widgets.games.lore.lore import ChooseLore
from lore_widgets.games.lore.merchant import Shop
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import ACTION_NAMES

AHEAD = 1
A_RATING, A_HERO = 0.025, 0.1
"""The work of rating a move, and of judging a hero's prospects."""
_LEADS_ON = {"stay": "Then", "move": "Then", "lore": "Then", "merchant": "There"}
"""The moves that are made for the sake of the next one, and the word that introduces it."""


def _still_choosing(game: Game[State]) -> bool:
    """Whether an action is being chosen, and the last move showed nothing that a sample made up."""
    return game.can_undo() and isinstance(game.state.stack[-1], ActionPhase | ChooseLore | Shop)


class LoreStrategy(Strategy[State]):
    caution = 0.3

    def choose(self, game: Game[State], moves: list[Move], random: Random) -> Move:
        spend(A_RATING * len(moves))
        policy = Policy(game.state, moves[0].seat)
        return max(moves, key=lambda move: policy.rate(move.choice))

    def shortlist(self, game: Game[State], moves: list[Move]) -> list[Move]:
        """A wasted visit to the Merchant costs so little that lucky playouts could pick it."""
        policy, shopping = Policy(game.state, moves[0].seat), isinstance(game.asked, Shop)
        doubtful = "play" if shopping else "merchant"
        return [move for move in moves if move.verb != doubtful or policy.rate(move.choice) > 0]

    def turn(self, game: Game[State]) -> int:
        return game.state.turn_number

    def period(self, game: Game[State]) -> str:
        return f"Day {game.state.day}"

    def horizon(self, game: Game[State]) -> int:
        """This turn, and then one more for everybody. With one round left after that, the end."""
        players = len(game.players)
        horizon = self.turn(game) + players + AHEAD
        return horizon + players if horizon + players > TURNS * players else horizon

    def chances(self, game: Game[State]) -> Sequence[float]:
        spend(A_HERO * len(game.players))
        return winning_chances(game.state)

    def explain(self, game: Game[State], move: Move) -> str:
        def quickly(after: Game[State], seat: int) -> Move:
            return self.choose(after, playable(after), Random())

        return self.explain_ahead(game, move, quickly)

    def explain_ahead(self, game: Game[State], move: Move, adviser: Adviser) -> str:
        """It looks just one move ahead, since advice on each takes a search."""
        sentences = list(Reasons(game.state, move.seat).of(move.choice))
        if lead := _LEADS_ON.get(move.verb):
            after = game.copy()
            after.play(move)
            if after.to_act == move.seat and _still_choosing(after):
                then = adviser(after, move.seat)
                sentences += [f"{lead}: {then}.", *Reasons(after.state, move.seat).of(then.choice)]
        return " ".join(filter(None, sentences))

    def characters(self, game: Game[State]) -> Sequence[str]:
        return [hero.character.name for hero in game.state.heroes]

    def actions(self) -> Sequence[str]:
        return list(ACTION_NAMES)


STRATEGY = LoreStrategy()
