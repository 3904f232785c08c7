"""A Relic, a held Event or a merchant serves a hero once a turn, even if it comes round again.

Otherwise a card such as "take a Relic and gain 3 gems" could fetch itself back for ever.
"""

from lore_widgets.games.lore.cards import Event, Relic
from lore_widgets.games.lore.state import State, Use


def spend(state: State, seat: int, card: Event | Relic) -> None:
    if state.revision >= 2:
        state.heroes[seat].used += (Use(card.id, 0, "turn"),)


def already_spent(state: State, seat: int, card: Event | Relic) -> str | None:
    """An enchantment has its two uses."""
    if not (uses := state.heroes[seat].used):
        return None
    allowed = 2 if isinstance(card, Event) and card.kind == "enchantment" else 1
    return "it has been used this turn" if uses.count(Use(card.id, 0, "turn")) >= allowed else None
