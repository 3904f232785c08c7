"""The keys of Pavel's view. The page's types and the reference are generated from these."""

from typing import Annotated, Literal, TypedDict

from lore_widgets.core.views import CommonView, Json
from lore_widgets.games.pavel import state
from lore_widgets.games.pavel.terms import Contest, Soul, Stat

Stats = dict[Stat, int]


class Power(TypedDict):
    name: str
    text: str


class Face(TypedDict):
    id: str
    name: str
    emblem: str
    stand_in: bool


class HeroFace(Face):
    stats: Stats
    ability: Power


class MissionFace(Face):
    flavour: str
    stat: Stat
    affinities: list[Soul]
    group: bool


class TavernFace(Face):
    text: str
    kind: Literal["offensive", "defensive", "tactical", "wild"]


class Ability(Power):
    uses: int | None
    """How many are left. None if there is no limit."""
    status: str


class Hero(TypedDict):
    card: HeroFace
    stats: Stats
    """The points that are left."""
    glory: int
    meditations: int
    ability: Ability
    """The one in force, which may be a copy."""
    effects: list[Power]
    cards: int
    """How many Tavern cards they hold."""
    hand: list[TavernFace] | None
    """None in anyone else's view."""
    soul: Soul | None
    """None in anyone else's view, until the game is over."""
    rank: int


class Passed(TypedDict):
    seat: int
    points: int | None
    """None for a Meditation."""


class Mission(TypedDict):
    card: MissionFace
    follow_up: bool
    stat: Stat
    """The one that the viewer would spend."""
    affinity: bool
    """Whether the viewer's soul has one with it."""
    queue: list[int]
    """The Challengers still to come."""
    passed: list[Passed]
    """Those who have had their turn."""
    fate: int | None
    """This and the keys below are None until Fate is rolled."""
    difficulty: Literal["easy", "hard"] | None
    glory: int | None
    target: int | None
    """For the Reader and a spy only."""
    range: Annotated[list[int], tuple[int, int]] | None
    """The least and the most that anyone can tell the target to be."""


class Effort(TypedDict):
    seat: int
    points: int
    stat: Stat
    bonus: int
    affinity: int | None
    """None unless it is the viewer's."""
    won: bool
    glory: int


class Outcome(TypedDict):
    number: int
    kind: Contest
    mission: MissionFace
    efforts: list[Effort]
    gamble: int | None
    pending: bool
    """The group fell short, and may yet gamble."""


class Clock(TypedDict):
    round: int
    rounds: int
    stage: int
    reader: int
    challenger: int | None
    next_shop: int | None
    """The round of the Alchemist's next visit."""


class Duel(TypedDict):
    seats: list[int]
    sealed: list[int]
    """Who has bid."""
    mine: int | None
    """The viewer's bid."""


class Group(TypedDict):
    voting: bool
    sealed: list[int]
    """Who has voted, or else who has bid."""
    members: list[int]
    drafted: list[int]
    my_vote: bool | None
    mine: int | None
    """The viewer's bid."""


class Shop(TypedDict):
    left: list[int]
    """The points that each seat has still to spend."""
    bought: list[Stats]
    most: int
    """For any one stat."""


class PavelView(TypedDict):
    clock: Clock
    mission: Mission | None
    duel: Duel | None
    group: Group | None
    shop: Shop | None
    outcome: Outcome | None
    """Of the latest challenge."""
    die: Annotated[Json, state.Die] | None
    """The latest roll."""
    heroes: list[Hero]
    """By seat."""
    aimed_at: int | None
    """The rival, while a stat is being picked for a card or an ability that is aimed at one."""
    deck: int
    """How many cards are left to draw."""
    tokens: list[str]
    unavailable: dict[str, str]


View = Annotated[Json, CommonView, PavelView]


class Choices(TypedDict):
    """What the setup screen draws."""

    characters: list[HeroFace]
