"""Who "that rival" is: the one whom an Event answers or is played for, or one who is chosen."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.wealth import steal_gems
from lore_widgets.packs.phrases import OPEN_ENDED

_NOBODY = "no rival is named"


class Naming(Step, frozen=True):
    """It lies under an effect on the stack, and names the rival for as long as that resolves."""

    target: int

    def run(self, state: State) -> None:
        """The effect is over."""


def that_rival(state: State) -> int | None:
    return next((step.target for step in reversed(state.stack) if type(step) is Naming), None)


def naming(state: State, rival: int) -> State:
    """The same table with that rival named, for asking what an effect would do."""
    return replace(state, stack=[*state.stack, Naming(rival)])


class ThatRival(Effect):
    wording = "have that rival {then}"
    shorthand = "rival: {then}"
    binding = OPEN_ENDED
    on_rival = True
    then: Effect

    def obstacle(self, state: State, seat: int) -> str | None:
        rival = that_rival(state)
        return _NOBODY if rival is None else self.then.obstacle(state, rival)

    def apply(self, state: State, seat: int) -> None:
        rival = that_rival(state)
        assert rival is not None
        state.push(Resolve(rival, self.then))


class RobRival(Effect):
    wording = "take {amount} gem|gems from that rival"
    shorthand = "steal {amount} [gem]"
    on_rival = True
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        rival = that_rival(state)
        if rival is None:
            return _NOBODY
        return None if state.heroes[rival].gems else f"{state.names[rival]} has no gems"

    def apply(self, state: State, seat: int) -> None:
        rival = that_rival(state)
        assert rival is not None
        steal_gems(state, seat, rival, self.amount)


class PickRival(Effect):
    wording = "choose a rival, and {then}"
    shorthand = "pick a rival: {then}"
    binding = OPEN_ENDED
    needs_a_rival = False
    then: Effect

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if _candidates(state, seat, self.then) else "it would do nothing to any rival"

    def apply(self, state: State, seat: int) -> None:
        first, *others = _candidates(state, seat, self.then)
        if others:
            state.push(ChooseRival(seat, self.then))
        else:
            state.push(Resolve(seat, self.then), Naming(first))


def _candidates(state: State, seat: int, effect: Effect) -> list[int]:
    return [each for each in state.rivals(seat) if not effect.obstacle(naming(state, each), seat)]


class ChooseRival(Decision, frozen=True):
    effect: Effect

    def prompt(self, state: State) -> str:
        question = f"Choose a rival, and {self.effect.text}."
        return with_cause(state, self.seat, question, lambda it: type(it) is PickRival)

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("rival", f"Choose {state.names[rival]}", f"seat:{rival}", rival)
            for rival in _candidates(state, self.seat, self.effect)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        state.push(Resolve(self.seat, self.effect), Naming(choice.index))
