"""The tracker in a cell."""

from collections.abc import Iterable
from typing import Any

from lore_widgets.games.lore.picture import tracker_picture
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.services.tracker.game import BoxedGame
from lore_widgets.games.lore.services.tracker.service import BoxTracker
from lore_widgets.packs.sources import PackSource
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked, synced


class LoreTracker(ServiceWidget):
    """Sits beside the boxed game, from the setup to the score. The traits follow every tap.

    Given ``players``, Python keeps the game and its counters can be set. Without them it asks
    who is playing, and the browser keeps the game. ``pack`` offers an owner's cards at one tap.
    """

    bundle = "lore-tracker"

    day = Linked(BoxTracker.day)
    time = Linked(BoxTracker.time)
    turn = Linked(BoxTracker.turn)
    red = Linked(BoxTracker.red)
    green = Linked(BoxTracker.green)
    blue = Linked(BoxTracker.blue)
    renown = Linked(BoxTracker.renown)
    over = Linked(BoxTracker.over)
    lore_tracker = synced(BoxTracker.snapshot)

    def __init__(
        self, players: Iterable[str] | None = None, *, pack: PackSource | None = None, **traits: Any
    ) -> None:
        game = None if players is None else BoxedGame.of(players)
        super().__init__(BoxTracker(game, None if pack is None else pack_from(pack)), **traits)

    def picture(self) -> Picture:
        return tracker_picture(self.lore_tracker)
