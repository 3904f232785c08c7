"""The layout of an observation: a name for each of its numbers, which is a flag or a count."""

from collections.abc import Hashable, Iterable
from copy import copy
from typing import Self, TypeVar

K = TypeVar("K", bound=Hashable)


class Features:
    """Each method adds features at the end, and returns their places in the observation."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.flag_places: list[int] = []
        self._prefix = ""

    def within(self, group: str) -> Self:
        """Adds to the same observation, under names such as ``group.gems``."""
        inner = copy(self)
        inner._prefix += f"{group}."
        return inner

    def count(self, name: str) -> int:
        """Any whole number that fits in 16 bits."""
        self.names.append(self._prefix + name)
        return len(self.names) - 1

    def flag(self, name: str) -> int:
        """0 or 1."""
        self.flag_places.append(place := self.count(name))
        return place

    def counts(self, name: str, keys: Iterable[K]) -> dict[K, int]:
        """A count for each key, named ``name=key``."""
        return {key: self.count(f"{name}={key}") for key in dict.fromkeys(keys)}

    def flags(self, name: str, keys: Iterable[K]) -> dict[K, int]:
        """A flag for each key, named ``name=key``."""
        return {key: self.flag(f"{name}={key}") for key in dict.fromkeys(keys)}

    def seats(self, name: str, players: int) -> list[int]:
        """A flag for each seat, by how far it sits after the observer: ``name=+0`` and on.

        Index it with ``seat - observer``, which wraps round the table when it is negative.
        """
        return [self.flag(f"{name}=+{after}") for after in range(players)]
