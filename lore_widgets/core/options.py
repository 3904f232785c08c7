"""Checking the options that a game is set up with, and saying what a wrong one should be."""

import functools
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.numbers import plain

T = TypeVar("T", bound=msgspec.Struct)


def read_options(kind: type[T], options: Mapping[str, Any] | None) -> T:
    options = options or {}
    if not isinstance(options, Mapping):
        raise SetupError(f"The options must be a dict, not {options!r:.40}.")
    types = _types_in(kind)
    for name in options:
        if name not in types:
            raise SetupError(f"There is no option called {name}. {suggest(str(name), types)}")
    return kind(**{name: read_option(name, value, types[name]) for name, value in options.items()})


def read_option(name: str, value: object, annotation: Any) -> Any:
    """The value as that type. Raises ``SetupError`` if it is not one."""
    try:
        return msgspec.convert(plain(value), annotation)
    except msgspec.ValidationError:
        wanted = _describe(inspect.type_info(annotation))
        raise SetupError(f"{name} must be {wanted}, not {value!r:.40}.") from None


@functools.cache
def _types_in(kind: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case inspect.LiteralType(values=values):
            return f"one of {', '.join(map(repr, values))}"
        case inspect.UnionType(types=types):
            return " or ".join(map(_describe, types))
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)} (each {_describe(items[0])})"
        case inspect.VarTupleType(item_type=item, max_length=most):
            return f"a list{f' of at most {most}' if most else ''} (each {_describe(item)})"
    return _PLAIN_TYPES.get(type(kind), "something else")


_PLAIN_TYPES = {
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.BoolType: "True or False",
    inspect.StrType: "text",
    inspect.NoneType: "None",
}
