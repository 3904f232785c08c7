"""A turn: Ready, Set and Draw, then the Main phase, then the end."""

from msgspec.structs import replace

from lore_widgets.core.steps import Step
from lore_widgets.games.lorcana import stats, terms, zones
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.main_phase import Main
from lore_widgets.games.lorcana.state import Piece, State
from lore_widgets.games.lorcana.state_check import check, finish, is_still
from lore_widgets.games.lorcana.triggers import happens_for
from lore_widgets.games.lorcana.villain import VillainActs, VillainReveals, villain_draws

BARREN_ROUNDS = 3


class BeginTurn(Step, frozen=True):
    """The Ready and Set steps of a side, and of its team."""

    side: int

    def run(self, state: State) -> None:
        side = self.side
        opening = state.round == 0
        state.round += side == state.starter
        if state.sides[side].out:  # What they cast until their next turn still runs its course.
            _end_round_effects(state, side)
            return state.push(SETTLE, BeginTurn((side + 1) % len(state.sides)))
        if state.variant in terms.FORGIVING and _stalled(state):
            return finish(state, [], "A draw: every deck is empty, and nobody is gaining lore.")
        state.active = team = state.team(side)
        if len(team) > 1:
            state.announce("turn", f"The players begin their turn {state.round}.")
        else:
            state.tell("turn", side, f"begins turn {state.round}")
        still = not state.modified
        for each in team:
            _ready(state, each)
            still &= is_still(state, each)
        if not (still or check(state)):
            return None
        state.stack.append(_END_TURN)
        if side == state.villain:
            state.push(VillainReveals(), VillainActs())
        else:
            state.stack.append(Main(side))
        if side == state.villain or not opening:
            state.stack.append(_DRAW)
        gained = 0
        for each in team:
            gained += _set(state, each)
        if gained or state.bag:
            state.stack.append(SETTLE)
        return None


def _stalled(state: State) -> bool:
    if any(side.deck for side in state.sides):
        state.barren_turns = 0
        return False
    state.barren_turns += 1
    return state.barren_turns > BARREN_ROUNDS * len(state.sides)


def _ready(state: State, side: int) -> None:
    own = state.sides[side]
    own.ready_ink, own.inked = own.ink, False
    for piece in own.play:
        piece.boosted = False
        if piece.modifiers:
            _wake_modifiers(piece)
        if piece.exerted and not ((piece.modifiers or state.granting) and _is_held(state, piece)):
            zones.ready(state, piece, side)
    _end_round_effects(state, side)
    happens_for(state, "start", side)


def _is_held(state: State, piece: Piece) -> bool:
    return any(stats.value(state, piece, t) for t in (terms.STAYS_EXERTED, terms.NEVER_READIES))


def _end_round_effects(state: State, side: int) -> None:
    """Those that last until the start of the side's turn."""
    zones.expire(state, side)
    if state.ongoing:
        state.ongoing = tuple(f for f in state.ongoing if not (f.lasts_a_round and f.side == side))


def _wake_modifiers(piece: Piece) -> None:
    """One that only holds a card exerted is spent in this Ready step."""
    piece.modifiers = tuple(
        replace(each, until=piece.side if each.trait == terms.STAYS_EXERTED else terms.THIS_TURN)
        if each.until == terms.THEIR_NEXT_TURN
        else each
        for each in piece.modifiers
    )


def _set(state: State, side: int) -> int:
    """Returns the lore gained from locations."""
    gained = 0
    for piece in state.sides[side].play:
        piece.drying = False
        if piece.card.type == "location":
            lore = stats.lore_value(state, piece)
            gained += zones.change_lore_aloud(state, side, lore, f" from {piece.card.full_name}")
        if state.has_manual_cards:
            zones.remind(state, piece)
    return gained


class Draw(Step, frozen=True):
    def run(self, state: State) -> None:
        still = True
        for side in state.active:
            zones.draw(state, side, villain_draws(state) if side == state.villain else 1)
            still &= is_still(state, side)
        if not still:
            state.stack.append(SETTLE)


class EndTurn(Step, frozen=True):
    def run(self, state: State) -> None:
        for side in state.active:
            happens_for(state, "end", side)
        if state.bag:
            state.push(SETTLE, _EXPIRE)
        else:
            _EXPIRE.run(state)


class Expire(Step, frozen=True):
    """What lasts "this turn" ends, and what that sets off resolves, until all is still."""

    def run(self, state: State) -> None:
        if zones.expire(state, terms.THIS_TURN):
            return state.push(SETTLE, self)
        for own in state.sides:
            own.played = own.discounts = ()
        state.departed = state.happened = ()
        if state.ongoing:
            state.ongoing = tuple(frame for frame in state.ongoing if frame.lasts_a_round)
        state.stack.append(BeginTurn((state.active[-1] + 1) % len(state.sides)))
        if state.options.current_rules:
            for side in state.active:
                own = state.sides[side]
                if not (own.deck or own.out) and zones.loses_by_running_out(state, side):
                    zones.eliminate(state, side, "ends the turn with an empty deck")
            check(state)
        return None


_DRAW, _END_TURN, _EXPIRE = Draw(), EndTurn(), Expire()
