"""Reading where a card goes."""

from lore_widgets.games.lorcana.reading.grammar import Grammar
from lore_widgets.games.lorcana.terms import Zone

OWNERS = "(?:their player's|its player's|their players'|their|your)"
TOP = "the top (?:<n> )?cards? of your deck"
EXTRA_INK = "you may put an additional card from your hand into your inkwell facedown"

place = Grammar[Zone]()


@place.rule(f"(?:in)?to {OWNERS} hands?")
def _hand() -> Zone:
    return "hand"


@place.rule(f"in(?:to)? {OWNERS} discard")
def _discard() -> Zone:
    return "discard"


@place.rule(f"into {OWNERS} inkwell facedown( and exerted)?")
def _inkwell(exerted: str | None) -> Zone:
    return "exerted ink" if exerted else "ink"


@place.rule(f"(?:back )?on (?:the )?(top|bottom)(?: of {OWNERS} decks?)?(?: in any order)?")
def _end_of_deck(end: str) -> Zone:
    return "top" if end == "top" else "bottom"


@place.rule(f"into {OWNERS} inkwells facedown( and exerted)?", since=2)
def _inkwells(exerted: str | None) -> Zone:
    return _inkwell(exerted)


@place.rule("on the (top|bottom) of the deck", "on the (top|bottom) of it", since=2)
def _end_of_the_deck(end: str) -> Zone:
    return _end_of_deck(end)


@place.rule("back(?: in any order)?", since=2)
def _back() -> Zone:
    return "top"


@place.rule(f"into {OWNERS} decks?", since=2)
def _deck() -> Zone:
    return "deck"
