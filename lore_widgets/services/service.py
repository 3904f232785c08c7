"""The model behind a part of a page, apart from whatever hosts that page."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar, get_type_hints

import msgspec
from traitlets import HasTraits, TraitError, TraitType

from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.core.numbers import plain

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_REQUESTS: set[Callable[..., Any]] = set()


def request(method: F) -> F:
    """Let the page call a method. Its arguments are checked against its annotations."""
    _REQUESTS.add(method)
    return method


class Output(TraitType[T, T]):
    """A trait that only its service sets. ``Output[int]()`` is also an ``int`` to the page."""

    def __init__(self, help: str = "") -> None:
        super().__init__(None, allow_none=True, read_only=True, help=help)


class InputError(SetupError, TraitError):
    """A trait was given a value that it cannot take. Nothing has changed."""


class Input(TraitType[T, T]):
    """A trait that a user may set. Its service's ``_configure`` checks the value, and stores it."""

    def __init__(self, help: str = "") -> None:
        super().__init__(None, allow_none=True, help=help)

    def __set__(self, service: Any, value: T) -> None:
        service.accept({self.name: value})


class Service(HasTraits):
    """Holds what a screen shows as traits, and answers its requests.

    By convention the page draws from a trait called ``snapshot``. It names a service by its path:
    ``app.room.table`` is the part ``table`` of the part ``room`` of the service named ``app``.
    """

    name: ClassVar[str]
    """Needed unless it is only ever a part of another."""

    def refresh(self) -> None:
        """Bring the traits up to date, usually with one call of ``publish``."""

    def accept(self, inputs: dict[str, Any]) -> None:
        """Change some ``Input`` traits together. If any is wrong, raise ``InputError``."""
        try:
            self._configure(plain(inputs))
        except LoreError as error:
            raise InputError(str(error)) from None

    def _configure(self, inputs: dict[str, Any]) -> None:
        """Raise ``LoreError`` before changing anything, or else publish the inputs and the rest."""
        raise NotImplementedError

    def publish(self, **values: object) -> None:
        """Set traits together, so that an observer of one finds the others up to date."""
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def close(self) -> None:
        """Stop following and being followed. Its parts are closed too."""
        self.unobserve_all()
        for name in self.traits(part=bool):
            if part := getattr(self, name):
                part.close()

    @classmethod
    def part_types(cls) -> "dict[str, type[Service]]":
        return {name: trait.metadata["part"] for name, trait in cls.class_traits(part=bool).items()}

    def part(self, name: str) -> "Service | None":
        return getattr(self, name) if name in self.part_types() else None

    @classmethod
    def requests(cls) -> dict[str, Callable[..., Any]]:
        return dict(inspect.getmembers(cls, lambda it: inspect.isfunction(it) and it in _REQUESTS))

    def answer(self, name: str, arguments: dict[str, Any]) -> Any:
        """Carry out a request, whose result may be awaitable. A wrong one raises ``LoreError``."""
        method = getattr(type(self), name, None)
        if not inspect.isfunction(method) or method not in _REQUESTS:
            raise LoreError(f"There is no request called {name:.40}.")
        try:
            checked = msgspec.convert(arguments, arguments_of(method), str_keys=True)
        except msgspec.ValidationError as error:
            raise LoreError(f"That {name} request is malformed: {error}.") from error
        return method(self, **msgspec.structs.asdict(checked))


S = TypeVar("S", bound=Service)


class Part(TraitType[S | None, S | None]):
    """A service inside another, which is refreshed whenever the part's snapshot changes.

    The owner's snapshot holds the part's under the same name. A part that is replaced is closed.
    """

    def __init__(self, kind: type[S]) -> None:
        super().__init__(None, allow_none=True)
        self.tag(part=kind)

    def set(self, obj: Any, value: S | None) -> None:
        old = self.get(obj)
        if old is value and value:  # ``hold_trait_notifications`` sets each value again as it ends.
            return
        if old:
            old.close()
        super().set(obj, value)
        if value:
            value.observe(lambda _: obj.refresh(), "snapshot")
        obj.refresh()


@functools.cache
def arguments_of(method: Callable[..., Any]) -> type[msgspec.Struct]:
    hints = get_type_hints(method, include_extras=True)
    _, *parameters = inspect.signature(method).parameters.values()
    fields = [
        (
            each.name,
            hints[each.name],
            msgspec.NODEFAULT if each.default is each.empty else each.default,
        )
        for each in parameters
    ]
    return msgspec.defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True)
