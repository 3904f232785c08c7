"""What card text means, as plain data. ``reading`` produces it, and the rules carry it out.

An effect is a flat program of instructions. Some select cards in play, and the next ones act on
the selection. Those with a ``length`` govern that many of the instructions that follow.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from lore_widgets.core.printed import Printed
from lore_widgets.games.lorcana.terms import OF_PLAYING, Zone

ANY_NUMBER = 999
EARLIER = "this turn: "
"""Before an event, it makes a state or an amount of that having happened this turn."""


class Likeness(Struct, frozen=True):
    """The same ``name`` as another card, or no more of a trait than it has, plus some."""

    trait: str
    of: Literal["this", "same", "named"]
    plus: int = 0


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
    like: Likeness | None = None
    either: tuple["Who", ...] = ()


class Amount(Struct, frozen=True):
    """A number, or that many for each of something."""

    times: int
    per: str = ""
    who: Who = Who()
    plus: int = 0
    each: "Condition | None" = None
    """What is asked of each opponent, from their side of the table."""
    any_of: tuple["Condition", ...] = ()
    """It is per ``met``: how many of these hold."""
    by_you: bool = False
    """Of an event earlier this turn, whether it counts only if the ability's player did it."""


class Condition(Struct, frozen=True):
    amount: Amount
    least: int = 1
    most: int = ANY_NUMBER
    also: tuple["Condition", ...] = ()


class Instruction(Struct, frozen=True):
    pass


class Refer(Instruction, frozen=True):
    """Select a card that is known. The last three stand only until the text is all read."""

    to: Literal["this", "subject", "attacker", "defender", "there", "same", "he", "they", "chosen"]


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
    newcomers: Who | None = None
    """The cards that get it too, if they enter play while it lasts."""


class Relocate(OnSelection, frozen=True):
    """Move the selection before last to the selected location."""


class Tuck(OnSelection, frozen=True):
    """Put the top card of the deck under each, unseen."""


class Untuck(OnSelection, frozen=True):
    """Take every card from under each."""

    to: Zone


class Uncover(OnSelection, frozen=True):
    """Undo a Temporary Shift."""


class Count(Instruction, frozen=True):
    """Keep a number, for a later amount that is per ``counted``."""

    amount: Amount
    most: int = ANY_NUMBER
    of_selection: bool = False
    """Whether a figure is that of the selected cards, and not of the ability's own."""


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


class Forbid(Instruction, frozen=True):
    """Keep such cards from being played, until the start of the player's next turn."""

    who: Who


class Inkwell(Instruction, frozen=True):
    """Ready or exert all of it."""

    ready: bool


class InkAgain(Instruction, frozen=True):
    """Let one more card be inked this turn."""


class FromDeck(Instruction, frozen=True):
    count: int
    to: Zone
    openly: bool = False


class Reclaim(Instruction, frozen=True):
    """Take the action being played, a card just banished, or its own card in play elsewhere."""

    which: Literal["this", "subject", "in play"]
    to: Zone


class Pick(Instruction, frozen=True):
    """Choose cards that are not in play, one at a time, and where each goes."""

    zone: Zone
    to: tuple[Zone, ...]
    who: Who = Who()
    count: int = 1
    optional: bool = False
    openly: bool = False
    every: bool = False
    """Whether all that fit go, with nothing asked."""
    by_owner: bool = False
    """Whether the ability's player chooses, from the pile of another."""
    exerted: bool = False
    """How a card that is played enters play."""
    afterwards: Zone = "discard"
    """Where an action that is played goes."""


class Search(Instruction, frozen=True):
    """Find one card in the deck, and shuffle the rest."""

    who: Who
    to: Zone
    openly: bool


class NameCard(Instruction, frozen=True):
    pass


class ShowHand(Instruction, frozen=True):
    openly: bool = True
    """If not, only the ability's player sees it."""


class DiscardUnchosen(Instruction, frozen=True):
    """At random, or the whole hand."""

    count: int


class If(Instruction, frozen=True):
    condition: Condition
    length: int


class Else(Instruction, frozen=True):
    """The last of what an ``If`` governs. What it governs itself happens only if that did not."""

    length: int


class Repeat(Instruction, frozen=True):
    amount: Amount
    length: int


class Await(Instruction, frozen=True):
    """Have what follows be a triggered ability, for the rest of the turn."""

    trigger: "Trigger"
    length: int
    once: bool = False
    of_selection: bool = False
    """Whether it must happen to a card that is now selected."""
    for_a_round: bool = False
    """Whether it goes on waiting until the start of the player's next turn."""


class May(Instruction, frozen=True):
    length: int
    wording: str


class Players(Instruction, frozen=True):
    """Have other players carry out what follows, as if it were theirs."""

    who: Literal[
        "each opponent",
        "each player",
        "chosen opponent",
        "chosen player",
        "its player",
        "fullest hands",
        "active player",
        "you",
    ]
    length: int
    richer: bool = False
    """Only those with more lore."""


class Modes(Instruction, frozen=True):
    lengths: tuple[int, ...]
    wordings: tuple[str, ...]
    strict: bool = False
    """Whether a mode can be chosen only if it can be carried out in full."""


class ByHand(Instruction, frozen=True):
    """Open the manual controls."""


Program = tuple[Instruction, ...]
Governing = If | Else | Repeat | Await | May | Players


class Trigger(Struct, frozen=True):
    event: str
    who: Who | None = None
    """The card that it happens to; None if it happens to the ability's player."""
    during: Condition | None = None
    by: Literal["", "you", "opponent", "anyone"] = ""
    """Who must do it, if that is not plain from ``who``."""
    against: Who | None = None
    """What must be challenged."""
    most: int = ANY_NUMBER
    """The limit on the number that comes with the event, such as the ink paid."""


class Static(Struct, frozen=True):
    who: Who
    traits: tuple[tuple[str, int], ...]
    scale: Amount = Amount(1)
    conditions: tuple[Condition, ...] = ()
    against: Who | None = None
    """The other card that it is about: a challenger, a defender, or a location to move to."""

    @property
    def is_rebate(self) -> bool:
        """Whether it is about playing its own card, and so works from the hand."""
        return self.who.this and self.traits[0][0] in OF_PLAYING


class Cost(Struct, frozen=True):
    exert: bool = False
    ink: int = 0
    lore: int = 0
    needs: tuple[Choose | Pick | FromDeck, ...] = ()
    """What the program begins by giving up, and so must be there."""


class Shift(Struct, frozen=True):
    """How a Shift differs from the plain one. Its meaning's program is a price in cards."""

    onto: Who | None = None
    pair: Literal["", "must", "may"] = ""
    """Whether it covers two characters, one for each of its names."""
    temporary: bool = False


class Meaning(Struct, frozen=True):
    """One line of a card. With only a program, it is what an action does."""

    traits: tuple[tuple[str, int], ...] = ()
    shift: Shift | None = None
    alias: str = ""
    """Another name by which it can be shifted onto."""
    triggers: tuple[Trigger, ...] = ()
    static: Static | None = None
    cost: Cost | None = None
    program: Program = ()
    limit: int = 0
    """How often it works in a turn, if that is limited."""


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


def parts(whole: object) -> Iterator[object]:
    """A piece of meaning, and everything inside it."""
    yield whole
    if isinstance(whole, Struct | tuple):
        for part in whole if isinstance(whole, tuple) else astuple(whole):
            yield from parts(part)
