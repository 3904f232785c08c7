"""Checking the names that people give."""

import unicodedata
from collections.abc import Iterable, Set

from lore_widgets.core.errors import SetupError

LONGEST_NAME = 40


def check_names(players: Iterable[str]) -> tuple[str, ...]:
    """The names without surrounding spaces, if each is readable and its own."""
    if isinstance(players, str | bytes | Set) or not isinstance(players, Iterable):
        raise SetupError('Give the players as a list of names, such as ["Red", "Blue"].')
    names: dict[str, str] = {}
    for number, player in enumerate(players, 1):
        name = check_name(player, f"Player {number}'s name")
        key = as_seen(name)
        if key in names:
            raise SetupError(f"Two players are called {name}. Give each a different name.")
        names[key] = name
    return tuple(names.values())


def as_seen(name: str) -> str:
    """Without the differences that a reader would miss: case, spacing and invisible marks."""
    if name.isascii():
        return " ".join(name.lower().split())
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def check_name(player: object, whose: str) -> str:
    """It without surrounding spaces, if it is readable. An error begins with ``whose``."""
    if not isinstance(player, str):
        raise SetupError(f"{whose} must be text, not {type(player).__name__}.")
    name = player.strip()
    categories = set(map(unicodedata.category, name))
    if categories <= {"Cf", "Zs"}:
        raise SetupError(f"{whose} is empty.")
    if len(name) > LONGEST_NAME:
        raise SetupError(f"{whose} is longer than {LONGEST_NAME} characters.")
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise SetupError(f"{whose} holds a character that cannot be shown.")
    return name
