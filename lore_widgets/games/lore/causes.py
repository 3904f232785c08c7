"""Naming the card behind a question.

Steps do not record the card that they came from, so it is found from what the log has just shown.
"""

import functools
from collections.abc import Callable, Iterable, Iterator

from lore_widgets.games.lore.passives import cards_in_force
from lore_widgets.games.lore.state import State
from lore_widgets.packs.phrases import Phrase

Asks = Callable[[Phrase], bool]
"""Whether a phrase is one that would put the question."""

_RESOLVING = {"event", "play", "deal", "flip", "quest", "reward", "part", "field-reward", "duel"}
"""The kinds of log entry after which the card's effects are carried out."""


def with_cause(state: State, seat: int, question: str, asks: Asks, in_defeat: bool = False) -> str:
    """The question after the name of the card that asks it, if any: "Toll Bridge: choose one."

    ``in_defeat`` says that a duel which is not won asks the same, whatever the monster.
    """
    lasting = [card.name for card in cards_in_force(state, seat) if _holds([card.passive], asks)]
    latest = next(_just_resolved(state, asks, in_defeat), None)
    names = [latest, *lasting] if latest else lasting
    return f"{' or '.join(names)}: {question[0].lower()}{question[1:]}" if names else question


def _just_resolved(state: State, asks: Asks, in_defeat: bool) -> Iterator[str]:
    """Whatever has had such a phrase carried out at this time of day, latest first."""
    for entry in reversed(state.log):
        card = state.pack.rows.get(entry.card) if entry.kind in _RESOLVING else None
        detail = entry.detail or {}
        if entry.kind in ("time", "manual"):
            return
        if in_defeat and detail.get("outcome") in ("tie", "lose"):
            yield "The duel"
        elif card and _holds(vars(card).values(), asks):
            yield str(card)
        elif entry.kind == "roll":
            rolled = [face for face in state.pack.treasure_die if face.brief in detail["dice"]]
            if _holds(rolled, asks):
                yield "The Treasure die"


def _holds(printed: Iterable[object], asks: Asks) -> bool:
    phrases = [each for each in printed if isinstance(each, Phrase)]
    return any(map(asks, _parts(*phrases)))


@functools.lru_cache(maxsize=1024)
def _parts(*phrases: Phrase) -> tuple[Phrase, ...]:
    return tuple(part for phrase in phrases for part in phrase.parts())
