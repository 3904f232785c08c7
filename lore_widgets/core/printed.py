"""Things that come printed in the box: cards and the phrases on them."""

from typing import Any, NoReturn, Self, dataclass_transform


@dataclass_transform(eq_default=False, kw_only_default=True, frozen_default=True)
class Printed:
    """Immutable, and shared by every copy of a game.

    Fields are declared as on a dataclass. It is not one, so that a save holds
    only a short reference to it, which the game's pack resolves again.
    """

    def __init__(self, **fields: Any) -> None:
        self.__dict__.update(fields)

    @property
    def reference(self) -> str:
        raise NotImplementedError

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is printed, and cannot be changed")

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __str__(self) -> str:
        return self.reference
