"""What a position is worth, in lore."""

import math

from lore_widgets.bots.softmax import softmax
from lore_widgets.bots.work import spend
from lore_widgets.games.lorcana import stats
from lore_widgets.games.lorcana.state import Piece, Side, State

WON = 1_000.0
CARD_IN_HAND = 0.8
INK = 1.0
ENOUGH_INK = 7
A_TURN = 0.8
"""What it is worth to have the turn, for each ink. Its rival's turn is already in the standings."""
SURE_LEAD = 5.0
"""A lead of this much makes a seat e times as likely to win as its rival."""
COMING_LORE, VILLAINS_COMING_LORE = 2, 3
"""In a Quest, the lore a turn that is to be expected from cards which are not yet in play."""
A_PIECE = 0.012
"""The work of appraising a card in play."""


def worth(state: State, piece: Piece) -> float:
    """Roughly the lore that a card in play will yet gain, or deny to others."""
    card = piece.card
    if card.type == "item":
        return 1 + 0.4 * card.cost
    health = stats.willpower(state, piece) - piece.damage
    body = 0.3 * (stats.strength(state, piece) + health) + 0.2 * len(stats.keywords(state, piece))
    return 0.6 + 1.4 * stats.lore_value(state, piece) + body - 0.2 * piece.exerted


def standing(state: State, side: Side) -> float:
    if side.out:
        return -WON
    spend(A_PIECE * len(side.play))
    reserves = CARD_IN_HAND * len(side.hand) + INK * min(side.ink, ENOUGH_INK)
    board = math.fsum(worth(state, piece) for piece in side.play)
    return side.lore - side.goal + reserves + board


def lead(state: State, seat: int) -> float:
    """Over the villain, for a team; over the best of the rest, for anyone else."""
    if state.result:
        return WON if state.names[seat] in state.result.winners else -WON
    standings = [standing(state, side) for side in state.sides]
    players = len(state.names)
    if len(standings) > players:
        return math.fsum(standings[:players]) / players - standings[players] / 2
    return standings.pop(seat) - max(standings)


def winning_chances(state: State) -> list[float]:
    """A rough estimate from rules of thumb, for the start of a turn."""
    seats = range(len(state.names))
    if len(state.sides) > len(seats):
        *players, villain = state.sides
        slowest = max(_turns_to_goal(state, side, COMING_LORE) for side in players)
        race = slowest / _turns_to_goal(state, villain, VILLAINS_COMING_LORE)
        return [1 / (1 + race**3) / len(seats)] * len(seats)
    standings = [standing(state, side) for side in state.sides]
    for seat in state.active:
        standings[seat] += A_TURN * min(state.sides[seat].ink, ENOUGH_INK)
    return softmax(standings, SURE_LEAD)


def _turns_to_goal(state: State, side: Side, coming: int) -> float:
    spend(A_PIECE * len(side.play))
    pace = coming + sum(stats.lore_value(state, piece) for piece in side.play)
    return 0.5 + max(0, side.goal - side.lore) / pace
