"""The keys of the view of Arthur's Realm. The page's types and the reference come from these."""

from typing import Annotated, Literal, NotRequired, TypedDict

from lore_widgets.core.views import CommonView, Json
from lore_widgets.games.realm.terms import Allegiance, Archetype, Attribute, Side


class Face(TypedDict):
    id: int
    name: str
    title: str
    emblem: str
    archetype: Archetype
    allegiance: Allegiance
    attributes: dict[Attribute, int]
    helpers: int
    most_helpers: int
    mounted: bool
    basic: bool
    """Whether it is in the basic game too."""
    by_quest: bool
    """Whether a Quest card brings it in."""
    powers: list[str]
    """A sentence for each. One that the booklet does not give ends in "(stand-in)"."""
    stand_in: bool


class Piece(TypedDict):
    face: Face
    side: Side | None
    """None for a neutral."""
    space: int | None
    """None until it is placed."""
    revealed: bool
    """False only for a Usurper whose treachery is unknown."""
    wounds: int
    hurt: bool
    lives: int
    """The wounds that kill it."""
    charms: int
    helpers: int
    boons: int
    banes: int
    companions: int
    captor: int | None
    hostages: list[int]
    items: list[str]
    marks: list[str]
    """Words such as `asleep` and `flying`."""


class Space(TypedDict):
    id: int
    name: str
    realm: str
    """Empty outside Logres."""
    homeland: str
    feature: str
    forest: bool
    water: bool
    column: int
    row: int
    door: Literal["open", "closed"] | None
    structure: int
    most_structure: int
    chips: int
    maidens: int
    items: list[str]
    scried: Side | None
    characters: list[int]


class Border(TypedDict):
    first: int
    second: int
    terrain: str


class Realm(TypedDict):
    name: str
    side: Side
    """Who holds it."""


class Team(TypedDict):
    deck: int
    discard: int
    provisions: int
    boons: int
    realms: int


class Spread(TypedDict):
    chance: float
    """Of an amount of one or more."""
    mean: float
    outcomes: list[Annotated[list[float], tuple[int, float]]]
    """Each amount, with its chance."""


class Odds(Spread):
    text: str
    """The terms of the sum."""
    unit: str
    certain: bool
    """It takes no roll, and the text says what happens."""
    caveats: list[str]
    verdicts: list[str]
    """Its failure and its success in words, if the amount does not matter. Otherwise empty."""


class QuestFace(TypedDict):
    id: int
    name: str
    text: str


class Quests(TypedDict):
    deck: int
    last: QuestFace | None
    foreseen: list[QuestFace]
    """Empty unless the viewer is putting them in order."""


class Reach(TypedDict):
    space: int
    actions: int
    """How many it would take, besides the move."""


class Turn(TypedDict):
    seat: int
    character: int
    move: bool
    action: bool
    left: dict[Literal["move", "action"], int]
    reach: list[Reach]
    """Where the character could get to this turn."""
    boons: int
    assistant: int | None


class Sum(TypedDict):
    """One side of a roll."""

    name: str
    terms: list[Annotated[list[str | int], tuple[str, int]]]
    score: int


class Roll(TypedDict):
    """The ``detail`` of a log entry whose kind is ``roll``."""

    dice: list[int]
    against: list[int] | None
    amount: NotRequired[int]
    sums: NotRequired[list[Sum]]
    """The rolls of a version 1 save lack this and the outcome."""
    outcome: NotRequired[str]


class RealmView(TypedDict):
    mode: Literal["basic", "full"]
    chapter: int
    chapters: int
    sides: list[Side]
    """By seat."""
    hands: list[list[int]]
    """By seat, as the ids of characters."""
    characters: dict[str, Piece]
    """By id: those on the map, in a hand or just drawn."""
    spaces: list[Space]
    borders: list[Border]
    realms: list[Realm]
    realms_to_win: int
    teams: dict[Side, Team]
    quests: Quests
    turn: Turn | None
    """None until a card is played."""
    drawn: list[int]
    """The cards that are being chosen from."""
    fallen: list[str]
    odds: dict[str, Odds]
    """By `verb target`, for each of the viewer's moves that rolls."""
    stand_ins: list[str]
    """Sentences on what is not from the booklet."""
    guide: list[list[str]]
    """The rules in brief. Each part is a heading and its paragraphs."""
    archetypes: dict[Archetype, str]
    tokens: list[str]
    unavailable: dict[str, str]


View = Annotated[Json, CommonView, RealmView]


class Choices(TypedDict):
    """What the setup screen draws."""

    stand_ins: list[str]
    chapters: int
