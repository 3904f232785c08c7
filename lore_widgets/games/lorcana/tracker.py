"""Keeping count for a game played with real cards.

A ``Record`` is all that the players have entered. A ``Match`` is what follows from it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from lore_widgets.core.errors import IllegalMove, SaveError, SetupError, suggest
from lore_widgets.core.players import LONGEST_NAME, check_names

VERSION = 1
VILLAIN, VILLAIN_GOAL = "The villain", 40


class MatchVariant(NamedTuple):
    title: str
    goal: int
    fewest: int
    most: int
    empty_deck_loses: bool = True
    cooperative: bool = False


VARIANTS = {
    "standard": MatchVariant("Standard", 20, 2, 6),
    "pack-rush": MatchVariant("Pack Rush", 15, 2, 6, empty_deck_loses=False),
    "gateway": MatchVariant("Gateway", 20, 2, 2, empty_deck_loses=False),
    "quest": MatchVariant("Illumineer's Quest", 20, 1, 4, cooperative=True),
}

Kind = Literal["character", "location"]
Amount = Annotated[int, Meta(ge=-99, le=99)]


class _Entry(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Start(_Entry, frozen=True):
    seat: int


class Lore(_Entry, frozen=True):
    seat: int
    by: Amount


class Track(_Entry, frozen=True):
    """Begin to count the damage on a card."""

    seat: int
    kind: Kind
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    willpower: Annotated[int, Meta(ge=1, le=99)] | None = None


class Damage(_Entry, frozen=True):
    card: int
    by: Amount


class Remove(_Entry, frozen=True):
    card: int


class Out(_Entry, frozen=True):
    seat: int
    why: Literal["deck", "concession"]


class Draw(_Entry, frozen=True):
    """The players agree that nobody can win."""


class Rematch(_Entry, frozen=True):
    chooser: int


Entry = Start | Lore | Track | Damage | Remove | Out | Draw | Rematch


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    players: tuple[str, ...]
    variant: str
    best_of: int
    chooser: int
    """Who won the lot, and so chooses who starts the first game."""
    entries: tuple[Entry, ...] = ()


@dataclass
class Card:
    number: int
    kind: Kind
    name: str
    willpower: int | None
    damage: int = 0

    def lethal(self) -> bool:
        """It stays on show, as an effect that the tracker cannot know of may have saved it."""
        return self.willpower is not None and self.damage >= self.willpower


@dataclass
class Side:
    name: str
    goal: int
    lore: int = 0
    out: bool = False
    cards: list[Card] = field(default_factory=list)


class Outcome(NamedTuple):
    winners: list[int]
    reason: str


class Match:
    """A game or a series as it stands. The villain, if there is one, has the last seat."""

    outcome: Outcome | None

    def __init__(self, record: Record) -> None:
        self.variant = _checked_variant(record)
        self.record = msgspec.structs.replace(record, entries=())
        self.history: list[tuple[int | None, str]] = []
        self.wins = [0] * (len(record.players) + self.variant.cooperative)
        self.game = self._cards_tracked = 0
        self._begin_game(record.chooser)
        for entry in record.entries:
            self.enter(entry)

    @classmethod
    def new(cls, players: Iterable[str], variant: str, best_of: int, random: Random) -> "Match":
        names = check_names(players)
        return cls(Record(VERSION, names, variant, best_of, random.randrange(len(names) or 1)))

    @classmethod
    def load(cls, text: str) -> "Match":
        try:
            record = msgspec.json.decode(text, type=Record)
            if record.version != VERSION:
                raise SaveError(f"The stored match has version {record.version}, not {VERSION}.")
            return cls(record)
        except (msgspec.DecodeError, IllegalMove, SetupError) as error:
            raise SaveError(f"The stored match cannot be read: {error}") from error

    def dump(self) -> str:
        return msgspec.json.encode(self.record).decode()

    @property
    def over(self) -> bool:
        return max(self.wins) > self.record.best_of // 2

    def undone(self) -> "Match":
        if not self.record.entries:
            raise IllegalMove("There is nothing to undo.")
        return Match(msgspec.structs.replace(self.record, entries=self.record.entries[:-1]))

    def losers(self) -> list[int]:
        """Those from whom the next game's chooser is drawn. After a draw, that is everyone."""
        if not self.outcome:
            raise IllegalMove("This game is not over yet.")
        if self.over:
            raise IllegalMove("The match is over.")
        return [seat for seat in self._players() if seat not in self.outcome.winners]

    def enter(self, entry: Entry) -> None:
        """A refused entry changes nothing."""
        if self.outcome and not isinstance(entry, Rematch):
            raise IllegalMove("The game is over. Undo to correct it.")
        self._apply(entry)
        self.record = msgspec.structs.replace(self.record, entries=(*self.record.entries, entry))
        self.outcome = self.outcome or self._outcome()
        if self.outcome:
            self.history.append((None, self.outcome.reason))
            for seat in self.outcome.winners:
                self.wins[seat] += 1

    def _begin_game(self, chooser: int) -> None:
        self.game += 1
        self.sides = [Side(name, self.variant.goal) for name in self.record.players]
        self.outcome = None
        self.chooser = chooser
        self.starter: int | None = None
        self.history.append((None, f"Game {self.game}"))
        if self.variant.cooperative:
            self.starter = len(self.sides)
            self.sides.append(Side(VILLAIN, VILLAIN_GOAL))

    def _apply(self, entry: Entry) -> None:
        match entry:
            case Start(seat):
                self._start(seat)
            case Lore(seat, by):
                side = self._side(seat)
                before, side.lore = side.lore, _moved(side.lore, by, f"{side.name} has no lore.")
                self.history.append((seat, f"{side.name}: {before} → {side.lore} lore"))
            case Track():
                self._track(entry)
            case Damage(number, by):
                seat, card = self._card(number)
                card.damage = _moved(card.damage, by, f"{card.name} has no damage.")
                self._say(seat, f"{card.name} has {card.damage} damage")
            case Remove(number):
                seat, card = self._card(number)
                self.sides[seat].cards.remove(card)
                self._say(seat, f"{card.name} leaves play")
            case Out():
                self._put_out(entry)
            case Draw():
                if self.variant.empty_deck_loses:
                    raise IllegalMove("This game cannot stall, as an empty deck loses it.")
                self.outcome = Outcome([], "The game is drawn.")
            case Rematch(chooser):
                if chooser not in self.losers():
                    raise IllegalMove("A loser of the last game chooses who starts the next.")
                self._begin_game(chooser)

    def _start(self, seat: int) -> None:
        side = self._side(seat)
        if self.starter is not None:
            raise IllegalMove(f"{self.sides[self.starter].name} has started this game.")
        self.starter = seat
        self._say(self.chooser, f"chooses {side.name} to start")

    def _track(self, entry: Track) -> None:
        side = self._side(entry.seat)
        stem = " ".join(entry.name.split()) or entry.kind.title()
        taken = {card.name for card in side.cards}
        names = (f"{stem} {count}" if count > 1 else stem for count in range(1, len(taken) + 2))
        name = next(name for name in names if name not in taken)
        self._cards_tracked += 1
        side.cards.append(Card(self._cards_tracked, entry.kind, name, entry.willpower))
        self._say(entry.seat, f"a counter for {name}")

    def _put_out(self, entry: Out) -> None:
        side = self._side(entry.seat)
        if entry.seat not in self._players():
            raise IllegalMove("The villain neither concedes nor runs out of cards.")
        if entry.why == "deck" and not self.variant.empty_deck_loses:
            raise IllegalMove(f"An empty deck does not lose in {self.variant.title}.")
        side.out, side.cards = True, []
        self._say(entry.seat, "out of cards" if entry.why == "deck" else "concedes")

    def _outcome(self) -> Outcome | None:
        left = [seat for seat in self._players() if not self.sides[seat].out]
        home = [seat for seat in left if self.sides[seat].lore >= self.variant.goal]
        if self.variant.cooperative:
            villain = len(self.sides) - 1
            if self.sides[villain].lore >= VILLAIN_GOAL:
                return Outcome([villain], f"The villain reaches {VILLAIN_GOAL} lore.")
            if not left:
                return Outcome([villain], "Nobody is left to stop the villain.")
            if home == left:
                who = "All" if len(left) == len(self._players()) else "All who are still in"
                return Outcome([*self._players()], f"{who} have {self.variant.goal} lore.")
        elif home:
            return Outcome(home, f"{self.sides[home[0]].name} reaches {self.variant.goal} lore.")
        elif len(left) == 1:
            return Outcome(left, f"{self.sides[left[0]].name} is the last one in the game.")
        return None

    def _players(self) -> range:
        return range(len(self.record.players))

    def _side(self, seat: int) -> Side:
        if seat not in range(len(self.sides)):
            raise IllegalMove(f"There is no seat {seat}.")
        if self.sides[seat].out:
            raise IllegalMove(f"{self.sides[seat].name} is out of this game.")
        return self.sides[seat]

    def _card(self, number: int) -> tuple[int, Card]:
        for seat, side in enumerate(self.sides):
            for card in side.cards:
                if card.number == number:
                    return seat, card
        raise IllegalMove("That card is not in play.")

    def _say(self, seat: int, words: str) -> None:
        self.history.append((seat, f"{self.sides[seat].name}: {words}"))


def _moved(count: int, by: int, at_zero: str) -> int:
    """Lore and damage both stop at zero."""
    if by < 0 and count == 0:
        raise IllegalMove(at_zero)
    return max(0, count + by)


def _checked_variant(record: Record) -> MatchVariant:
    variant = VARIANTS.get(str(record.variant))
    if not variant:
        advice = suggest(str(record.variant), VARIANTS)
        raise SetupError(f"There is no variant called {record.variant!s:.40}. {advice}")
    count = len(check_names(record.players))
    if not variant.fewest <= count <= variant.most:
        span = " to ".join(map(str, sorted({variant.fewest, variant.most})))
        raise SetupError(f"{variant.title} is for {span} players, not {count}.")
    if type(record.best_of) is not int or record.best_of not in (1, 3):
        raise SetupError("A match is the best of 1 or of 3 games.")
    if record.chooser not in range(count):
        raise SetupError(f"There is no seat {record.chooser}.")
    if variant.cooperative:
        check_names([*record.players, VILLAIN])
        if record.best_of != 1:
            raise SetupError(f"{variant.title} is a single game, not a series.")
    return variant
