"""The Python side of a part of a page, apart from whichever widget it is shown in."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

import msgspec

from lore_widgets.core.errors import LoreError

F = TypeVar("F", bound=Callable[..., Any])

_REQUESTS: set[Callable[..., Any]] = set()


def request(method: F) -> F:
    """Let the browser call a method. Its arguments are checked against its annotations."""
    _REQUESTS.add(method)
    return method


class Service:
    """Answers requests from the browser, and may publish a snapshot for it to draw."""

    _publish: Callable[[], None] | None = None

    def snapshot(self) -> dict[str, Any] | None:
        return None

    def changed(self) -> None:
        """Send the browser a new snapshot."""
        if self._publish:
            self._publish()

    def attach(self, publish: Callable[[], None]) -> None:
        self._publish = publish
        publish()

    def close(self) -> None:
        self._publish = None

    def answer(self, name: str, arguments: dict[str, Any]) -> Any:
        method = getattr(type(self), name, None)
        if not inspect.isfunction(method) or method not in _REQUESTS:
            raise LoreError(f"There is no request called {name:.40}.")
        try:
            checked = msgspec.convert(arguments, _arguments_of(method), str_keys=True)
        except msgspec.ValidationError as error:
            raise LoreError(f"That {name} request is malformed: {error}.") from error
        return method(self, **msgspec.structs.asdict(checked))


@functools.cache
def _arguments_of(method: Callable[..., Any]) -> type[msgspec.Struct]:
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
