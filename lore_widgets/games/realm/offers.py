"""Choices are made once for each pack, as building them anew would take most of a move's time."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.games.realm.pack import Pack


@functools.lru_cache(maxsize=1024)
def offers(pack: Pack, verb: str, label: str, kind: str) -> tuple[Choice, ...]:
    """A choice for each space, card, character or quest by its number; with no kind, just one."""
    if not kind:
        return (Choice(verb, label),)
    things = {"space": pack.board.spaces, "quest": pack.quests}.get(kind, pack.characters)
    return tuple(
        Choice(verb, label.format(thing.name), f"{kind}:{number}", number)  # type: ignore[attr-defined]
        for number, thing in enumerate(things)
    )
