"""Imported cards and decks as the tables that a game takes for its ``pack``."""

from collections.abc import Mapping
from pathlib import Path

from lore_widgets.core.rules import Tables
from lore_widgets.games.lorcana.decks.catalogue import Ability, Printing, open_cards
from lore_widgets.games.lorcana.decks.files import DeckError, Source
from lore_widgets.games.lorcana.decks.legality import not_found
from lore_widgets.games.lorcana.decks.lists import DeckList, open_list, read_list


def import_decks(cards: Source, *lists: Source) -> Tables:
    """A ``pack`` for ``new_game``, from a LorcanaJSON file and some files of deck lists.

    Each deck is named after its file. It need not be legal, but all of its cards must be known.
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
    return tables_of(decks)


def tables_of(decks: Mapping[str, DeckList]) -> Tables:
    for name, deck in decks.items():
        if deck.unknown:
            raise DeckError(f"{name} cannot be played. {not_found(deck.unknown[0])}")
    used = dict.fromkeys(card for deck in decks.values() for card in deck.cards)
    return {
        "cards": [row_of(card) for card in used],
        "decks": [
            {"deck": name, "card": card.full_name, "copies": str(copies)}
            for name, deck in decks.items()
            for card, copies in deck.cards.items()
        ],
    }


def player_rows(cards: Source) -> list[dict[str, str]]:
    """Each distinct card of a LorcanaJSON file that a player's deck may hold."""
    return [row_of(card) for card in open_cards(cards).cards if card.inks]


def row_of(card: Printing) -> dict[str, str]:
    name, _, version = card.full_name.partition(" - ")
    if card.full_name.endswith(f" - {card.version}"):
        name, version = card.full_name.removesuffix(f" - {card.version}"), card.version
    texts = [*map(_text_of, card.abilities), *card.effects] or [card.full_text]
    numbers = {
        "cost": card.cost,
        "strength": card.strength,
        "willpower": card.willpower,
        "lore": card.lore,
        "move cost": card.move_cost,
    }
    return {
        "name": name,
        "version": version,
        "type": card.type.lower(),
        "inks": ", ".join(card.inks).lower(),
        "inkable": "yes" if card.inkwell else "no",
        **{column: "" if number is None else str(number) for column, number in numbers.items()},
        "classifications": ", ".join(card.subtypes),
        "text": "\n".join(" ".join(text.split()) for text in texts),
    }


def _text_of(ability: Ability) -> str:
    text, name = " ".join(ability.full_text.split()), " ".join(ability.name.split())
    return f"[{name}] {text.removeprefix(name)}" if name else text
