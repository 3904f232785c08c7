"""The sliding row of Action cards: filling it, and dealing it again."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import Action

ALIKE_FOR_REDEAL = 3

REDEAL = Choice("redeal", "Redeal the Action row")


def fill_row(state: State) -> None:
    """New cards enter on the left, which slides the others to the right."""
    while len(state.action_row) < len(state.pack.action_slots):
        if not state.action_deck:
            state.action_deck = state.chance.shuffled(state.action_discards)
            state.action_discards = []
        state.action_row.insert(0, state.action_deck.pop())
    state.revealed = True


class SlideRow(Step, frozen=True):
    def run(self, state: State) -> None:
        assert state.action_taken is not None
        state.action_discards.append(state.action_row.pop(state.action_taken))
        state.action_taken = None
        fill_row(state)


def may_redeal(state: State, seat: int, since_revision: int) -> bool:
    """With three alike. A card that is being resolved has been taken, and so does not count."""
    row, taken = state.action_row, state.action_taken
    return (
        _enough_alike(*row)
        and (taken is None or _enough_alike(*row[:taken], *row[taken + 1 :]))
        and state.turn == seat
        and not state.duel
        and state.revision >= since_revision
    )


@functools.lru_cache(maxsize=2048)
def _enough_alike(*cards: Action) -> bool:
    return max(map(cards.count, cards), default=0) >= ALIKE_FOR_REDEAL


def redeal(state: State, seat: int) -> None:
    """A card that is being resolved keeps its place until the row slides."""
    state.say("redeal", seat, "redeals the Action row")
    slot = state.action_taken
    taken = [] if slot is None else [state.action_row.pop(slot)]
    state.action_discards += state.action_row
    state.action_row = taken
    fill_row(state)
    if slot is not None:
        state.action_row.insert(slot, state.action_row.pop())


class Redeal(Effect):
    wording = "redeal the Action row"
    shorthand = "redeal Actions"

    def apply(self, state: State, seat: int) -> None:
        redeal(state, seat)
