"""What abilities and Tavern cards have in common, and the hooks by which they join in.

The rules call the hooks and never name a hero. A hook that needs an answer or a die
pushes a step, so whatever it sets off is resolved before play goes on.
"""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from lore_widgets.core.printed import Printed

if TYPE_CHECKING:
    from lore_widgets.games.pavel.state import Effort, State
    from lore_widgets.games.pavel.terms import Contest

POWERS: dict[str, Power] = {}
"""Every ability and kind of Tavern card, by name."""


class Aim(Struct, frozen=True, gc=False):
    """What a power is used on. Whatever it does not ask for is -1."""

    rival: int = -1
    stat: int = -1
    amount: int = -1


class Power(Printed):
    """Its state is kept on the hero, so one instance serves every game."""

    name: ClassVar[str]
    text: ClassVar[str]
    asks: ClassVar[tuple[Literal["rival", "stat", "amount"], ...]] = ()
    """What its user chooses, in order."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            POWERS[cls.name] = cls()

    @property
    def reference(self) -> str:
        return self.name

    def obstacle(self, state: State, seat: int) -> str:
        """Why it cannot be used now, if it cannot."""
        return ""

    def spares(self, state: State, seat: int, rival: int) -> str:
        """Why it cannot be aimed at this rival, if it cannot. It follows the rival's name."""
        return ""

    def expend(self, state: State, seat: int) -> None:
        """Pay for a use, which a Shield may yet block."""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        raise NotImplementedError

    def rolled(self, state: State, seat: int, face: int) -> None:
        """The die that it called for has come to rest."""
        raise NotImplementedError


class Trick(Power):
    """What a Tavern card does."""

    kind: ClassVar[Literal["offensive", "defensive", "tactical", "wild"]]


class Ability(Power):
    """``seat`` is always its owner's."""

    on_turn: ClassVar[bool] = False
    """Whether its owner may use it as Challenger."""
    immune: ClassVar[bool] = False
    chosen_again: ClassVar[bool] = False
    """Whether its ``alternatives`` are offered again at each shop."""

    def charges(self, state: State, seat: int) -> int | None:
        """Its uses when fresh. None is no limit."""
        return None

    def status(self, state: State, seat: int) -> str:
        return ""

    def alternatives(self, state: State, seat: int) -> list[Ability]:
        """The abilities of which its owner takes one in its place."""
        return []

    def invitation(self, state: State, seat: int, rival: int) -> str:
        """The question put to its owner when it is a reaction."""
        raise NotImplementedError

    def bonus(self, points: int, group: bool) -> int:
        """What it adds to the points that its owner spends."""
        return 0

    def on_start(self, state: State, seat: int) -> None:
        """The game begins."""

    def on_stage(self, state: State, seat: int) -> None:
        """A stage begins."""

    def on_draw(self, state: State, seat: int) -> None:
        """The Reader has drawn a Tavern card, now the last in their hand."""

    def on_mission(self, state: State, seat: int) -> None:
        """A mission has its target, and nobody has yet tried it or voted on it."""

    def on_group(self, state: State, seat: int) -> None:
        """A group mission has its members, and none has yet contributed."""

    def on_enlist(self, state: State, seat: int) -> None:
        """Its owner is about to bid out of turn: challenged by a friend, or in a group."""

    def on_roll(self, state: State, seat: int) -> None:
        """Anyone's die is showing, and may still be rolled again."""

    def on_settle(self, state: State, seat: int, face: int) -> None:
        """Anyone's die has come to rest."""

    def on_meditate(self, state: State, seat: int) -> None:
        """Its owner meditates."""

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        """Its owner has won a challenge of any kind."""

    def on_fail(self, state: State, seat: int) -> None:
        """Its owner has failed a challenge of any kind."""

    def on_rival(self, state: State, seat: int, effort: Effort) -> None:
        """Somebody else has won or failed a challenge of any kind."""

    def on_all_fail(self, state: State, seat: int) -> None:
        """Every Challenger has had their go at a regular mission, and none won."""

    def on_shop(self, state: State, seat: int) -> None:
        """The Alchemist arrives."""


Listeners = dict[str, list[tuple[int, Ability]]]


@functools.lru_cache(maxsize=256)
def listeners(abilities: tuple[Ability, ...]) -> Listeners:
    """By hook, the seats that have it, from the last: who pushes last is asked first."""
    found: Listeners = {hook: [] for hook in _HOOKS}
    for seat, ability in enumerate(abilities):
        for hook in _hooks_of(ability):
            found[hook].insert(0, (seat, ability))
    return found


_HOOKS = [name for name, hook in vars(Ability).items() if name[:3] == "on_" and callable(hook)]


@functools.cache
def _hooks_of(ability: Ability) -> list[str]:
    kind = type(ability)
    return [hook for hook in _HOOKS if getattr(kind, hook) is not getattr(Ability, hook)]
