"""The cards and decks that a game is played with: the players' own, over the stand-ins."""

import functools
import re
from importlib.resources import files

import msgspec

from lore_widgets.core import rules
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.games.lorcana.cards import Card, full_name, read_card
from lore_widgets.games.lorcana.formats import USUAL_FORMAT, Format, format_called
from lore_widgets.games.lorcana.language import (
    Ability,
    Amount,
    ByHand,
    Choose,
    Meaning,
    Modify,
    Who,
)
from lore_widgets.games.lorcana.terms import STRENGTH, SUPPORT, THIS_TURN
from lore_widgets.packs.sheets import built_in_tables

SCENARIO = "The Long Dusk"
"""The name of the villain's deck."""
DECK_SIZES = range(10, 201)
MOST_CARDS = 5_000

SUPPORTING = Ability(
    id="support",
    name=SUPPORT,
    text="You may lend this character's ¤ to another for the turn.",
    meaning=Meaning(
        program=(
            Choose(Who(frozenset({"character"}), other=True), optional=True),
            Modify(((STRENGTH, 1),), THIS_TURN, Amount(1, STRENGTH)),
        )
    ),
)
BY_HAND = Ability(id="by hand", text="Manual controls", meaning=Meaning(program=(ByHand(),)))


class Pack(rules.Pack):
    cards: tuple[Card, ...]
    decks: dict[str, tuple[Card, ...]]
    """The players' decks by name, each in the order of its list."""
    formats: dict[str, Format]
    """What each deck was built for."""
    scenario: tuple[Card, ...]
    has_manual_cards: bool
    printed: dict[str, Printed]

    def find(self, kind: type[Printed], reference: str) -> Printed | None:
        return self.printed.get(reference)

    def with_role(self, role: str) -> list[Card]:
        return [card for card in self.cards if card.role == role]


@functools.cache
def _stand_ins() -> Tables:
    return built_in_tables(files(__package__) / "stand_ins")


@functools.cache
def stand_in_pack() -> Pack:
    return read_pack({})


def read_pack(tables: Tables) -> Pack:
    """A ``cards`` sheet and a ``decks`` sheet. The stand-ins whose names are free are added."""
    tables = _completed(tables)
    cards = tuple(read_card(row, index) for index, row in enumerate(tables["cards"]))
    by_name: dict[str, Card] = {}
    for card in cards:
        if by_name.setdefault(card.full_name, card) is not card:
            raise SetupError(f"Two cards are called {card}.")
    decks = _decks(tables["decks"], by_name)
    abilities = [SUPPORTING, BY_HAND, *(each for card in cards for each in card.abilities)]
    return Pack(
        tables=tables,
        cards=cards,
        scenario=decks.pop(SCENARIO),
        decks=decks,
        formats={
            row["deck"]: format_called(row.get("format") or USUAL_FORMAT) for row in tables["decks"]
        },
        has_manual_cards=not all(card.automatic for card in cards),
        printed={each.reference: each for each in (*cards, *abilities)},
    )


def _completed(tables: Tables) -> Tables:
    try:
        given = msgspec.convert(tables, Tables)
    except msgspec.ValidationError as error:
        raise SetupError(f"A pack is sheets of rows of text: {error}.") from error
    for sheet, rows in given.items():
        if sheet not in _stand_ins():
            raise SetupError(
                f"There is no sheet called {sheet:.40}. {suggest(sheet, _stand_ins())}"
            )
        if len(rows) > MOST_CARDS:
            raise SetupError(f"The {sheet} sheet has over {MOST_CARDS:,} rows.")
    cards, decks = given.get("cards", []), given.get("decks", [])
    card_names, deck_names = set(map(full_name, cards)), {row.get("deck") for row in decks}
    return {
        "cards": cards + [row for row in _stand_ins()["cards"] if full_name(row) not in card_names],
        "decks": decks + [row for row in _stand_ins()["decks"] if row["deck"] not in deck_names],
    }


def _decks(rows: list[dict[str, str]], cards: dict[str, Card]) -> dict[str, tuple[Card, ...]]:
    decks: dict[str, list[Card]] = {}
    for row in rows:
        deck, name, copies = (row.get(column, "") for column in ("deck", "card", "copies"))
        if not deck.strip():
            raise SetupError(f"The row for {name:.60} does not say which deck it is in.")
        if name not in cards:
            raise SetupError(f"{deck:.60}: there is no card {name!r:.60}. {suggest(name, cards)}")
        if not re.fullmatch("[1-9][0-9]{0,2}", copies):
            raise SetupError(f"{deck:.60}: {copies!r:.20} is not a number of copies of {name}.")
        decks.setdefault(deck, []).extend([cards[name]] * int(copies))
    for deck, listed in decks.items():
        if len(listed) not in DECK_SIZES:
            span = f"{DECK_SIZES[0]} to {DECK_SIZES[-1]}"
            raise SetupError(f"{deck:.60} has {len(listed)} cards. A game takes decks of {span}.")
    return {deck: tuple(listed) for deck, listed in decks.items()}
