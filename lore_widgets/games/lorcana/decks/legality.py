"""Whether a listed deck is legal, and how far its card file can be trusted on that."""

from collections.abc import Iterator
from datetime import date, timedelta

from lore_widgets.games.lorcana import formats
from lore_widgets.games.lorcana.decks.lists import DeckList, Unknown
from lore_widgets.games.lorcana.decks.printings import row_of
from lore_widgets.games.lorcana.formats import Format

FRESH_FOR = timedelta(days=90)
"""About the time from one set to the next."""


def inks_of(deck: DeckList) -> list[str]:
    return sorted({ink for card in deck.cards for ink in card.inks})


def problems(deck: DeckList, format: Format) -> Iterator[str]:
    yield from map(not_found, deck.unknown)
    rows = [(row_of(card), copies) for card, copies in deck.cards.items()]
    yield from formats.problems(rows, format, unknown=deck.count - deck.cards.total())
    for card in deck.cards:
        if not card.inks:
            yield f"{card.full_name} is a scenario card, which no player's deck may hold."


def doubts(deck: DeckList, format: Format) -> Iterator[str]:
    """What the card file leaves open."""
    yield from (card.flaw for card in deck.cards if card.flaw)
    if not format.constructed:
        return
    if any(card.allowed_in_formats is None for card in deck.cards):
        yield (
            "Rotation and recent bans were not checked: this card file is too old to say which "
            "formats allow a card. Download a new one from lorcanajson.org."
        )
    elif deck.as_of and date.today() - deck.as_of > FRESH_FOR:
        yield (
            f"Rotation and bans are as the card file had them on {deck.as_of}. "
            "For any since, download a new one from lorcanajson.org."
        )


def not_found(unknown: Unknown) -> str:
    advice = f" Did you mean {unknown.nearest}?" if unknown.nearest else ""
    return f'Line {unknown.line}: unknown card "{unknown.name:.80}".{advice}'
