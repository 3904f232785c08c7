"""How to play Arthur's Realm with a purpose, on either side."""

import math
from collections.abc import Sequence
from random import Random

from lore_widgets.bots.strategy import Strategy
from lore_widgets.bots.work import spend
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.realm.action import ACTIONS
from lore_widgets.games.realm.bot import policy
from lore_widgets.games.realm.bot.ground import A_REALM
from lore_widgets.games.realm.bot.reasons import reason
from lore_widgets.games.realm.bot.worth import harm, progress, usurped_next, worth
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, TEAMS

AHEAD = 2
A_CHOICE, A_TALLY = 0.1, 0.15
"""The work of a choice apart from its planning, and of judging a position."""
SPREAD = 25.0
"""The lead, in worth, that is taken to win about three games in four."""


def _losses(state: State, figure: Figure) -> float:
    if figure.status in ("dead", "petrified", "imprisoned") or figure.captor >= 0:
        return worth(figure)
    charmed = progress(figure.charms, state.pack.limits.charms_to_turn)
    wounded = harm(state, figure, figure.wounds) / 2 if figure.wounds else 0
    return wounded + worth(figure) * charmed


def _loyal_lead(state: State) -> float:
    """A rough tally of the Quest, the realms and each side's losses."""
    lead = 2.0 * len(state.quests_drawn) - 2.5 * math.sqrt(state.turns)
    lead += A_REALM * (2 - usurped_next(state))
    distance = state.pack.board.distance[state.pack.capital]
    for figure in state.figures:
        if figure.side != NEUTRAL:
            sign = 1 if figure.side == LOYAL else -1
            lead -= sign * _losses(state, figure)
            if "Grail" in figure.items:
                lead += sign * (10 + 30 / (1 + distance[figure.space]))
    return lead


class RealmStrategy(Strategy[State]):
    caution, fewest_samples = 1.5, 10
    smallest_gain = 0.025
    """Nearly a Quest card. Two turns are too few to show what a smaller gain costs later."""

    def choose(self, game: Game[State], moves: list[Move], random: Random) -> Move:
        spend(A_CHOICE)
        return policy.choose(game.state, moves, random)

    def shortlist(self, game: Game[State], moves: list[Move]) -> list[Move]:
        return policy.shortlist(game.state, moves)

    def turn(self, game: Game[State]) -> int:
        return game.state.turns

    def period(self, game: Game[State]) -> str:
        return f"Chapter {game.state.chapter}"

    def horizon(self, game: Game[State]) -> int:
        return self.turn(game) + AHEAD

    def chances(self, game: Game[State]) -> Sequence[float]:
        spend(A_TALLY)
        loyal = 1 / (1 + math.exp(-_loyal_lead(game.state) / SPREAD))
        seats = range(len(game.players))
        return [(loyal, 1 - loyal)[seat % 2] / self.team_size(game, seat) for seat in seats]

    def team_size(self, game: Game[State], seat: int) -> int:
        return len(game.players[seat % 2 :: 2])

    def explain(self, game: Game[State], move: Move) -> str:
        return reason(game, move)

    def characters(self, game: Game[State]) -> Sequence[str]:
        """Only in a game of two does a side have one seat, and so one share of each win."""
        return TEAMS if len(game.players) == len(TEAMS) else ()

    def actions(self) -> Sequence[str]:
        return list(ACTIONS)


STRATEGY = RealmStrategy()
