"""How a boxed game stands, worked out from its record."""

from collections.abc import Iterable, Mapping
from secrets import token_hex

import msgspec
from msgspec.structs import replace

from lore_widgets.core.errors import IllegalMove, SaveError, SetupError
from lore_widgets.core.players import check_names
from lore_widgets.games.lore.services.tracker import record as entries
from lore_widgets.games.lore.services.tracker.duel import TableDuel, with_renown
from lore_widgets.games.lore.services.tracker.guide import checklist
from lore_widgets.games.lore.services.tracker.record import (
    COLOURS,
    VERSION,
    HeroSheet,
    Record,
    TrackedFoe,
    TrackedPlayer,
)
from lore_widgets.games.lore.terms import DAYS, TIMES, Time, Trait

MOST_KNOWN = 40
_VERBS = {"win": "beat", "tie": "tied with", "lose": "lost to"}


class BoxedGame:
    def __init__(self, record: Record) -> None:
        _check_players(record.players)
        self.record = replace(record, entries=())
        self.names = [player.name for player in record.players]
        self.heroes: list[HeroSheet | None] = [None] * len(self.names)
        self.ticked: set[int] = set()
        self.first: int | None = None
        self.turn = 0
        """How many turns have ended."""
        self.duel: TableDuel | None = None
        self.known = list(record.known)
        """The Monsters that have been met, the latest first."""
        self.latest = ""
        """The last entry, in words."""
        for entry in record.entries:
            self.enter(entry)

    @classmethod
    def new(cls, players: Iterable[TrackedPlayer], known: Iterable[TrackedFoe] = ()) -> "BoxedGame":
        seated = tuple(replace(player, name=player.name.strip()) for player in players)
        return cls(Record(VERSION, f"play-{token_hex(8)}", seated, tuple(known)))

    @classmethod
    def of(cls, players: Iterable[str]) -> "BoxedGame":
        """A new game, in which the players take the colours in order."""
        names = check_names(players)
        _check_count(len(names))
        return cls.new(map(TrackedPlayer, names, COLOURS))

    @classmethod
    def load(cls, text: str) -> "BoxedGame":
        try:
            record = msgspec.json.decode(text, type=Record)
            if record.version != VERSION:
                raise SaveError(f"The stored game has version {record.version}, not {VERSION}.")
            return cls(record)
        except (msgspec.DecodeError, IllegalMove, SetupError) as error:
            raise SaveError(f"The stored game cannot be read: {error}") from error

    def dump(self) -> str:
        return msgspec.json.encode(self.record).decode()

    @property
    def turns(self) -> int:
        return DAYS * len(TIMES) * len(self.names)

    @property
    def over(self) -> bool:
        return self.turn == self.turns

    def clock(self, turn: int | None = None) -> tuple[int, Time, int]:
        """The day, time and seat of a turn, or of this one. It stops at the last night."""
        number = min(self.turn if turn is None else turn, self.turns - 1)
        rounds, place = divmod(number, len(self.names))
        day, time = divmod(rounds, len(TIMES))
        return day + 1, TIMES[time], ((self.first or 0) + place) % len(self.names)

    def hero_with(self, seat: int, changes: Mapping[str, object]) -> HeroSheet:
        """A hero's sheet after some changes. For a new hero, they must include all four numbers."""
        name, fields = self._name(seat), msgspec.to_builtins(self.heroes[seat]) or {}
        try:
            return msgspec.convert({**fields, **changes}, HeroSheet)
        except msgspec.ValidationError as error:
            raise IllegalMove(f"{name}'s hero cannot be entered: {error}.") from error

    def undone(self) -> "BoxedGame":
        if not self.record.entries:
            raise IllegalMove("There is nothing to undo.")
        return BoxedGame(replace(self.record, entries=self.record.entries[:-1]))

    def enter(self, entry: entries.TrackerEntry) -> None:
        """A refused entry raises ``IllegalMove``, and changes nothing."""
        self.latest = self._apply(entry)
        self.record = replace(self.record, entries=(*self.record.entries, entry))

    def _apply(self, entry: entries.TrackerEntry) -> str:
        match entry:
            case entries.Tick(step, done):
                if step not in range(len(checklist(len(self.names)))):
                    raise IllegalMove(f"The checklist has no step {step}.")
                self.ticked = self.ticked | {step} if done else self.ticked - {step}
                return ""
            case entries.Begin(first):
                name = self._name(first)
                if self.first is not None:
                    raise IllegalMove("The game has already begun.")
                self.first = first
                return f"{name} goes first."
            case entries.SetHero(seat, hero):
                name = self._name(seat)
                self.heroes[seat] = hero
                if self.duel and seat == self.clock()[2] and not self.duel.reckoning():
                    self.duel.hero = hero
                return f"{name}'s hero was entered."
            case entries.AddRenown(seat, by):
                return self._add_renown(seat, by)
            case entries.EndTurn(turn):
                name = self.names[self._free_seat()]
                if turn != self.turn:
                    raise IllegalMove(f"It is now {name}'s turn.")
                self.turn += 1
                return f"{name}'s turn ended."
            case entries.SetTurn(turn):
                if self.first is None or self.duel or turn not in range(self.turns):
                    raise IllegalMove("The clock can be set only between duels, to a turn in play.")
                self.turn = turn
                return "The clock was set."
            case entries.Challenge(foe):
                seat = self._free_seat()
                self.duel = TableDuel(self._hero(seat), foe, self.clock()[1])
                self.known = [foe, *(each for each in self.known if each != foe)][:MOST_KNOWN]
                return ""
            case _:
                return self._fight(entry)

    def _fight(self, entry: entries.DuelEntry) -> str:
        if not (duel := self.duel):
            raise IllegalMove("No duel is under way.")
        match entry:
            case entries.SetAbilities(active):
                duel.active_abilities = active
            case entries.AddStrength(side, by):
                duel.bonus += by * (side == "hero")
                duel.monster_bonus += by * (side == "monster")
            case entries.SetDice(hero, monster):
                duel.roll, duel.monster_roll = hero or duel.roll, monster or duel.monster_roll
            case entries.Withdraw():
                self.duel = None
                return "The duel was called off."
            case entries.Settle(raised):
                return self._settle(duel, raised) + f" Raised {raised}." * bool(raised)
        return ""

    def _settle(self, duel: TableDuel, raised: Trait | None) -> str:
        seat = self.clock()[2]
        self.heroes[seat] = duel.settled(self._hero(seat), raised)
        self.duel, reckoning = None, duel.reckoning()
        assert reckoning
        return f"{self.names[seat]} {_VERBS[reckoning.outcome]} {duel.foe.name or 'the Monster'}."

    def _add_renown(self, seat: int, by: int) -> str:
        before = self._hero(seat)
        after = with_renown(before, by)
        if after == before:
            raise IllegalMove(
                f"Renown goes no {'lower' if by < 0 else 'higher'} than {after.renown}."
            )
        self.heroes[seat] = after
        return f"{self.names[seat]}: {before.renown} → {after.renown} Renown."

    def _free_seat(self) -> int:
        """Whose turn it is, if the game is in play and between duels."""
        if self.first is None:
            raise IllegalMove("Choose who goes first.")
        if self.over:
            raise IllegalMove("The game is over. Undo to correct it.")
        if self.duel:
            raise IllegalMove("Finish the duel first.")
        return self.clock()[2]

    def _name(self, seat: int) -> str:
        if seat not in range(len(self.names)):
            raise IllegalMove(f"There is no seat {seat}.")
        return self.names[seat]

    def _hero(self, seat: int) -> HeroSheet:
        name = self._name(seat)
        if not (hero := self.heroes[seat]):
            raise IllegalMove(f"Enter {name}'s hero first.")
        return hero


def _check_count(count: int) -> None:
    if not 2 <= count <= len(COLOURS):
        raise SetupError(f"Lore is for 2 to {len(COLOURS)} players, not {count}.")


def _check_players(players: tuple[TrackedPlayer, ...]) -> None:
    _check_count(len(check_names([player.name for player in players])))
    if len({player.colour for player in players}) < len(players):
        raise SetupError("Two players have the same colour.")
