"""Abilities that work only once or twice a turn. One that is declined is not used up."""

from lore_widgets.games.lorcana.language import Ability, If
from lore_widgets.games.lorcana.state import Frame, Happening, State


def is_used_up(state: State, ability: Ability, source: int) -> bool:
    limit = ability.meaning.limit
    return bool(limit) and state.times(ability.id, source) >= limit


def use(state: State, frame: Frame) -> None:
    if frame.ability.meaning.limit:
        state.happened += (_use_of(frame),)


def give_back(state: State, frame: Frame) -> None:
    """The instruction in hand comes to nothing. If only conditions came first, nor has the rest."""
    meaning, used = frame.ability.meaning, _use_of(frame)
    if used in state.happened and all(isinstance(i, If) for i in meaning.program[: frame.place]):
        place = state.happened.index(used)
        state.happened = state.happened[:place] + state.happened[place + 1 :]


def _use_of(frame: Frame) -> Happening:
    return Happening(frame.ability.id, frame.owner, frame.source)
