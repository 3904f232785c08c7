"""Imported cards and decks as the tables that a game takes for its ``pack``."""

from collections.abc import Mapping
from pathlib import Path

from lore_widgets.core.rules import Tables
from lore_widgets.games.lorcana.decks.catalogue import open_cards
from lore_widgets.games.lorcana.decks.files import DeckError, Source
from lore_widgets.games.lorcana.decks.legality import not_found
from lore_widgets.games.lorcana.decks.lists import DeckList, open_list, read_list
from lore_widgets.games.lorcana.decks.printings import row_of
from lore_widgets.games.lorcana.formats import USUAL_FORMAT, format_called


def import_decks(cards: Source, *lists: Source, format: str = USUAL_FORMAT) -> Tables:
    """A ``pack`` for ``new_game``, from a LorcanaJSON file and some files of deck lists.

    Each deck is named after its file. All of its cards must be known. If it is not legal in the
    ``format``, a game says so as it starts.
    """
    if not lists:
        raise DeckError("Name at least one deck list after the card file.")
    catalogue = open_cards(cards)
    decks: dict[str, DeckList] = {}
    for path in lists:
        deck = read_list(open_list(path), catalogue, Path(path).name)
        name = Path(path).stem
        if decks.setdefault(name, deck) != deck:
            raise DeckError(f"Two different decks are called {name}. Rename one of the files.")
    return tables_of(decks, format)


def tables_of(decks: Mapping[str, DeckList], format: str = USUAL_FORMAT) -> Tables:
    unusual = {} if format_called(format).name == USUAL_FORMAT else {"format": format}
    for name, deck in decks.items():
        if deck.unknown:
            raise DeckError(f"{name} cannot be played. {not_found(deck.unknown[0])}")
        for card in deck.cards:
            if card.flaw:
                raise DeckError(f"{name} cannot be played. {card.flaw}")
    used = dict.fromkeys(card for deck in decks.values() for card in deck.cards)
    return {
        "cards": [row_of(card) for card in used],
        "decks": [
            {"deck": name, "card": card.full_name, "copies": str(copies), **unusual}
            for name, deck in decks.items()
            for card, copies in deck.cards.items()
        ],
    }


def player_rows(cards: Source) -> list[dict[str, str]]:
    """Each distinct card of a LorcanaJSON file that a player's deck may hold."""
    return [row_of(card) for card in open_cards(cards).cards if card.inks and not card.flaw]
