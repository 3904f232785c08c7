"""The parts of speech of Lore's cards. Each rule module defines the phrases that concern it."""

import functools
from typing import TYPE_CHECKING, ClassVar

from lore_widgets.core.steps import Step
from lore_widgets.packs.phrases import Phrase

if TYPE_CHECKING:
    from lore_widgets.games.lore.state import State


class Effect(Phrase):
    """Something that happens to a hero, once."""

    in_duel: ClassVar[bool] = False
    """Whether it acts on the duel under way, and not on the hero who resolves it."""

    @functools.cached_property
    def changes_a_duel(self) -> bool:
        return any(isinstance(part, Effect) and part.in_duel for part in self.parts())

    def obstacle(self, state: "State", seat: int) -> str | None:
        """Why it would do nothing just now, if it would."""
        return None

    def apply(self, state: "State", seat: int) -> None:
        """Carry it out. Called only when there is no obstacle."""
        raise NotImplementedError


class Condition(Phrase):
    """Something that is or is not so for a hero."""

    def holds(self, state: "State", seat: int) -> bool:
        raise NotImplementedError


class Cost(Phrase):
    """Something that a hero pays in full or not at all."""

    def shortfall(self, state: "State", seat: int) -> str | None:
        raise NotImplementedError

    def pay(self, state: "State", seat: int) -> None:
        raise NotImplementedError


class Passive(Phrase):
    """Something that is true of a hero for as long as its card is in force."""


class Timing(Phrase):
    """When a held Event may be played."""


class Resolve(Step, frozen=True):
    seat: int
    effect: Effect

    def run(self, state: "State") -> None:
        if obstacle := self.effect.obstacle(state, self.seat):
            state.say("nothing", self.seat, f"skips “{self.effect.text}”: {obstacle}")
        else:
            self.effect.apply(state, self.seat)
