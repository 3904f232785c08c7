"""The duel that a card asks about: one under way, or the one whose result is being paid out."""

from lore_widgets.core.steps import Step
from lore_widgets.games.lore.state import Duel, State


class Aftermath(Step, frozen=True):
    """It lies on the stack under all that follows from a duel."""

    duel: Duel

    def run(self, state: State) -> None:
        """Nothing more follows."""


def duel_at_hand(state: State) -> Duel | None:
    if state.duel:
        return state.duel
    return next((step.duel for step in reversed(state.stack) if type(step) is Aftermath), None)
