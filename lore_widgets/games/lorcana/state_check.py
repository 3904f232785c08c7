"""The game state check: who has won, and what is banished."""

from lore_widgets.core.state import Result
from lore_widgets.games.lorcana import stats, zones
from lore_widgets.games.lorcana.state import NOBODY, Piece, State
from lore_widgets.games.lorcana.terms import WILLPOWER


def check(state: State) -> bool:
    """Returns whether the game goes on."""
    for side in state.sides:
        if side.lore >= side.goal or side.out:
            (_judge_players if state.villain == NOBODY else _judge_quest)(state)
            if state.result:
                return False
            break
    while fallen := the_fallen(state):
        zones.leave_play(state, fallen, "discard")
    return True


def is_still(state: State, side: int) -> bool:
    """Whether a check would find nothing, after something that a side did and that hurt no card."""
    own = state.sides[side]
    return own.lore < own.goal and not (own.out or state.bag or WILLPOWER in state.watchers)


def the_fallen(state: State) -> list[Piece]:
    """No card lowers Willpower, so one that is short of its printed figure is safe."""
    fallen = []
    for side in state.sides:
        for piece in side.play:
            if not piece.damage or piece.damage < piece.card.traits[WILLPOWER]:
                continue
            if piece.damage >= stats.willpower(state, piece):
                fallen.append(piece)
    return fallen


def _judge_players(state: State) -> None:
    standing = [state.sides[seat] for seat in state.in_turn_order(state.active[0])]
    standing = [side for side in standing if not side.out]
    for side in standing:
        if side.lore >= side.goal:
            return finish(state, [side.name], f"{side.name} wins with {side.lore} lore.")
    if len(standing) == 1:
        name = standing[0].name
        finish(state, [name], f"{name} wins, as the last player with cards to draw.")
    return None


def _judge_quest(state: State) -> None:
    *players, villain = state.sides
    won = all(side.lore >= side.goal and not side.out for side in players)
    lost = villain.lore >= villain.goal
    if won and not (lost and state.villain in state.active):
        finish(
            state, list(state.names), f"Every player has {players[0].goal} lore: the Quest is won."
        )
    elif lost:
        finish(state, [], f"The villain wins with {villain.lore} lore.")
    elif out := [side.name for side in players if side.out]:
        finish(state, [], f"The villain wins, as {out[0]} has run out of cards.")


def finish(state: State, winners: list[str], reason: str) -> None:
    totals = {name: state.sides[seat].lore for seat, name in enumerate(state.names)}
    state.result = Result(winners, reason, dict(totals))
    state.announce("end", reason)
    state.stack.clear()
    state.bag, state.challenge = (), (0, 0)
