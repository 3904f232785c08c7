"""A turn by rules of thumb: ink, fill the board, make good trades, quest with the rest.

It knows no card. What a card's text is good for, it finds out by trying it in a copy.
"""

from collections.abc import Iterator

from lore_widgets.bots.protocol import playable
from lore_widgets.bots.work import spend
from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.games.lorcana import stats
from lore_widgets.games.lorcana.bot.appraisal import ENOUGH_INK, lead
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.state import State

DEAREST_KEPT = 4
WORTHWHILE = 0.05
FOLLOW_UPS = 2
"""How many further questions of one move are tried out."""
A_TRY = 0.07
"""The work of playing a move in a copy."""
SHORTLIST = 4
_RIVAL_VERBS = (("ink",), ("play", "shift", "sing"), ("challenge", "quest", "use", "move", "end"))
"""Moves of one group compete for the same ink or character. Others can be made afterwards."""


def asking(game: Game[State]) -> str:
    return type(game.asked).__name__


def choose(game: Game[State], moves: list[Move]) -> Move:
    match asking(game):
        case "Main":
            return next(_turn(game, moves))
        case "AlterHand":
            return _alter(game.state, moves)
        case "ChooseStarter":
            return next((move for move in moves if move.target == f"seat:{move.seat}"), moves[0])
        case "OfferCut" | "OrderBag":
            return moves[-1]
    return max(moves, key=lambda move: outcome(game, move))


def shortlist(game: Game[State], moves: list[Move]) -> list[Move]:
    """The chosen move, and a few that could be made in its place."""
    chosen = choose(game, moves)
    if not game.state.round:  # No playout reaches the turns that these choices are for.
        return [chosen]
    if asking(game) == "Main":
        verbs = next((group for group in _RIVAL_VERBS if chosen.verb in group), ())
        moves = [move for move in moves if move.verb in verbs]
        if "end" in verbs:  # Of the quests, only the chosen one: the rest will follow it.
            moves = [move for move in moves if move.verb != "quest"]
    different = {str(move): move for move in moves if str(move) != str(chosen)}.values()
    rivals = sorted(different, key=lambda move: -outcome(game, move))
    return [chosen, *(move for move in rivals if move.verb != "pass")][:SHORTLIST]


def outcome(game: Game[State], move: Move, depth: int = FOLLOW_UPS) -> float:
    """The mover's lead after a move, and after the best answers to what it asks next."""
    spend(A_TRY)
    after = game.copy()
    after.play(move)
    if depth and goes_on(after, move.seat):
        return max(outcome(after, each, depth - 1) for each in playable(after))
    return lead(after.state, move.seat)


def goes_on(game: Game[State], seat: int) -> bool:
    """Whether the seat's last move has left it a further question."""
    return game.to_act == seat and asking(game) not in ("Main", "Manual")


def _alter(state: State, moves: list[Move]) -> Move:
    hand = state.sides[moves[0].seat].hand
    for move in moves:
        if move.verb == "aside" and hand[move.choice.index].cost > DEAREST_KEPT:
            return move
    return next(move for move in moves if move.verb == "keep")


def _turn(game: Game[State], moves: list[Move]) -> Iterator[Move]:
    """Sound moves, the most urgent first. Only as many are worked out as are asked for."""
    state, seat = game.state, moves[0].seat
    side = state.sides[seat]
    pieces = {piece.id: piece for piece in side.play}

    def offered(*verbs: str) -> list[Move]:
        return [move for move in moves if move.verb.startswith(verbs)]

    def card(move: Move) -> Card:
        return side.hand[move.choice.index]

    quests = {
        move.target: stats.lore_value(state, pieces[move.choice.index]) for move in offered("quest")
    }
    if 0 < side.goal - side.lore <= sum(quests.values()):
        yield from offered("quest")
    if side.ink < min(ENOUGH_INK, sum(each.cost for each in side.hand) - 1):
        # The card to spare is the one furthest from what next turn's ink will pay for.
        yield from sorted(offered("ink"), key=lambda move: -abs(card(move).cost - side.ink - 1.6))

    now = lead(state, seat)
    for verbs in (("play", "shift", "sing"), ("use", "move", "boost"), ("challenge",)):
        gains = {move: outcome(game, move) - now for move in offered(*verbs)}
        best = max(gains, key=gains.__getitem__, default=None)
        if best and gains[best] > quests.get(best.target, 0) + WORTHWHILE:
            yield best
    yield from offered("quest")
    yield from offered("end")
    yield from offered("challenge")  # A Reckless character leaves no choice.
    yield from moves
