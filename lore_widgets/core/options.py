"""Checking the options that a game is set up with."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.numbers import plain

T = TypeVar("T", bound=msgspec.Struct)


def read_options(kind: type[T], options: Mapping[str, Any] | None) -> T:
    for name in options if isinstance(options, Mapping) else ():
        if name not in kind.__struct_fields__:
            advice = suggest(str(name), kind.__struct_fields__)
            raise SetupError(f"There is no option called {name}. {advice}")
    try:
        return msgspec.convert(plain(options or {}), kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"Wrong option: {error}.") from error
