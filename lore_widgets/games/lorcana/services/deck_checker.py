"""Checking a deck, and practising its opening hands."""

from contextlib import suppress
from random import Random
from typing import Annotated, TypedDict

import msgspec

from lore_widgets.core.errors import SetupError
from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games.lorcana.cards import Card, read_card
from lore_widgets.games.lorcana.decks import files, lists, playing, stand_ins
from lore_widgets.games.lorcana.decks.catalogue import Catalogue, read_cards
from lore_widgets.games.lorcana.decks.files import DeckError
from lore_widgets.games.lorcana.decks.practice import Practice
from lore_widgets.games.lorcana.decks.printings import Printing, row_of
from lore_widgets.games.lorcana.decks.report import Report, report_on
from lore_widgets.games.lorcana.formats import FORMATS, format_called
from lore_widgets.games.lorcana.pack import SCENARIO, read_pack
from lore_widgets.games.lorcana.view import face
from lore_widgets.games.lorcana.view_types import Face
from lore_widgets.services.service import Output, Service, request

FileName = Annotated[str, msgspec.Meta(min_length=1, max_length=255)]
DeckName = Annotated[str, msgspec.Meta(max_length=40)]

NEEDS_CARDS = "This deck cannot be checked yet"


class CardFile(TypedDict):
    name: str
    count: int


class Deal(TypedDict):
    hand: list[str]
    """Full names."""
    fresh: list[int]
    """The places of the cards last drawn."""
    altered: bool
    left: int


class DeckSnapshot(TypedDict):
    file: CardFile | None
    """None while only the stand-ins are known."""
    formats: dict[str, str]
    starters: list[str]
    format: str
    text: str
    edition: int
    """Grows whenever Python, and not the typist, changes the text."""
    trouble: str | None
    """Why the text is no deck list."""
    needs_cards: bool
    """The list names cards that are not stand-ins, and no card file has been loaded."""
    report: Annotated[Json, Report] | None
    mendable: bool
    """Whether any unknown card has a nearest name."""
    faces: dict[str, Face]
    deal: Deal | None


class KeptDeck(TypedDict):
    name: str
    text: str
    format: str
    tables: Tables


def _deal_of(practice: Practice) -> Deal:
    hand = [card.full_name for card in practice.hand]
    return Deal(hand=hand, fresh=practice.fresh, altered=practice.altered, left=len(practice.deck))


def _names_real_cards(deck: lists.DeckList) -> bool:
    """Of a list read against the stand-ins: whether it is more than a misspelling of theirs."""
    return not deck.cards or not all(each.nearest for each in deck.unknown)


class DeckChecker(Service):
    """It takes files only as their contents, so that a visitor cannot name one of the server's."""

    _deck: lists.DeckList | None
    _practice: Practice | None
    _trouble: str | None
    """Why the text is no deck list."""

    name = "deck"

    snapshot = Output[DeckSnapshot]()
    report = Output[Annotated[Json, Report] | None]("As `lore-widgets deck --json`.")

    def __init__(self) -> None:
        super().__init__()
        self._catalogue = stand_ins.catalogue()
        self._file: str | None = None
        self._text, self._format, self._edition = "", "core", 0
        self._read()

    def refresh(self) -> None:
        deck, deal, file = self._deck, self._practice, self._file
        found = deck and report_on(deck, self._format)
        report = msgspec.json.decode(msgspec.json.encode(found, enc_hook=float))
        snapshot = DeckSnapshot(
            file={"name": file, "count": len(self._catalogue.cards)} if file else None,
            formats={name: format.title for name, format in FORMATS.items()},
            starters=[] if file else list(stand_ins.starters()),
            format=self._format,
            text=self._text,
            edition=self._edition,
            trouble=self._trouble,
            needs_cards=self._trouble == NEEDS_CARDS,
            report=report,
            mendable=bool(deck and any(each.nearest for each in deck.unknown)),
            faces=self._faces,
            deal=_deal_of(deal) if deal else None,
        )
        self.publish(snapshot=snapshot, report=report)

    def use(self, catalogue: Catalogue, file: str | None) -> None:
        self._catalogue, self._file = catalogue, file
        self._read()

    @request
    def load_cards(self, name: FileName, data: bytes) -> bytes:
        """Gives back as much of the file as is worth keeping."""
        self.use(read_cards(data, name), name)
        return self._catalogue.to_bytes()

    @request
    def use_stand_ins(self) -> None:
        self.use(stand_ins.catalogue(), None)

    @request
    def check(self, text: str, format: str) -> None:
        """What is being typed."""
        format_called(format)
        self._text, self._format = text, format
        self._read()

    @request
    def show(self, text: str, format: str) -> None:
        """In place of what was typed."""
        self._edition += 1
        self.check(text, format)

    @request
    def open(self, name: FileName, data: bytes) -> None:
        contents = files.unpacked(data, name, lists.LARGEST_LIST)
        self.show(lists.list_text(contents, name), self._format)

    @request
    def starter(self, name: DeckName) -> None:
        if name not in stand_ins.starters():
            raise DeckError(f"There is no starter deck called {name}.")
        self.show(stand_ins.starters()[name], self._format)

    @request
    def mend(self) -> None:
        self.show(lists.mended(self._text, self._listed()), self._format)

    @request
    def to_keep(self, name: DeckName) -> KeptDeck:
        """The deck as a browser keeps it, once it is sure that a game would take it."""
        name = " ".join(name.split())
        if name in ("", SCENARIO, *stand_ins.starters()):
            taken = f"{name} is a built-in deck. " * bool(name)
            raise DeckError(f"{taken}Give the deck a name of its own.")
        tables = playing.tables_of({name: self._listed()}, self._format)
        if not self._file:
            tables["cards"] = []  # Every game has the stand-ins.
        read_pack(tables)
        return {"name": name, "text": self._text, "format": self._format, "tables": tables}

    @request
    def deal(self) -> None:
        self._practice = Practice(self._listed(), Random())
        self.refresh()

    @request
    def alter(self, places: list[int]) -> None:
        self._dealt().alter(places)
        self.refresh()

    @request
    def draw(self) -> None:
        self._dealt().draw()
        self.refresh()

    def _read(self) -> None:
        self._deck = self._practice = self._trouble = None
        try:
            if self._text.strip():
                self._deck = lists.read_list(self._text, self._catalogue)
        except DeckError as error:
            self._trouble = str(error)
        if self._deck and not self._file and _names_real_cards(self._deck):
            self._deck, self._trouble = None, NEEDS_CARDS
        self._faces: dict[str, Face] = {}
        for card in self._deck.cards if self._deck else ():
            with suppress(SetupError):  # A card that no game could take can still be counted.
                if not card.flaw:
                    self._faces[card.full_name] = face(self._playable(card))
        self.refresh()

    def _playable(self, card: Printing) -> Card:
        return read_card(row_of(card)) if self._file else stand_ins.cards()[card.full_name]

    def _listed(self) -> lists.DeckList:
        if not self._deck:
            raise DeckError(self._trouble or "Paste a deck list first.")
        return self._deck

    def _dealt(self) -> Practice:
        if not self._practice:
            raise DeckError("Deal a hand first.")
        return self._practice
