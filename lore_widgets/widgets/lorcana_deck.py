"""A desk at which to check a Lorcana deck and practise its opening hands."""

from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Annotated, Any

import msgspec
import traitlets

from lore_widgets.core.errors import SetupError
from lore_widgets.games.lorcana.cards import Card, read_card
from lore_widgets.games.lorcana.decks import files, lists, playing, stand_ins
from lore_widgets.games.lorcana.decks.catalogue import Catalogue, Printing, open_cards, read_cards
from lore_widgets.games.lorcana.decks.files import DeckError, Source
from lore_widgets.games.lorcana.decks.legality import FORMATS, format_called
from lore_widgets.games.lorcana.decks.practice import Practice
from lore_widgets.games.lorcana.decks.report import report_on
from lore_widgets.games.lorcana.pack import SCENARIO, read_pack
from lore_widgets.games.lorcana.view import face
from lore_widgets.widgets.component import Component, emblems, synced
from lore_widgets.widgets.service import Service, request

FileName = Annotated[str, msgspec.Meta(min_length=1, max_length=255)]
DeckName = Annotated[str, msgspec.Meta(max_length=40)]

NEEDS_CARDS = "This deck cannot be checked yet"


def _names_real_cards(deck: lists.DeckList) -> bool:
    """Of a list read against the stand-ins: whether it is more than a misspelling of theirs."""
    return not deck.cards or not all(each.nearest for each in deck.unknown)


class DeckDesk(Service):
    """It takes files only as their contents, so that a visitor cannot name one of the server's."""

    _deck: lists.DeckList | None
    _practice: Practice | None
    _trouble: str | None
    """Why the text is no deck list."""

    def __init__(self, host: Component | None = None) -> None:
        self._catalogue = stand_ins.catalogue()
        self._file: str | None = None
        self._text, self._format, self._edition = "", "core", 0
        self._read()

    def snapshot(self) -> dict[str, Any]:
        deck, deal = self._deck, self._practice
        report = deck and report_on(deck, self._format)
        return {
            "file": self._file and {"name": self._file, "count": len(self._catalogue.cards)},
            "formats": {name: format.title for name, format in FORMATS.items()},
            "starters": [] if self._file else list(stand_ins.starters()),
            "format": self._format,
            "text": self._text,
            "edition": self._edition,
            "trouble": self._trouble,
            "needs_cards": self._trouble == NEEDS_CARDS,
            "report": msgspec.json.decode(msgspec.json.encode(report, enc_hook=float)),
            "mendable": bool(deck and any(each.nearest for each in deck.unknown)),
            "faces": self._faces,
            "deal": deal
            and {
                "hand": [card.full_name for card in deal.hand],
                "fresh": deal.fresh,
                "altered": deal.altered,
                "left": len(deal.deck),
            },
        }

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
    def to_keep(self, name: DeckName) -> dict[str, Any]:
        """The deck as a browser keeps it, once it is sure that a game would take it."""
        name = " ".join(name.split())
        if name in ("", SCENARIO, *stand_ins.starters()):
            raise DeckError("Give the deck a name of its own.")
        tables = playing.tables_of({name: self._listed()})
        if not self._file:
            tables["cards"] = []  # Every game has the stand-ins.
        read_pack(tables)
        return {"name": name, "text": self._text, "format": self._format, "tables": tables}

    @request
    def deal(self) -> None:
        self._practice = Practice(self._listed(), Random())
        self.changed()

    @request
    def alter(self, places: list[int]) -> None:
        self._dealt().alter(places)
        self.changed()

    @request
    def draw(self) -> None:
        self._dealt().draw()
        self.changed()

    def _read(self) -> None:
        self._deck = self._practice = self._trouble = None
        try:
            if self._text.strip():
                self._deck = lists.read_list(self._text, self._catalogue)
        except DeckError as error:
            self._trouble = str(error)
        if self._deck and not self._file and _names_real_cards(self._deck):
            self._deck, self._trouble = None, NEEDS_CARDS
        self._faces = {}
        for card in self._deck.cards if self._deck else ():
            with suppress(SetupError):  # A card that no game could take can still be counted.
                self._faces[card.full_name] = face(self._playable(card))
        self.changed()

    def _playable(self, card: Printing) -> Card:
        return read_card(playing.row_of(card)) if self._file else stand_ins.cards()[card.full_name]

    def _listed(self) -> lists.DeckList:
        if not self._deck:
            raise DeckError(self._trouble or "Paste a deck list first.")
        return self._deck

    def _dealt(self) -> Practice:
        if not self._practice:
            raise DeckError("Deal a hand first.")
        return self._practice


class LorcanaDeck(Component):
    """Check a deck, see its curve and odds, and practise altering its opening hands.

    ``deck`` is the file of a deck list and ``cards`` a LorcanaJSON file. Either can be left out
    and given in the widget instead.
    """

    bundle = "lorcana-deck"
    report = traitlets.Dict(
        default_value=None, allow_none=True, read_only=True, help="As `lore-widgets deck --json`."
    )
    _emblems = synced(traitlets.Dict())

    def __init__(
        self, deck: Source | None = None, *, cards: Source | None = None, format: str = "core"
    ) -> None:
        desk = DeckDesk()
        if cards is not None:
            desk.use(open_cards(cards), Path(cards).name)
        desk.show("" if deck is None else lists.open_list(deck), format)
        super().__init__()
        self.set_trait("_emblems", emblems(card.emblem for card in stand_ins.cards().values()))
        self._serve("deck", desk)

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        super()._show(name, snapshot)
        self.set_trait("report", snapshot and snapshot["report"])
