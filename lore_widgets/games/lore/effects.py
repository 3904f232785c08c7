"""The parts of speech of Lore's cards. Each rule module defines the phrases that concern it.

The state holds cards, and cards hold these. So here a state is ``Any``, as it is to a ``Step``.
"""

import functools
from typing import Any, ClassVar

from lore_widgets.core.state import GameState
from lore_widgets.core.steps import Step
from lore_widgets.packs.phrases import Phrase


class Effect(Phrase):
    """Something that happens to a hero, once."""

    advice_if_blank = 'For no effect, write "do nothing".'
    in_duel: ClassVar[bool] = False
    """Whether it acts on the duel under way, and not on the hero who resolves it."""
    on_rival: ClassVar[bool] = False
    """Whether it says "that rival"."""

    @functools.cached_property
    def changes_a_duel(self) -> bool:
        return any(isinstance(part, Effect) and part.in_duel for part in self.parts())

    @functools.cached_property
    def needs_a_rival(self) -> bool:
        """Whether it says "that rival" of one whom it does not choose itself."""
        inner = (part for part in self.inner() if isinstance(part, Effect))
        return self.on_rival or any(part.needs_a_rival for part in inner)

    def obstacle(self, state: Any, seat: int) -> str | None:
        """Why it would do nothing just now, if it would."""
        return None

    def apply(self, state: Any, seat: int) -> None:
        """Carry it out. Called only when there is no obstacle."""
        raise NotImplementedError

    def worked_out(self, state: Any, seat: int) -> list["Effect"]:
        """What it comes to just now, with its opening condition judged or its amount counted."""
        return [self]


class Condition(Phrase):
    """Something that is or is not so for a hero."""

    of_a_roll: ClassVar[bool] = False

    @functools.cached_property
    def depends_on_dice(self) -> bool:
        return any(isinstance(part, Condition) and part.of_a_roll for part in self.parts())

    def holds(self, state: Any, seat: int) -> bool:
        raise NotImplementedError


class Requirement(Phrase):
    """What an Action slot asks of whoever takes its card."""

    def shortfall(self, state: Any, seat: int) -> str | None:
        raise NotImplementedError

    def pay(self, state: Any, seat: int) -> None:
        """It may push a question, so push what it pays for first."""
        raise NotImplementedError


class Cost(Requirement):
    """Something that a hero pays in full or not at all."""

    def with_room_made(self, state: Any, seat: int) -> Any:
        """The same table without the cards that it takes, for asking what could replace them."""
        return state


class Amount(Phrase):
    """A number that is read off the table."""

    def of(self, state: Any, seat: int) -> int:
        raise NotImplementedError


class Passive(Phrase):
    """Something that is true of a hero for as long as its card is in force."""

    @property
    def clauses(self) -> tuple["Passive", ...]:
        """Itself, or the passives that it joins with "and"."""
        return (self,)


class Timing(Phrase):
    """When a held Event may be played."""


class Resolve(Step, frozen=True):
    seat: int
    effect: Effect

    def run(self, state: GameState) -> None:
        if obstacle := self.effect.obstacle(state, self.seat):
            state.say("nothing", self.seat, f"skips “{self.effect.text}”: {obstacle}")
        else:
            self.effect.apply(state, self.seat)
