"""The cards and decks that a game is played with: the players' own, over the stand-ins."""

import functools
import re
from importlib.resources import files

import msgspec

from lore_widgets.core import rules
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.core.words import count
from lore_widgets.games.lorcana import built_in, language, terms
from lore_widgets.games.lorcana.cards import Card, full_name, read_card
from lore_widgets.games.lorcana.formats import USUAL_FORMAT, Format, format_called
from lore_widgets.games.lorcana.language import Ability, Meaning
from lore_widgets.games.lorcana.reading.lines import quoted_abilities
from lore_widgets.packs.sheets import built_in_tables

SCENARIO = "The Long Dusk"
"""The name of the villain's deck."""
DECK_SIZES = range(10, 201)
MOST_CARDS = 5_000
READING = "reading"
"""A sheet in the saves of older games, with the ``revision`` by which their cards are read."""


class Pack(rules.Pack):
    cards: tuple[Card, ...]
    decks: dict[str, tuple[Card, ...]]
    """The players' decks by name, each in the order of its list."""
    formats: dict[str, Format]
    """What each deck was built for."""
    scenario: tuple[Card, ...]
    has_manual_cards: bool
    revision: int
    """That of the rules by which its text was read."""
    granted: dict[str, Ability]
    """The abilities that its cards give to others, by the trait that stands for each."""
    eventful: bool
    """Whether any card looks back on the turn, or is given an ability. If not, play is quicker."""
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
    revision = _revision(tables)
    cards = tuple(read_card(row, index, revision) for index, row in enumerate(tables["cards"]))
    by_name: dict[str, Card] = {}
    for card in cards:
        if by_name.setdefault(card.full_name, card) is not card:
            raise SetupError(f"Two cards are called {card}.")
    decks = _decks(tables["decks"], by_name)
    printed = [each for card in cards for each in card.abilities]
    granted = {each.id: each for line in printed for each in quoted_abilities(line.meaning)}
    abilities = [*built_in.ABILITIES, *printed, *granted.values()]
    return Pack(
        tables=tables,
        cards=cards,
        scenario=decks.pop(SCENARIO),
        decks=decks,
        formats={
            row["deck"]: format_called(row.get("format") or USUAL_FORMAT) for row in tables["decks"]
        },
        has_manual_cards=not all(card.automatic for card in cards),
        revision=revision,
        granted=granted,
        eventful=bool(granted) or any(_looks_back(line.meaning) for line in printed),
        printed={each.reference: each for each in (*cards, *abilities)},
    )


def up_to_date(pack: Pack) -> Pack:
    """The cards of an older game, as a new game reads them."""
    if pack.revision == terms.REVISION:
        return pack
    return read_pack({sheet: rows for sheet, rows in pack.tables.items() if sheet != READING})


def _revision(tables: Tables) -> int:
    cell = next((row.get("revision") for row in tables.get(READING, ())), None)
    return next((old for old in range(1, terms.REVISION) if cell == str(old)), terms.REVISION)


@functools.lru_cache(maxsize=4_096)
def _looks_back(meaning: Meaning) -> bool:
    onto = meaning.shift and meaning.shift.onto
    if meaning.limit or (onto and "item" in onto.kinds):
        return True
    words = (part for part in language.parts(meaning) if isinstance(part, str))
    return any(word == terms.SPARED or word.startswith(language.EARLIER) for word in words)


def _completed(tables: Tables) -> Tables:
    try:
        given = msgspec.convert(tables, Tables)
    except msgspec.ValidationError as error:
        raise SetupError(f"A pack is sheets of rows of text: {error}.") from error
    for sheet, rows in given.items():
        if sheet not in (*_stand_ins(), READING):
            raise SetupError(
                f"There is no sheet called {sheet:.40}. {suggest(sheet, _stand_ins())}"
            )
        if len(rows) > MOST_CARDS:
            raise SetupError(f"The {sheet} sheet has over {MOST_CARDS:,} rows.")
    cards, decks = given.get("cards", []), given.get("decks", [])
    card_names, deck_names = set(map(full_name, cards)), {row.get("deck") for row in decks}
    return given | {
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
            size, span = count(len(listed), "card"), f"{DECK_SIZES[0]} to {DECK_SIZES[-1]}"
            raise SetupError(f"{deck:.60} has {size}. A game takes decks of {span}.")
    return {deck: tuple(listed) for deck, listed in decks.items()}
