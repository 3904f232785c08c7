"""The cards of a user's LorcanaJSON file, to be looked up by any spelling of their names."""

import difflib
import gzip
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from lore_widgets.games.lorcana.decks import files
from lore_widgets.games.lorcana.decks.files import DeckError

LARGEST_CARD_FILE = 32 * 1024 * 1024
MOST_PRINTINGS = 20_000
USUAL_COPIES = 4

Name = Annotated[str, Meta(min_length=1, max_length=120)]
Word = Annotated[str, Meta(max_length=60)]
Text = Annotated[str, Meta(max_length=2_000)]
Number = Annotated[int, Meta(ge=0, le=99)]

_OWN_LIMIT = re.compile(
    r"may (?:only )?have (?:up to )?(\d{1,3}|any number of) (?:cop|cards named)"
)


class Ability(Struct, frozen=True, rename="camel", omit_defaults=True):
    full_text: Text
    name: Text = ""


class Printing(Struct, frozen=True, rename="camel", omit_defaults=True):
    """As much of a card as is needed here. The fields are LorcanaJSON's."""

    full_name: Name
    type: Word
    cost: Number
    inkwell: bool
    color: Word
    """Empty on a scenario card, and like ``Amber-Steel`` on one of two inks."""
    version: Text = ""
    strength: Number | None = None
    willpower: Number | None = None
    lore: Number | None = None
    move_cost: Number | None = None
    subtypes: tuple[Word, ...] = ()
    full_text: Text = ""
    effects: tuple[Text, ...] = ()
    abilities: tuple[Ability, ...] = ()
    colors: tuple[Word, ...] = ()
    set_code: Word = ""
    number: int = 0
    promo_grouping: Word = ""
    max_copies_in_deck: int | Literal["unsaid"] | None = "unsaid"

    @property
    def inks(self) -> tuple[str, ...]:
        return self.colors or tuple(filter(None, self.color.split("-")))

    @property
    def most_copies(self) -> int | None:
        """None is no limit. Older files have it only in the card's text."""
        if self.max_copies_in_deck != "unsaid":
            return self.max_copies_in_deck
        if own := _OWN_LIMIT.search(" ".join(self.full_text.split())):
            return int(own[1]) if own[1].isdigit() else None
        return USUAL_COPIES


def key_of(name: str) -> str:
    """What is left of a name however its case, accents and punctuation were typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


class Catalogue:
    """One printing of each card: a player's before a scenario's, and then the first."""

    def __init__(self, printings: Iterable[Printing]) -> None:
        self._cards: dict[str, Printing] = {}
        for card in sorted(printings, key=lambda card: (not card.inks, bool(card.promo_grouping))):
            self._cards.setdefault(key_of(card.full_name), card)

    @property
    def cards(self) -> list[Printing]:
        return list(self._cards.values())

    def find(self, name: str) -> Printing | None:
        return self._cards.get(key_of(name))

    def nearest(self, name: str) -> Printing | None:
        """A card whose name begins so, as when its version is left off, or else is spelt alike."""
        key = key_of(name)
        begun = [each for each in self._cards if each.startswith(key)] if len(key) > 2 else []
        found = begun or difflib.get_close_matches(key, self._cards, n=1, cutoff=0.7)
        return self._cards[found[0]] if found else None

    def to_bytes(self) -> bytes:
        """A card file small enough for a browser to keep."""
        return gzip.compress(msgspec.json.encode({"cards": self.cards}), mtime=0)


class _CardFile(Struct):
    cards: list[msgspec.Raw]


def open_cards(path: files.Source) -> Catalogue:
    return read_cards(files.read(path, LARGEST_CARD_FILE), Path(path).name)


def read_cards(data: bytes, name: str) -> Catalogue:
    data = files.unpacked(data, name, LARGEST_CARD_FILE)
    text = files.text_of(data, name, LARGEST_CARD_FILE, "card file").strip()
    wrong = f"{name} is not a LorcanaJSON card file"
    if text[0] not in "{[":
        found = "a web page" if text[0] == "<" else "not JSON"
        raise DeckError(f"{wrong}: it is {found}. Use allCards.json from lorcanajson.org.")
    try:
        if text[0] == "[":
            entries = msgspec.json.decode(text, type=list[msgspec.Raw])
        else:
            entries = msgspec.json.decode(text, type=_CardFile).cards
    except msgspec.ValidationError as error:
        raise DeckError(f'{wrong}: it has no list of "cards".') from error
    except (msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise DeckError(f"{name} is cut short. Download it again.") from error
        raise DeckError(f"{name} is damaged: {error}.") from error
    if not 0 < len(entries) <= MOST_PRINTINGS:
        limits = f"A card file has from 1 to {MOST_PRINTINGS:,}."
        raise DeckError(f"{name} has {len(entries):,} cards. {limits}")
    return Catalogue(_printing(entry, f"{wrong}: card {n}") for n, entry in enumerate(entries, 1))


def _printing(entry: msgspec.Raw, where: str) -> Printing:
    try:
        return msgspec.json.decode(entry, type=Printing, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise DeckError(f"{where} is wrong. {error}.") from error
