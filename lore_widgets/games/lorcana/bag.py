"""The bag, where triggered abilities wait until the action or effect in hand is complete."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import limits
from lore_widgets.games.lorcana.resolving import Resolve, ask
from lore_widgets.games.lorcana.state import NOBODY, State
from lore_widgets.games.lorcana.state_check import check


class Settle(Step, frozen=True):
    """Check the game state and resolve a trigger, again and again until the bag is empty."""

    resolver: int = NOBODY
    """Who resolved the last one, and so goes on until they have no more."""

    def run(self, state: State) -> None:
        if not check(state) or not state.bag:
            return
        first = state.active[0] if self.resolver == NOBODY else self.resolver
        waiting = {frame.owner for frame in state.bag}
        side = next(each for each in state.in_turn_order(first) if waiting & {*state.team(each)})
        state.stack.append(Settle(side))
        places = _places(state, side)
        if len({state.bag[place] for place in places}) > 1:
            ask(state, OrderBag(state.bag[places[0]].owner))
        else:
            _resolve(state, places[0])


SETTLE = Settle()


def _places(state: State, side: int) -> list[int]:
    team = state.team(side)
    return [place for place, frame in enumerate(state.bag) if frame.owner in team]


def _resolve(state: State, place: int) -> None:
    frame = state.bag[place]
    state.bag = state.bag[:place] + state.bag[place + 1 :]
    if not frame.place:  # Any other was left waiting by an ability that has already been used.
        if limits.is_used_up(state, frame.ability, frame.source):
            return
        limits.use(state, frame)
    name = frame.ability.name or "an ability"
    state.tell("ability", frame.owner, f"resolves {name} of {frame.card.full_name}", frame.card)
    state.stack.append(Resolve(frame))


class OrderBag(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Which ability resolves next?"

    def choices(self, state: State) -> list[Choice]:
        frames = ((place, state.bag[place]) for place in _places(state, self.seat))
        return [
            Choice("resolve", f"{frame.card}: {frame.ability.text}", f"bag:{place}", place)
            for place, frame in frames
        ]

    def answer(self, state: State, choice: Choice) -> None:
        _resolve(state, choice.index)
