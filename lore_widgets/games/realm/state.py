"""Everything that changes during a game. Characters, spaces and realms go by their numbers."""

import itertools
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from lore_widgets.core.log import Entry
from lore_widgets.core.state import GameState
from lore_widgets.core.steps import Step
from lore_widgets.core.words import in_plural
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.terms import NEUTRAL, NOBODY, NOWHERE, Item

Status = Literal["left out", "unmet", "in play", "dead", "petrified", "imprisoned"]
Tally = Annotated[int, Meta(ge=0)]


class Options(Struct, frozen=True):
    mode: Literal["full", "basic"] = "full"
    chapters: Annotated[int, Meta(ge=1, le=20)] = 8
    tom_thumb: bool = True


class Figure(Struct, gc=False, omit_defaults=True):
    """A character's token, with all that is stacked on it."""

    card: Character
    id: int
    status: Status
    side: Annotated[int, Meta(ge=0, le=2)] = NEUTRAL
    space: int = NOWHERE
    standing: bool = False
    """Whether it is on the map and free: no hostage, statue or prisoner."""
    revealed: bool = True
    magic: Tally = 0
    wounds: Tally = 0
    charms: Tally = 0
    helpers: Tally = 0
    boons: Tally = 0
    banes: Tally = 0
    companions: Tally = 0
    items: tuple[Item, ...] = ()
    hostages: tuple[int, ...] = ()
    captor: int = NOBODY
    taken_from: int = NOBODY
    """The seat that held its card when it was captured."""
    dreads: tuple[int, ...] = ()
    """Whom it avoids until its wounds are healed."""
    flees: int = NOBODY
    fleeing: Tally = 0
    """Turns left of running from the caster that it ``flees``."""
    flying: Tally = 0
    hunter: int = NOBODY
    harried: bool = False
    """Whether its ``hunter`` now attacks after each of its actions."""
    asleep: bool = False
    invisible: bool = False
    assisted: bool = False
    """Whether it has given its Assist of this chapter."""

    def __str__(self) -> str:
        return self.card.name

    @property
    def is_seen(self) -> bool:
        return self.standing and not self.invisible

    def does(self, deed: str) -> str:
        """Its name and the deed, whose verb is made to agree: "Serfs flee", "Kay flees"."""
        return f"{self.card.name} {in_plural(deed) if self.card.is_many else deed}"


class Site(Struct, gc=False, omit_defaults=True):
    """What lies in a space."""

    crowd: tuple[int, ...] = ()
    """The characters who are ``standing`` here."""
    chips: Tally = 0
    maidens: Tally = 0
    structure: Tally = 0
    closed: bool = False
    items: tuple[Item, ...] = ()
    scried_until: tuple[int, int] = (0, 0)
    """For each side, the turn from which its enemies may hide here again."""


class Team(Struct):
    deck: list[int]
    """The top card is last."""
    discard: list[int]
    provisions: Tally
    boons: Tally = 0


class Turn(Struct, gc=False):
    seat: int
    character: int
    moves: Tally
    actions: Tally
    gallops: Tally = 0
    """A mount's further steps that are still to come."""
    boons: Tally = 0
    """Staked on the coming roll."""
    assistant: int = NOBODY
    set_out: int = NOWHERE
    """Where the character began, if it must end nearer to the one that it longs for."""


class State(GameState, kw_only=True):
    pack: Pack
    options: Options
    figures: list[Figure]
    sites: list[Site]
    holders: list[int]
    """The side that controls each realm."""
    teams: list[Team]
    hands: list[list[int]]
    quest_deck: list[int]
    quests_drawn: list[int] = []
    foreseen: list[int] = []
    """Quest cards that a caster has yet to put back, the next to be drawn first."""
    drawn: list[int] = []
    """Character cards that a summoner is choosing from."""
    eloped: bool = False
    """Whether Tristan and Isolde have met."""
    chapter: int = 1
    turns: Tally = 0
    """How many are over."""
    turn: Turn

    def push(self, *steps: Step) -> None:
        """Nothing more happens once a side has won, even in the middle of a rule."""
        if not self.result:
            self.stack.extend(steps[::-1])

    def tell(self, kind: str, text: str) -> None:
        """Log something that happens in the current turn."""
        self.log.append(Entry(kind, self.turn.seat, text))

    def tell_of(self, kind: str, figure: Figure, deed: str) -> None:
        """Log what a character does: ``tell_of("move", serfs, "flees")``."""
        self.log.append(Entry(kind, self.turn.seat, f"{figure.does(deed)}."))

    def named(self, name: str) -> Figure:
        return self.figures[self.pack.named[name]]

    def crowd(self, space: int) -> list[Figure]:
        return [self.figures[each] for each in self.sites[space].crowd]

    def place(self, space: int) -> str:
        return self.pack.board.spaces[space].name

    def holder(self, space: int) -> int:
        """The side that controls a space's realm. Outside Logres it is ``NEUTRAL``."""
        realm = self.pack.board.realm_of[space]
        return NEUTRAL if realm == NOWHERE else self.holders[realm]

    def grazes(self, figure: Figure) -> int:
        return self.pack.limits.grazes + figure.card.number("tough")

    def is_hurt(self, figure: Figure) -> bool:
        return figure.wounds > 0 and figure.wounds > self.grazes(figure)

    def lives(self, figure: Figure) -> int:
        """The number of wounds that kills it."""
        return 1 if "tiny" in figure.card.has else self.grazes(figure) + self.pack.limits.hurts + 1

    def seat_at(self, turn: int) -> int:
        """Even seats are Loyal. When the teams alternate, each goes round its own seats."""
        limits, players = self.pack.limits, len(self.names)
        first = limits.first_side == "usurper"
        if limits.turn_order == "round the table":
            return (turn + first) % players
        side = (turn + first) % 2
        return side + 2 * (turn // 2 % ((players + 1 - side) // 2))

    def next_seat(self, side: int) -> int:
        """Who plays that side's next turn."""
        seats = map(self.seat_at, itertools.count(self.turns + 1))
        return next(seat for seat in seats if seat % 2 == side)

    def speaker(self, side: int) -> int:
        """Who decides for a side: the player whose turn it is, or else its next."""
        return self.turn.seat if self.turn.seat % 2 == side else self.next_seat(side)

    def controller(self, figure: Figure) -> int | None:
        """The seat that is playing a character or holds its card, which makes it active."""
        if self.turn.character == figure.id:
            return self.turn.seat
        return next((seat for seat, hand in enumerate(self.hands) if figure.id in hand), None)

    def seat_for(self, figure: Figure, otherwise: int) -> int:
        """Its controller, or else the speaker of the side given."""
        seat = self.controller(figure)
        return self.speaker(otherwise) if seat is None else seat

    def copy(self) -> Self:
        twin = super().copy()
        twin.figures = list(map(replace, self.figures))
        twin.sites = list(map(replace, self.sites))
        twin.turn = replace(self.turn)
        twin.teams = [Team(t.deck[:], t.discard[:], t.provisions, t.boons) for t in self.teams]
        twin.hands = [hand[:] for hand in self.hands]
        twin.holders, twin.drawn = self.holders[:], self.drawn[:]
        twin.quest_deck, twin.quests_drawn = self.quest_deck[:], self.quests_drawn[:]
        twin.foreseen = self.foreseen[:]
        return twin
