"""What a deck must be in each format. A card here is a row of a pack's ``cards`` sheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.words import count
from lore_widgets.games.lorcana.cards import full_name, items

MOST_INKS = 2
USUAL_COPIES = 4
USUAL_FORMAT = "core"

Row = Mapping[str, str]

_OWN_LIMIT = re.compile(
    r"(?:(?:may|can) (?:only )?have (?:up to )?|jusqu.à |bis zu |fino a )"
    r"(\d{1,3}|any number of) (?:cop|cards named|exemplaires|Kopien|Exemplare)"
)
_ANY_INK = re.compile(
    r"(?:may|can) (?:have|include) (?:other )?([A-Z][\w ]*?) (character|item|location|card)s?"
    r"(?: cards)? (?:in your deck,? )?(?:regardless of|of any) (?:their )?ink"
)


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    fewest_cards: int
    constructed: bool = False
    """Whether it limits inks and copies, and bars some cards."""


FORMATS = {
    each.name: each
    for each in (
        Format("core", "Core Constructed", 60, constructed=True),
        Format("infinity", "Infinity Constructed", 60, constructed=True),
        Format("sealed", "Sealed", 40),
        Format("draft", "Draft", 35),
    )
}


def format_called(name: str) -> Format:
    if not isinstance(name, str) or name not in FORMATS:
        raise SetupError(f"There is no format called {name!r:.40}. {suggest(str(name), FORMATS)}")
    return FORMATS[name]


def problems(deck: Sequence[tuple[Row, int]], format: Format, unknown: int = 0) -> Iterator[str]:
    """A sentence for each, given the copies of each card. Unknown cards count towards the size."""
    if (size := unknown + sum(copies for _, copies in deck)) < format.fewest_cards:
        cards = count(size, "card")
        yield f"The deck has {cards}. {format.title} needs at least {format.fewest_cards}."
    if not format.constructed:
        return
    if len(inks := _counted_inks([card for card, _ in deck])) > MOST_INKS:
        yield f"The deck has {len(inks)} inks ({', '.join(inks)}). The limit is {MOST_INKS}."
    for card, copies in deck:
        if format.name in items(card.get("banned in", "")):
            yield f"{full_name(card)} is banned in {format.title}."
        elif format.name in items(card.get("not allowed in", "")):
            yield f"{full_name(card)} is not allowed in {format.title}."
        if (most := _most_copies(card)) is not None and copies > most:
            yield f"The deck has {copies} copies of {full_name(card)}. The limit is {most}."


def _counted_inks(cards: Sequence[Row]) -> list[str]:
    """A card may let those of one classification be of any ink. Its own ink still counts."""
    lifts = [_ANY_INK.search(card.get("text", "")) for card in cards]

    def is_exempt(card: Row) -> bool:
        tags, kinds = items(card.get("classifications", "")), ("card", card["type"].lower())
        return any(lift[1] in tags and lift[2] in kinds for lift in lifts if lift)

    counted = (card for card, lift in zip(cards, lifts, strict=True) if lift or not is_exempt(card))
    return sorted({ink.title() for card in counted for ink in items(card.get("inks", ""))})


def _most_copies(card: Row) -> int | None:
    """None is no limit. Older card files have it only in the card's text."""
    in_text = _OWN_LIMIT.search(card.get("text", ""))
    limit = card.get("most copies") or (in_text[1] if in_text else str(USUAL_COPIES))
    return int(limit) if re.fullmatch("[0-9]{1,4}", limit) else None
