"""Putting a card into the inkwell: once a turn, or more often if an ability says so."""

from lore_widgets.games.lorcana import stats, zones
from lore_widgets.games.lorcana.state import Happening, State
from lore_widgets.games.lorcana.terms import EXTRA_INK

_ALLOWED, _USED = "may ink again", "inks again"


def may_ink_again(state: State, side: int) -> bool:
    if not (state.happened or EXTRA_INK in state.watchers):
        return False
    extra = sum(stats.value(state, piece, EXTRA_INK) for piece in state.sides[side].play)
    extra += state.happened.count(Happening(_ALLOWED, side))
    return state.happened.count(Happening(_USED, side)) < extra


def allow_another(state: State, side: int) -> None:
    state.happened += (Happening(_ALLOWED, side),)


def ink(state: State, side: int, index: int) -> None:
    own = state.sides[side]
    card = own.hand.pop(index)
    if own.inked:
        state.happened += (Happening(_USED, side),)
    own.inked = True
    state.tell("ink", side, f"inks {card.full_name}", card)
    zones.put(state, side, (card,), "ink")
