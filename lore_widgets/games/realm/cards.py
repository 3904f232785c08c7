"""The sheets of a pack."""

import functools
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

from lore_widgets.core.pictured import Pictured
from lore_widgets.games.realm.terms import (
    ATTRIBUTES,
    Allegiance,
    Archetype,
    Attribute,
    Power,
    Quality,
    Side,
)
from lore_widgets.packs.sheets import Card, Row

Rating = Annotated[int, range(10)]
Cost = Annotated[int, range(1, 10), "A plain border costs 1. Moves pay first, and then actions."]


class Qualities(dict[Quality, str]):
    """The type of ``Character.has``. Unlike a dict's, its ``in`` is checked for typos."""

    if TYPE_CHECKING:

        def __contains__(self, key: Quality) -> bool: ...  # type: ignore[override]


class Character(Card, Pictured):
    _drawn_by = "games.realm.picture:card_picture"
    sheet = "characters"
    title: str = ""
    archetype: Archetype
    allegiance: Allegiance
    combat: Rating = 0
    charm: Rating = 0
    discipline: Rating = 0
    quest: Rating = 0
    command: Rating = 0
    labor: Rating = 0
    mayhem: Rating = 0
    hide: Rating = 0
    restore: Rating = 0
    magic: Rating = 0
    helpers: Rating = 0
    most_helpers: Rating = 0
    mounted: bool = False
    basic: Annotated[bool, "Yes if it is in the basic game too."] = False
    by_quest: Annotated[bool, "Yes if a Quest card brings it in."] = False
    starts: Annotated[str, "The space where it is placed, if it has no choice."] = ""
    powers: tuple[str, ...] = ()

    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        noble: dict[Quality, str] = {"noble": ""} if self.archetype == "hostile" else {}
        vars(self)["has"] = {self.archetype: ""} | noble | self.own_powers

    if TYPE_CHECKING:  # It is no column, and is asked too often to be a property.
        has: Qualities
        """Its powers and its archetype. A Hostile is a noble too."""

    @functools.cached_property
    def own_powers(self) -> dict[Power, str]:
        """The value of each, by its word. A pack with an unknown word is refused as it is read."""
        parts = (power.partition(":") for power in self.powers)
        return {cast(Power, word.strip().casefold()): value.strip() for word, _, value in parts}

    def has_any(self, *qualities: Quality) -> bool:
        return not self.has.keys().isdisjoint(qualities)

    @functools.cached_property
    def attributes(self) -> dict[Attribute, int]:
        return {attribute: getattr(self, attribute) for attribute in ATTRIBUTES}

    @functools.cached_property
    def is_many(self) -> bool:
        """Whether it is a crowd or a pack, and so takes a plural verb."""
        return "commoner" in self.has or ("beast" in self.has and self.helpers > 0)

    def number(self, power: Power) -> int:
        """The value of a power, or 0 without it."""
        return int(self.has.get(power, 0))


class Space(Row):
    sheet = "spaces"
    name: str
    realm: Annotated[str, "Blank outside Logres."] = ""
    homeland: str = ""
    feature: Literal["castle", "lake", "enchanted forest", "fens"] | None = None
    forest: bool = False
    water: bool = False
    door: bool = False
    structure: Annotated[int, range(21)] = 0
    column: Annotated[int, range(41), "Where it is drawn, in half cells of a hex grid."] = 0
    row: Annotated[int, range(21)] = 0
    chips: Annotated[int, range(21), "Quest chips at the start of each chapter."] = 0
    maidens: Rating = 0


class Border(Row):
    sheet = "borders"
    first: str
    second: str
    terrain: Literal["plain", "forest", "mountain", "water"]


class Quest(Row):
    sheet = "quests"
    name: str
    kind: Literal["character", "rally", "Excalibur", "Grail", "boons", "provisions"]
    character: Annotated[str, "Who appears or is rallied."] = ""
    amount: Annotated[int, range(21), "Helpers, boons, provisions, or chips over the Grail."] = 0


class DieFace(Row):
    sheet = "die"
    face: Annotated[int, range(-5, 6)]


class Limits(Row):
    """The figures that the booklet leaves to the main rulebook."""

    sheet = "limits"
    settings = True
    capital: Annotated[str, "Where the Grail must be brought."]
    hand: Annotated[int, range(1, 8)]
    first_side: Side
    turn_order: Literal["teams alternate", "round the table"]
    moves: Annotated[int, range(1, 5), "For a character in each turn."]
    actions: Annotated[int, range(1, 5), "For a character in each turn."]
    mount_steps: Annotated[int, range(4), "Further plain borders that a mount adds to a move."]
    forest_cost: Cost
    mountain_cost: Cost
    water_cost: Cost
    dice: Annotated[int, range(1, 6), "How many are rolled together."]
    grazes: Annotated[int, range(6), "Wounds that do no harm."]
    hurts: Annotated[int, range(6), "Wounds that hurt, after the grazes. The next one kills."]
    hurt_penalty: Annotated[int, range(6), "Taken off every roll of a character who is hurt."]
    charms_to_turn: Annotated[int, range(1, 10)]
    helpers_per_point: Annotated[int, range(1, 5), "Helpers for each +1, rounded up."]
    muster: Annotated[int, range(1, 5), "Helpers gained by one Muster."]
    boon: Annotated[int, range(1, 5), "Added to a roll by each boon."]
    bane: Annotated[int, range(1, 5), "Taken off a roll by a bane."]
    grail_depth: Annotated[int, range(101), "The percentage of the Quest deck surely above it."]
    castles_hold_realms: Annotated[bool, "Yes if a realm cannot fall while its castle stands."]
    realms_to_win: Annotated[int, range(1, 41)]
    chapters: Annotated[int, range(1, 21), "The most that a game lasts, unless the players choose."]
    loyal_provisions: Annotated[int, range(100)]
    usurper_provisions: Annotated[int, range(100)]
    most_provisions: Annotated[int, range(1, 100)]
    most_boons: Annotated[int, range(1, 21)]

    @functools.cached_property
    def costs(self) -> dict[str, int]:
        """Of crossing each kind of border."""
        rough = {"forest": self.forest_cost, "mountain": self.mountain_cost}
        return {"plain": 1, **rough, "water": self.water_cost}
