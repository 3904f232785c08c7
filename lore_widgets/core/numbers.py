"""Numbers as they come out of NumPy and pandas."""

from typing import Any, TypeVar, cast

T = TypeVar("T")


def plain(value: T) -> T:
    """The same value, with Python's own ints and lists in place of NumPy's, however deep."""
    found: Any = value
    if type(found) in (list, tuple):
        found = type(found)(map(plain, found))
    elif type(found) is dict:
        found = {plain(key): plain(each) for key, each in found.items()}
    elif hasattr(found, "tolist"):
        found = found.tolist()
    return cast(T, found)
