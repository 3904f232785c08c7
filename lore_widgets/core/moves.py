"""What a seat can choose, and the record of what it chose."""

from msgspec import Struct

from lore_widgets.core.chance import Roll


class Choice(Struct, frozen=True, gc=False):
    """One answer to a decision. Verb and target together tell it from the others."""

    verb: str
    label: str
    target: str = ""
    """The thing on the table that a player touches to choose this, such as ``field:2``."""
    index: int = 0
    """Whatever number the rules need in order to carry it out."""


class Move(Struct, frozen=True, gc=False):
    """A choice, offered to one seat for one numbered decision."""

    seat: int
    decision: int
    choice: Choice

    @property
    def verb(self) -> str:
        return self.choice.verb

    @property
    def target(self) -> str:
        return self.choice.target

    def repeats(self, other: "Move") -> bool:
        """Whether it makes the same choice, whatever its number and its label."""
        return (self.seat, self.verb, self.target) == (other.seat, other.verb, other.target)

    def __str__(self) -> str:
        return self.choice.label

    def __repr__(self) -> str:
        return f"<Move for seat {self.seat}: {self}>"


class Played(Struct, frozen=True, gc=False, array_like=True):
    """A move in a game's history, with what chance made of it."""

    move: Move
    rolls: tuple[Roll, ...]
    revealed: bool
    """Whether it rolled a die or showed a hidden card, and so cannot be taken back."""
