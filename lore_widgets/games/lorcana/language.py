"""What card text means, as plain data. ``reading`` produces it, and the rules carry it out.

An effect is a flat program of instructions. Some select cards in play, and the next ones act on
the selection. Those with a ``length`` govern that many of the instructions that follow.
"""

from typing import Literal

from msgspec import Struct

from lore_widgets.core.printed import Printed
from lore_widgets.games.lorcana.terms import Zone

ANY_NUMBER = 999


class Who(Struct, frozen=True):
    """A description of cards. Every part that is given must hold."""

    kinds: frozenset[str] = frozenset()
    """Any of these types. A song is also of the kind ``song``."""
    side: Literal["", "yours", "opposing"] = ""
    this: bool = False
    other: bool = False
    tags: frozenset[str] = frozenset()
    """Any of these classifications or inks."""
    names: frozenset[str] = frozenset()
    states: tuple[str, ...] = ()
    bounds: tuple[tuple[str, int, int], ...] = ()
    """A trait, or ``cost``, with its least and its most."""


class Amount(Struct, frozen=True):
    """A number, or that many for each of something."""

    times: int
    per: str = ""
    who: Who = Who()


class Condition(Struct, frozen=True):
    amount: Amount
    least: int = 1
    most: int = ANY_NUMBER


class Instruction(Struct, frozen=True):
    pass


class Refer(Instruction, frozen=True):
    """Select a card that is known. ``he`` and ``they`` stand only until the text is all read."""

    to: Literal["this", "subject", "attacker", "defender", "same", "he", "they"]


class Every(Instruction, frozen=True):
    who: Who


class Choose(Instruction, frozen=True):
    who: Who
    count: int = 1
    optional: bool = False
    apart: bool = False
    """Whether the last selection is ruled out."""


class OnSelection(Instruction, frozen=True):
    """Does nothing when nothing is selected."""


class Send(OnSelection, frozen=True):
    """Out of play. To the discard is to banish."""

    to: Zone


class Exert(OnSelection, frozen=True):
    pass


class Ready(OnSelection, frozen=True):
    pass


class Damage(OnSelection, frozen=True):
    amount: Amount
    dealt: bool = True


class RemoveDamage(OnSelection, frozen=True):
    most: int
    up_to: bool
    moved: bool = False
    """Whether it goes from the selection before last to the last."""


class Modify(OnSelection, frozen=True):
    traits: tuple[tuple[str, int], ...]
    until: int
    scale: Amount = Amount(1)


class Relocate(OnSelection, frozen=True):
    """Move the selection before last to the selected location."""


class Draw(Instruction, frozen=True):
    amount: Amount


class GainLore(Instruction, frozen=True):
    amount: Amount


class GetDrops(Instruction, frozen=True):
    count: int


class PayInk(Instruction, frozen=True):
    count: int


class Discount(Instruction, frozen=True):
    """On the next such card played this turn."""

    count: int
    who: Who


class FromDeck(Instruction, frozen=True):
    count: int
    to: Zone
    openly: bool = False


class Reclaim(Instruction, frozen=True):
    """Take the action being played, or a card just banished, somewhere else."""

    which: Literal["this", "subject"]
    to: Zone


class Pick(Instruction, frozen=True):
    """Choose cards that are not in play, one at a time, and where each goes."""

    zone: Zone
    to: tuple[Zone, ...]
    who: Who = Who()
    count: int = 1
    optional: bool = False
    openly: bool = False


class DiscardUnchosen(Instruction, frozen=True):
    """At random, or the whole hand."""

    count: int


class If(Instruction, frozen=True):
    condition: Condition
    length: int


class May(Instruction, frozen=True):
    length: int
    wording: str


class Players(Instruction, frozen=True):
    """Have other players carry out what follows, as if it were theirs."""

    who: Literal["each opponent", "each player", "chosen opponent", "chosen player", "its player"]
    length: int
    richer: bool = False
    """Only those with more lore."""


class Modes(Instruction, frozen=True):
    lengths: tuple[int, ...]
    wordings: tuple[str, ...]


class ByHand(Instruction, frozen=True):
    """Open the manual controls."""


Program = tuple[Instruction, ...]


class Trigger(Struct, frozen=True):
    event: str
    who: Who | None = None
    """The card that it happens to; None if it happens to the ability's player."""
    during: Condition | None = None


class Static(Struct, frozen=True):
    who: Who
    traits: tuple[tuple[str, int], ...]
    scale: Amount = Amount(1)
    conditions: tuple[Condition, ...] = ()
    against: Who | None = None
    """The challengers that are kept off."""


class Cost(Struct, frozen=True):
    exert: bool = False
    ink: int = 0
    lore: int = 0
    needs: tuple[Choose | Pick, ...] = ()
    """What the program begins by giving up, and so must be there."""


class Meaning(Struct, frozen=True):
    """One line of a card. With only a program, it is what an action does."""

    traits: tuple[tuple[str, int], ...] = ()
    shifts_onto: Who | None = None
    triggers: tuple[Trigger, ...] = ()
    static: Static | None = None
    cost: Cost | None = None
    program: Program = ()


class Ability(Printed):
    id: str
    name: str = ""
    text: str
    meaning: Meaning
    keyword: bool = False
    manual: bool = False
    """Whether the text was not understood, and is left to the players."""

    @property
    def reference(self) -> str:
        return self.id
