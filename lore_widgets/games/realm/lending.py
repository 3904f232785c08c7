"""Passing Helpers from one character to another."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.core.words import count
from lore_widgets.games.realm import wounds
from lore_widgets.games.realm.state import Figure, State


def most(lender: Figure, ally: Figure) -> int:
    """How many could pass, to an ally anywhere on the map."""
    if ally is lender or ally.side != lender.side or not ally.standing or "beast" in ally.card.has:
        return 0
    return max(0, min(lender.helpers, ally.card.most_helpers - ally.helpers))


class Levy(Decision, frozen=True):
    lender: int
    ally: int

    def prompt(self, state: State) -> str:
        return f"How many Helpers go to {state.figures[self.ally]}?"

    def choices(self, state: State) -> list[Choice]:
        lender, choices = state.figures[self.lender], []
        for helpers in range(1, most(lender, state.figures[self.ally]) + 1):
            deserts = helpers == lender.helpers and "commoner" in lender.card.has
            label = f"Send {count(helpers, 'Helper')}" + f", and lose the {lender}" * deserts
            choices.append(Choice("levy", label, f"helpers:{helpers}", helpers))
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        lender, ally = state.figures[self.lender], state.figures[self.ally]
        lender.helpers -= choice.index
        ally.helpers += choice.index
        state.tell_of("lend", ally, f"gains {count(choice.index, 'Helper')}")
        if "commoner" in lender.card.has:
            wounds.desert(state, lender)
