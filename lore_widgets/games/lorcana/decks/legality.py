"""What a deck must be in each format."""

from collections.abc import Iterator
from dataclasses import dataclass

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.games.lorcana.decks.lists import DeckList, Unknown

MOST_INKS = 2


@dataclass(frozen=True)
class Format:
    title: str
    fewest_cards: int
    constructed: bool = False
    """Whether it limits inks and copies."""
    banned: tuple[tuple[str, int], ...] = ()
    """The set and number of each card's first printing, as of August 2026."""


FORMATS = {
    "core": Format("Core Constructed", 60, constructed=True, banned=(("2", 149), ("4", 200))),
    "infinity": Format("Infinity Constructed", 60, constructed=True, banned=(("2", 149),)),
    "sealed": Format("Sealed", 40),
    "draft": Format("Draft", 35),
}


def format_called(name: str) -> Format:
    if not isinstance(name, str) or name not in FORMATS:
        raise SetupError(f"There is no format called {name!r:.40}. {suggest(str(name), FORMATS)}")
    return FORMATS[name]


def inks_of(deck: DeckList) -> list[str]:
    return sorted({ink for card in deck.cards for ink in card.inks})


def problems(deck: DeckList, format: Format) -> Iterator[str]:
    yield from map(not_found, deck.unknown)
    if deck.count < format.fewest_cards:
        cards = f"{deck.count} card{'s' * (deck.count != 1)}"
        yield f"The deck has {cards}. {format.title} needs at least {format.fewest_cards}."
    if format.constructed and len(inks := inks_of(deck)) > MOST_INKS:
        yield f"The deck has {len(inks)} inks ({', '.join(inks)}). The limit is {MOST_INKS}."
    for card, copies in deck.cards.items():
        if not card.inks:
            yield f"{card.full_name} is a scenario card, which no player's deck may hold."
        if (card.set_code, card.number) in format.banned and not card.promo_grouping:
            yield f"{card.full_name} is banned in {format.title}."
        if format.constructed and (most := card.most_copies) is not None and copies > most:
            yield f"The deck has {copies} copies of {card.full_name}. The limit is {most}."


def not_found(unknown: Unknown) -> str:
    advice = f" Did you mean {unknown.nearest}?" if unknown.nearest else ""
    return f'Line {unknown.line}: unknown card "{unknown.name:.80}".{advice}'
