"""The lore and damage tracker for a game of Lorcana played with real cards."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from random import Random
from typing import Any

import traitlets

from lore_widgets.core.errors import LoreError, SetupError
from lore_widgets.games.lorcana.tracker import VARIANTS, Entry, Match, Rematch
from lore_widgets.widgets.component import Component
from lore_widgets.widgets.service import Service, request


class LorcanaTracker(Component):
    """Counts lore and damage, and knows when the game is won. The traits follow every tap.

    Given ``players``, it starts a match that lasts as long as the kernel. Without them it asks
    who is playing, and the browser keeps the match.
    """

    bundle = "lorcana-tracker"

    lore = traitlets.Dict(read_only=True, help="By name.")
    damage = traitlets.Dict(read_only=True, help="By the owner's name, and then by the card's.")
    winners = traitlets.List(
        traitlets.Unicode(), None, allow_none=True, read_only=True, help="None until a game ends."
    )
    games_won = traitlets.Dict(read_only=True, help="By name.")

    def __init__(
        self, players: Iterable[str] | None = None, *, variant: str = "standard", best_of: int = 1
    ) -> None:
        if players is None and (variant, best_of) != ("standard", 1):
            raise SetupError("Name the players too, or choose the variant in the tracker itself.")
        match = None if players is None else Match.new(players, variant, best_of, Random())
        super().__init__()
        self._follow(match)
        self._serve("tracker", TrackerDesk(match, self._follow))

    def _follow(self, match: Match | None) -> None:
        sides, wins = (match.sides, match.wins) if match else ([], [])
        outcome = match.outcome if match else None
        damage = {side.name: {card.name: card.damage for card in side.cards} for side in sides}
        with self.hold_trait_notifications():
            self.set_trait("lore", {side.name: side.lore for side in sides})
            self.set_trait("damage", damage)
            self.set_trait("winners", outcome and [sides[seat].name for seat in outcome.winners])
            self.set_trait("games_won", {s.name: won for s, won in zip(sides, wins, strict=True)})


class TrackerDesk(Service):
    """Counts taps. Unless it was given a match, the browser keeps the match's record.

    Each tap then comes with the record that it follows, as ``after``, and is answered with the
    new one. So a tap that is sent twice counts once, and no tab's old score replaces another's.
    """

    def __init__(
        self, match: Match | None = None, follow: Callable[[Match], None] = lambda _: None
    ) -> None:
        self._match, self._follow = match, follow
        self._browser_keeps = match is None
        self._random = Random()

    def snapshot(self) -> dict[str, Any]:
        return {
            "variants": {name: variant._asdict() for name, variant in VARIANTS.items()},
            "match": self._match and _drawn(self._match),
            "record": self._record(),
        }

    @request
    def resume(self, record: str | None) -> None:
        """Take up the match that the browser has stored."""
        if self._browser_keeps and record and record != self._record():
            self._show(Match.load(record))

    @request
    def begin(self, players: list[str], variant: str, best_of: int) -> str | None:
        return self._show(Match.new(players, variant, best_of, self._random))

    @request
    def enter(self, entry: Entry, after: str | None = None) -> str | None:
        match = self._resumed(after)
        match.enter(entry)
        return self._show(match)

    @request
    def next_game(self, after: str | None = None) -> str | None:
        return self.enter(Rematch(self._random.choice(self._resumed(after).losers())))

    @request
    def undo(self, after: str | None = None) -> str | None:
        return self._show(self._resumed(after).undone())

    def _resumed(self, record: str | None) -> Match:
        self.resume(record)
        if self._match is None:
            raise LoreError("No match has begun. Reload the page to bring back the last one.")
        return self._match

    def _record(self) -> str | None:
        return self._match.dump() if self._match and self._browser_keeps else None

    def _show(self, match: Match) -> str | None:
        self._match = match
        self.changed()
        self._follow(match)
        return self._record()


def _drawn(match: Match) -> dict[str, Any]:
    record = match.record
    sides = [
        asdict(side)
        | {"wins": wins, "cards": [asdict(c) | {"lethal": c.lethal()} for c in side.cards]}
        for side, wins in zip(match.sides, match.wins, strict=True)
    ]
    return {
        "players": record.players,
        "variant": record.variant,
        "best_of": record.best_of,
        "game": match.game,
        "sides": sides,
        "chooser": match.chooser,
        "starter": match.starter,
        "outcome": match.outcome and match.outcome._asdict(),
        "over": match.over,
        "can_undo": bool(record.entries),
        "history": list(match.history),
    }
