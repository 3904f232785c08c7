"""What a game supplies in order to be an environment. Nothing here needs NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, MutableSequence
from typing import Any, Generic, Protocol

from lore_widgets.core.moves import Choice
from lore_widgets.core.state import Result, S
from lore_widgets.rl.features import Features

Numbers = MutableSequence[int]
"""An observation that is being written. It begins as zeros."""


class Identified(Protocol):
    @property
    def id(self) -> str: ...


def ids(cards: Iterable[Identified]) -> list[str]:
    return [card.id for card in cards]


def numbered(kind: str, numbers: Iterable[object]) -> list[str]:
    """Targets such as ``field:0`` and ``field:1``."""
    return [f"{kind}:{number}" for number in numbers]


class Encoder(ABC, Generic[S]):
    """Puts one game's states and moves into numbers.

    A subclass lays out its features in ``__init__``. They and its targets may depend on the pack
    and the number of players, and on nothing else.
    """

    def __init__(self, features: Features, pack: Any, players: int) -> None:
        self.pack = pack
        self.players = players
        self.seats = [f"seat:+{after}" for after in range(players)]
        """The targets that name a player, by how far they sit after the one who chooses."""

    @abstractmethod
    def write(self, state: S, seat: int, out: Numbers) -> None:
        """Write what the seat may see. Like a view, it is built by adding."""

    @abstractmethod
    def targets(self) -> Mapping[str, Iterable[str]]:
        """The targets that get an action each, by verb. ``"start, flip"`` stands for two verbs.

        Any other verb of the rules gets a single action.
        """

    def target_of(self, state: S, seat: int, choice: Choice) -> str:
        """For a choice whose own target is not among ``targets``, the one that stands for it.

        It must mean the same to every seat and in every game.
        """
        target = choice.target
        if target.startswith("seat:"):
            return self.seats[(int(target.removeprefix("seat:")) - seat) % self.players]
        return target

    def rewards(self, state: S, result: Result) -> list[float]:
        """By seat: 1 for a win and -1 for a loss, or 0 if everybody or nobody has won."""
        if len(result.winners) in (0, self.players):
            return [0.0] * self.players
        return [1.0 if name in result.winners else -1.0 for name in state.names]
