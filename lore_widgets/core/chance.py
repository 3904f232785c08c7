"""A game's own source of dice rolls and shuffles."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from hashlib import shake_128
from typing import TypeVar

from msgspec import Struct

from lore_widgets.core.errors import SetupError, suggest

T = TypeVar("T")

Roll = tuple[str, int]
"""The name of a die and the index of the face that it showed."""


class Chance(Struct, gc=False):
    """Each draw hashes the seed with a counter.

    That makes the source tiny to copy and to save, the same on every Python, and
    impossible to predict from the rolls that a table has seen.
    """

    seed: str
    draws: int = 0
    script: tuple[Roll, ...] = ()
    """Rolls fixed in advance. Each die uses up its own, in order."""
    rolls: tuple[Roll, ...] = ()
    """What has been rolled since the last move began."""

    def roll(self, die: str, faces: Sequence[T]) -> T:
        index = int.from_bytes(self._draw(8)) % len(faces)
        if self.script:
            index = self._scripted(die, index) % len(faces)
        self.rolls += ((die, index),)
        return faces[index]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        """Each card in turn is dealt a random number, and they are sorted by those."""
        count = len(cards)
        numbers = iter(struct.unpack(f"<{count}Q", self._draw(8 * count)))
        return sorted(cards, key=partial(next, numbers))

    def copy(self) -> "Chance":
        return Chance(self.seed, self.draws, self.script, self.rolls)

    def _scripted(self, die: str, otherwise: int) -> int:
        for place, (scripted, face) in enumerate(self.script):
            if scripted == die:
                self.script = self.script[:place] + self.script[place + 1 :]
                return face
        return otherwise

    def _draw(self, size: int) -> bytes:
        self.draws += 1
        return shake_128(f"{self.draws}/{self.seed}".encode()).digest(size)


def read_script(
    dice: Mapping[str, Sequence[object]], rolls: Mapping[str, object]
) -> tuple[Roll, ...]:
    """Rolls given by die, each as the words on one face or on several."""
    script = []
    for die, wanted in rolls.items():
        if die not in dice:
            raise SetupError(f"There is no {die} die. {suggest(die, dice)}")
        faces = [str(face).casefold() for face in dice[die]]
        if isinstance(wanted, str) or not isinstance(wanted, Iterable):
            wanted = [wanted]
        for face in map(str, wanted):
            if face.casefold() not in faces:
                raise SetupError(f"The {die} die has no face {face}. {suggest(face, faces)}")
            script.append((die, faces.index(face.casefold())))
    return tuple(script)
