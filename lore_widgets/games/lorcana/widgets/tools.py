"""Lorcana's tools in a cell. Their public names are in ``lore_widgets.widgets``."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from lore_widgets.built import emblems
from lore_widgets.core.errors import SetupError
from lore_widgets.core.numbers import plain
from lore_widgets.games.lorcana.decks import lists, stand_ins
from lore_widgets.games.lorcana.decks.catalogue import open_cards
from lore_widgets.games.lorcana.decks.files import Source
from lore_widgets.games.lorcana.picture import deck_picture, tracker_picture
from lore_widgets.games.lorcana.services.deck_checker import DeckChecker
from lore_widgets.games.lorcana.services.match_tracker import MatchTracker
from lore_widgets.games.lorcana.tracker import Match
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked, synced


class LorcanaDeck(ServiceWidget):
    """Check a deck, see its curve and odds, and practise altering its opening hands.

    ``deck`` is the file of a deck list and ``cards`` a LorcanaJSON file. Either can be left out
    and given in the widget instead.
    """

    bundle = "lorcana-deck"

    report = Linked(DeckChecker.report)
    deck = synced(DeckChecker.snapshot)

    def __init__(
        self,
        deck: Source | None = None,
        *,
        cards: Source | None = None,
        format: str = "core",
        **traits: Any,
    ) -> None:
        checker = DeckChecker()
        if cards is not None:
            checker.use(open_cards(cards), Path(cards).name)
        checker.show("" if deck is None else lists.open_list(deck), format)
        super().__init__(
            checker, emblems(card.emblem for card in stand_ins.cards().values()), **traits
        )

    def picture(self) -> Picture:
        return deck_picture(self.report)


class LorcanaTracker(ServiceWidget):
    """Counts lore and damage, and knows when the game is won. The traits follow every tap.

    Given ``players``, it starts a match that lasts as long as the kernel. Without them it asks
    who is playing, and the browser keeps the match.
    """

    bundle = "lorcana-tracker"

    lore = Linked(MatchTracker.lore)
    damage = Linked(MatchTracker.damage)
    winners = Linked(MatchTracker.winners)
    games_won = Linked(MatchTracker.games_won)
    tracker = synced(MatchTracker.snapshot)

    def __init__(
        self,
        players: Iterable[str] | None = None,
        *,
        variant: str = "standard",
        best_of: int = 1,
        **traits: Any,
    ) -> None:
        if players is None and (variant, best_of) != ("standard", 1):
            raise SetupError("Name the players too, or choose the variant in the tracker itself.")
        match = None if players is None else Match.new(players, variant, plain(best_of), Random())
        super().__init__(MatchTracker(match), **traits)

    def picture(self) -> Picture:
        return tracker_picture(self.tracker)
