"""Everything on the table, as plain data."""

from functools import cache, cached_property
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from lore_widgets.core.state import GameState
from lore_widgets.games.pavel.cards import HeroCard, MissionCard, TavernCard
from lore_widgets.games.pavel.pack import Pack
from lore_widgets.games.pavel.powers import Ability, Listeners, listeners
from lore_widgets.games.pavel.terms import MEDITATIONS, Contest, Soul
from lore_widgets.packs.sheets import Card

MOST_ROUNDS = 70


class Options(Struct, frozen=True):
    characters: tuple[str, ...] = ()
    """Heroes by seat. One that is left out or blank is dealt."""
    rounds: int | None = None
    variance: bool = True
    friendly_ai: Literal["reset", "any-stat"] = "reset"
    briefing: bool = False
    """Wait for the Reader to see the target, as a device that is passed around must."""


class Hero(Struct, kw_only=True):
    card: HeroCard
    soul: Soul
    """The card's, except in a game that is sampled for somebody else."""
    stats: list[int]
    glory: int = 0
    meditations: int = MEDITATIONS
    hand: list[TavernCard] = []

    ability: Ability
    """The one in force, which the Clown and the Wizard choose."""
    uses: int | None = None
    wins: int = 0
    """Those that the ability is counting."""
    overridden: bool = False
    mark: int | None = None
    """The seat that this hero has bet against."""

    shields: int = 0
    loaded: int = 0
    """The face that their next die will show, if it is cursed or lucky."""
    doubled: bool = False
    decreed: bool = False
    lost: tuple[int, int] = (0, 0)
    """The stat and the points spent on their last failed challenge."""

    def gain(self, stat: int, points: int) -> int:
        """Stats stop at 0. Returns the change that was made."""
        points = max(points, -self.stats[stat])
        self.stats[stat] += points
        return points

    def gain_all(self, points: int) -> None:
        self.stats = [value + points if value > -points else 0 for value in self.stats]

    def take(self, other: "Hero", stat: int, points: int) -> int:
        """Steal what the other has of these points."""
        return self.gain(stat, -other.gain(stat, -points))

    def copy(self) -> "Hero":
        return replace(self, stats=self.stats.copy(), hand=self.hand.copy())


class Mission(Struct):
    """The card on the table."""

    card: MissionCard
    stat: int
    queue: list[int]
    """The Challengers still to come."""
    follow_up: bool = False
    fate: int = 0
    """0 until it is rolled."""
    target: int = 0
    floor: int = 1
    """The least that the target can be, going by the failures that everyone saw."""
    spies: tuple[int, ...] = ()
    passed: tuple[tuple[int, int | None], ...] = ()
    """Each seat that is out, with the points that it failed with."""
    other_stats: dict[int, int] = {}
    """What a seat spends in place of the card's stat."""
    drafted: tuple[int, ...] = ()
    votes: dict[int, bool] = {}
    members: tuple[int, ...] = ()
    """The group, or the duelists with the Initiator first."""
    bids: dict[int, int] = {}

    @property
    def hard(self) -> bool:
        return self.fate > 3

    @property
    def glory(self) -> int:
        return (2 if self.fate > 3 else 1) * (2 if self.card.group else 1)

    def stat_of(self, seat: int) -> int:
        return self.other_stats.get(seat, self.stat)

    def copy(self) -> "Mission":
        return replace(
            self,
            queue=self.queue.copy(),
            other_stats=self.other_stats.copy(),
            votes=self.votes.copy(),
            bids=self.bids.copy(),
        )


class Effort(Struct, frozen=True, gc=False):
    """One hero's part in a challenge, as everyone saw it: without the affinity."""

    seat: int
    stat: int
    points: int
    bonus: int
    won: bool = False
    glory: int = 0


class Outcome(Struct, frozen=True, gc=False):
    number: int
    contest: Contest
    card: MissionCard
    efforts: tuple[Effort, ...]
    gamble: int | None = None
    pending: bool = False
    """Whether a group has fallen short and may still gamble."""


class Die(Struct, frozen=True, gc=False):
    number: int
    seat: int
    face: int
    purpose: str


class State(GameState, kw_only=True, dict=True):
    pack: Pack
    options: Options
    heroes: list[Hero]
    deck: list[Card]
    discards: list[MissionCard] = []
    played: list[TavernCard] = []

    rounds: int
    round: int = 0
    reader: int = 0
    mission: Mission | None = None
    challenger: int | None = None
    gambled: bool = False
    must_attempt: bool = False
    """These two are about the Challenger's present turn."""
    baskets: list[list[int]] = []
    """What each seat has bought, while the shop is open."""

    die: Die = Die(0, 0, 0, "")
    outcome: Outcome | None = None
    """The latest of each."""

    @property
    def current(self) -> Mission:
        """The mission, for a rule that applies only while there is one."""
        assert self.mission
        return self.mission

    @cached_property
    def listeners(self) -> Listeners:
        return listeners(tuple([hero.ability for hero in self.heroes]))

    def equip(self, seat: int, ability: Ability) -> None:
        """Put an ability in force, fresh."""
        hero = self.heroes[seat]
        hero.ability, hero.uses, hero.wins = ability, ability.charges(self, seat), 0
        hero.mark = None
        vars(self).pop("listeners", None)

    def left_of_reader(self) -> tuple[int, ...]:
        """Everyone else, clockwise."""
        return _left_of(self.reader, len(self.heroes))

    def copy(self) -> Self:
        twin = super().copy()
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.deck = self.deck.copy()
        twin.discards = self.discards.copy()
        twin.played = self.played.copy()
        twin.mission = self.mission and self.mission.copy()
        twin.baskets = [basket.copy() for basket in self.baskets]
        return twin


@cache
def _left_of(seat: int, players: int) -> tuple[int, ...]:
    return (*range(seat + 1, players), *range(seat))
