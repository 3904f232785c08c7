"""The stand-in cards as a catalogue, so that there is something to check without a card file."""

import functools
from collections import Counter

from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.decks.catalogue import Catalogue
from lore_widgets.games.lorcana.decks.printings import Printing, Standings
from lore_widgets.games.lorcana.pack import stand_in_pack


@functools.cache
def cards() -> dict[str, Card]:
    return {card.full_name: card for card in stand_in_pack().with_role("")}


@functools.cache
def catalogue() -> Catalogue:
    return Catalogue(
        Printing(
            name,
            card.type.title(),
            card.cost,
            card.inkable,
            "-".join(card.inks).title(),
            allowed_in_formats=Standings(),
        )
        for name, card in cards().items()
    )


@functools.cache
def starters() -> dict[str, str]:
    """Each starter deck's list, by its name."""
    return {
        name: "\n".join(f"{copies} {card}" for card, copies in Counter(deck).items())
        for name, deck in stand_in_pack().decks.items()
    }
