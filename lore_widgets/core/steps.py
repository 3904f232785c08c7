"""The units of play. What is still to be resolved is a stack of these.

Steps are small immutable data, so a game can be copied or saved between any two.
A step's class name and fields are part of the save format.
"""

from typing import Any, ClassVar, Literal

from msgspec import Struct

from lore_widgets.core.moves import Choice


class Step(Struct, frozen=True, gc=False, tag=True, tag_field="step"):
    """Something that happens without anyone being asked."""

    asks: ClassVar[Literal["one", "several"] | None] = None
    """Tells the three kinds of step apart, in a fraction of the time that ``isinstance`` takes."""

    def run(self, state: Any) -> None:
        raise NotImplementedError


class AskingStep(Step, frozen=True):
    """A step that waits for an answer. It is off the stack by the time it is answered."""

    private: ClassVar[bool] = False
    """Whether the choices show something that only their seat may see."""

    def prompt(self, state: Any) -> str:
        """What is being asked, in words that everyone at the table may read."""
        raise NotImplementedError

    def refusals(self, state: Any, seat: int) -> dict[str, str]:
        """Why each target that is not on offer is not. ``field`` speaks for every ``field:n``.

        A key such as ``move field:2`` speaks for one verb, even if another has that target.
        """
        return {}

    def is_reaction(self, state: Any, seat: int) -> bool:
        """Whether it is only a chance to step in on another's turn, which ``pass`` lets go by."""
        return False

    @property
    def has_secret_answer(self) -> bool:
        """Whether the label of the move that is made would tell another seat too much."""
        return self.private

    def is_by_hand(self, choice: Choice) -> bool:
        """Whether only a person would choose it, as to carry out a card's text. Bots never do.

        If that is so of every choice, the last must lead back out.
        """
        return choice.verb == "manual"


class Decision(AskingStep, frozen=True):
    """A question for one seat. With no choices it is dropped unasked."""

    asks = "one"
    seat: int

    def choices(self, state: Any) -> list[Choice]:
        raise NotImplementedError

    def answer(self, state: Any, choice: Choice) -> None:
        raise NotImplementedError


class Poll(AskingStep, frozen=True):
    """A question for several seats at once. Each that has choices answers once, in any order."""

    asks = "several"
    apart: ClassVar[bool] = False
    """Whether an answer pushes no steps and changes no other seat's choices, so those are kept."""
    seats: tuple[int, ...]

    def choices(self, state: Any, seat: int) -> list[Choice]:
        raise NotImplementedError

    def answer(self, state: Any, seat: int, choice: Choice) -> None:
        raise NotImplementedError

    def asks_again(self, choice: Choice) -> bool:
        """Whether the seat has more to decide after this choice, as in a shop."""
        return False
