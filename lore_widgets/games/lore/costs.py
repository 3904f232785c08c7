"""Prices made of other prices, and a condition in place of one."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lore.effects import Condition, Cost, Effect, Requirement
from lore_widgets.games.lore.state import State
from lore_widgets.packs.phrases import BOTH, EITHER


class Meets(Requirement):
    """Nothing is paid."""

    wording = "{condition}"
    condition: Condition

    def shortfall(self, state: State, seat: int) -> str | None:
        return None if self.condition.holds(state, seat) else f"only if {self.text}"

    def pay(self, state: State, seat: int) -> None:
        """Meeting it is enough."""


class BothCosts(Cost):
    wording = "{first} and {second}"
    shorthand = "{first} + {second}"
    binding = BOTH
    first: Cost
    second: Cost

    def shortfall(self, state: State, seat: int) -> str | None:
        return self.first.shortfall(state, seat) or self.second.shortfall(state, seat)

    def pay(self, state: State, seat: int) -> None:
        self.first.pay(state, seat)
        if not self.second.shortfall(state, seat):  # The first may have taken the same gems.
            self.second.pay(state, seat)

    def with_room_made(self, state: State, seat: int) -> State:
        supposed: State = self.second.with_room_made(self.first.with_room_made(state, seat), seat)
        return supposed


class EitherCost(Cost):
    wording = "{first} or {second}"
    binding = EITHER
    first: Cost
    second: Cost

    @property
    def options(self) -> tuple[Cost, ...]:
        rest = self.second.options if isinstance(self.second, EitherCost) else (self.second,)
        return (self.first, *rest)

    def affordable(self, state: State, seat: int) -> list[Cost]:
        return [cost for cost in self.options if not cost.shortfall(state, seat)]

    def shortfall(self, state: State, seat: int) -> str | None:
        return None if self.affordable(state, seat) else f"it costs {self.text}"

    def pay(self, state: State, seat: int) -> None:
        first, *others = self.affordable(state, seat)
        if others:
            state.push(ChoosePayment(seat, self.options))
        else:
            first.pay(state, seat)


class ChoosePayment(Decision, frozen=True):
    costs: tuple[Cost, ...]

    def prompt(self, state: State) -> str:
        return "Choose how to pay."

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("pay", f"Pay {cost.text}", f"option:{index}", index)
            for index, cost in enumerate(self.costs)
            if not cost.shortfall(state, self.seat)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        self.costs[choice.index].pay(state, self.seat)


class GiveUp(Effect):
    """Unlike a loss, it cannot be done in part: so it is no way out for a hero who is short."""

    wording = "give up {cost}"
    shorthand = "pay {cost}"
    cost: Cost

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.cost.shortfall(state, seat)

    def apply(self, state: State, seat: int) -> None:
        self.cost.pay(state, seat)
