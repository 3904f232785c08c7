"""Small pieces of English for logs and labels."""

import functools
from collections.abc import Iterable
from typing import SupportsFloat


@functools.lru_cache(maxsize=1024, typed=True)
def count(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    """As a sentence names them: "Ada, Bo and Cy"."""
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def in_plural(deed: str) -> str:
    """What several do, from what one does: "tries to hide" becomes "try to hide"."""
    verb, space, rest = deed.partition(" ")
    if verb.endswith(("sses", "oes", "ches", "shes")):
        return verb[:-2] + space + rest
    irregular = {"is": "are", "has": "have", "tries": "try", "flies": "fly"}
    return irregular.get(verb, verb.removesuffix("s")) + space + rest


def percent(chance: SupportsFloat, decimals: int = 0) -> str:
    """Only what is certain or impossible reads as 100% or 0%. The rest is ">99%" or "<1%"."""
    share, step = float(chance), 0.01 / 10**decimals
    if 0 < share < step:
        return f"<{step:.{decimals}%}"
    return f">{1 - step:.{decimals}%}" if 1 - step < share < 1 else f"{share:.{decimals}%}"
