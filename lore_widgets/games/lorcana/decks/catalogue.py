"""The cards of a user's LorcanaJSON file, to be looked up by any spelling of their names."""

import difflib
import gzip
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lore_widgets.games.lorcana.cards import LARGEST_FIGURE
from lore_widgets.games.lorcana.decks import files
from lore_widgets.games.lorcana.decks.files import DeckError
from lore_widgets.games.lorcana.decks.printings import BANS, Printing, Standings

LARGEST_CARD_FILE = 32 * 1024 * 1024
MOST_PRINTINGS = 20_000

_NUMBERS = ("cost", "strength", "willpower", "lore", "moveCost")


def key_of(name: str) -> str:
    """What is left of a name however its case, accents and punctuation were typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


class Catalogue:
    """One printing of each card: a player's before a scenario's, and then the first.

    ``as_of`` is the day on which the file was made.
    """

    def __init__(self, printings: Iterable[Printing], as_of: date | None = None) -> None:
        self.as_of = as_of
        self._cards: dict[str, Printing] = {}
        for card in sorted(printings, key=_precedence):
            first = self._cards.setdefault(key := key_of(card.full_name), card)
            if card.inks and card.allowed_in_formats != first.allowed_in_formats:
                self._cards[key] = _reprinted(first, card)

    @property
    def cards(self) -> list[Printing]:
        return list(self._cards.values())

    def find(self, name: str) -> Printing | None:
        return self._cards.get(key_of(name))

    def nearest(self, name: str, *, may_be_cut: bool = True) -> Printing | None:
        """A card of that name but for its version, or that begins so, or that is spelt alike."""
        key = key_of(name)
        begun = [
            each
            for each, card in self._cards.items()
            if len(key) > 2
            and each.startswith(key)
            and (may_be_cut or key == key_of(card.full_name.partition(" - ")[0]))
        ]
        found = begun or difflib.get_close_matches(key, self._cards, n=1, cutoff=0.7)
        return self._cards[found[0]] if found else None

    def to_bytes(self) -> bytes:
        """A card file small enough for a browser to keep."""
        file = {"metadata": {"generatedOn": self.as_of}, "cards": self.cards}
        return gzip.compress(msgspec.json.encode(file), mtime=0)


def _precedence(card: Printing) -> tuple[bool, ...]:
    return not card.inks, bool(card.unreadable), bool(card.promo_grouping)


def _reprinted(first: Printing, later: Printing) -> Printing:
    """A format that allows one printing of a card allows them all."""
    if not later.allowed_in_formats:
        return first
    best = {name: (later if later.is_allowed_in(name) else first).standing(name) for name in BANS}
    return replace(first, allowed_in_formats=Standings(**best))


class _CardFile(Struct):
    cards: list[msgspec.Raw]
    metadata: Any = None

    @property
    def made_on(self) -> date | None:
        with suppress(TypeError, KeyError, ValueError):
            return date.fromisoformat(self.metadata["generatedOn"][:10])
        return None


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
            file = _CardFile(msgspec.json.decode(text, type=list[msgspec.Raw]))
        else:
            file = msgspec.json.decode(text, type=_CardFile)
    except msgspec.ValidationError as error:
        raise DeckError(f'{wrong}: it has no list of "cards".') from error
    except (msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise DeckError(f"{name} is cut short. Download it again.") from error
        raise DeckError(f"{name} is damaged: {error}.") from error
    if not 0 < len(entries := file.cards) <= MOST_PRINTINGS:
        limits = f"A card file has from 1 to {MOST_PRINTINGS:,}."
        raise DeckError(f"{name} has {len(entries):,} cards. {limits}")
    printings = (_printing(entry, f"{wrong}: card {n}") for n, entry in enumerate(entries, 1))
    return Catalogue(printings, file.made_on)


def _printing(entry: msgspec.Raw, where: str) -> Printing:
    try:
        with suppress(msgspec.ValidationError):
            return msgspec.json.decode(entry, type=Printing, strict=False)
        fields = msgspec.json.decode(entry, type=dict[str, Any])
        unreadable = [name for name in _NUMBERS if _is_out_of_range(fields.get(name))]
        fields |= {**dict.fromkeys(unreadable, 0), "unreadable": unreadable}
        return msgspec.convert(fields, Printing, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise DeckError(f"{where} is wrong. {error}.") from error


def _is_out_of_range(value: object) -> bool:
    """LorcanaJSON writes -1 for a number that it could not make out on the card."""
    return isinstance(value, int) and not 0 <= value <= LARGEST_FIGURE
