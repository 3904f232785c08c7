"""Counting lore and damage for a game played with real cards."""

from dataclasses import asdict
from random import Random
from typing import Annotated, Any, TypedDict

from lore_widgets.core.errors import LoreError
from lore_widgets.core.views import Json
from lore_widgets.games.lorcana import tracker
from lore_widgets.games.lorcana.tracker import VARIANTS, Entry, Match, Rematch
from lore_widgets.games.lorcana.tracker_counters import set_damage, set_lore
from lore_widgets.services.service import Input, Output, Service, request


class _Lethal(TypedDict):
    lethal: bool


TrackedCard = Annotated[Json, tracker.Card, _Lethal]


class TrackedSide(TypedDict):
    name: str
    goal: int
    lore: int
    out: bool
    wins: int
    cards: list[TrackedCard]


class TrackedMatch(TypedDict):
    players: tuple[str, ...]
    variant: str
    best_of: int
    game: int
    sides: list[TrackedSide]
    """The players, and then the villain if there is one."""
    chooser: int
    starter: int | None
    outcome: Annotated[Json, tracker.Outcome] | None
    over: bool
    can_undo: bool
    history: list[tuple[int | None, str]]
    """Each line, after the seat that it is about."""


class TrackerSnapshot(TypedDict):
    variants: dict[str, Annotated[Json, tracker.MatchVariant]]
    match: TrackedMatch | None
    record: str | None
    """For the browser to store. None when Python keeps the match."""


class MatchTracker(Service):
    """Counts taps. Unless it was given a match, the browser keeps the match's record.

    The page then sends ``resume`` ahead of its taps, and each is answered with the new record.
    So a tap that is sent twice counts once, and no tab's old score replaces another's.
    """

    name = "tracker"

    snapshot = Output[TrackerSnapshot]()
    lore = Input[dict[str, int]]("By name.")
    damage = Input[dict[str, dict[str, int]]]("By the owner's name, and then by the card's.")
    winners = Output[list[str] | None]("None until a game ends.")
    games_won = Output[dict[str, int]]("By name.")

    def __init__(self, match: Match | None = None) -> None:
        super().__init__()
        self._match = match
        self._browser_keeps = match is None
        self._random = Random()
        self.refresh()

    def refresh(self) -> None:
        match = self._match
        sides, wins, outcome = (match.sides, match.wins, match.outcome) if match else ([], [], None)
        self.publish(
            snapshot=TrackerSnapshot(
                variants={name: variant._asdict() for name, variant in VARIANTS.items()},
                match=_drawn(match) if match else None,
                record=self._record(),
            ),
            lore={side.name: side.lore for side in sides},
            damage={side.name: {card.name: card.damage for card in side.cards} for side in sides},
            winners=outcome and [sides[seat].name for seat in outcome.winners],
            games_won={side.name: won for side, won in zip(sides, wins, strict=True)},
        )

    @request
    def resume(self, record: str | None) -> None:
        """Take up the match that the browser has stored."""
        if self._browser_keeps and record and record != self._record():
            self._keep(Match.load(record))

    @request
    def begin(self, players: list[str], variant: str, best_of: int) -> str | None:
        return self._keep(Match.new(players, variant, best_of, self._random))

    @request
    def enter(self, entry: Entry) -> str | None:
        match = self._begun()
        match.enter(entry)
        return self._keep(match)

    @request
    def next_game(self) -> str | None:
        return self.enter(Rematch(self._random.choice(self._begun().losers())))

    @request
    def undo(self) -> str | None:
        return self._keep(self._begun().undone())

    def _configure(self, inputs: dict[str, Any]) -> None:
        """A counter that is set is entered as taps would be, so the page can undo it."""
        if self._browser_keeps or not self._match:
            raise LoreError("The browser keeps this match. To set its counters, give players=.")
        match = Match(self._match.record)
        if "damage" in inputs:
            set_damage(match, inputs["damage"])
        if "lore" in inputs:
            set_lore(match, inputs["lore"])
        self._keep(match)

    def _begun(self) -> Match:
        if self._match is None:
            raise LoreError("No match has begun. Reload the page to bring back the last one.")
        return self._match

    def _record(self) -> str | None:
        return self._match.dump() if self._match and self._browser_keeps else None

    def _keep(self, match: Match) -> str | None:
        self._match = match
        self.refresh()
        return self._record()


def _drawn(match: Match) -> TrackedMatch:
    record = match.record
    sides = [
        TrackedSide(
            name=side.name,
            goal=side.goal,
            lore=side.lore,
            out=side.out,
            wins=wins,
            cards=[{**asdict(card), **_Lethal(lethal=card.lethal())} for card in side.cards],
        )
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
