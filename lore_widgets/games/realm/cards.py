"""The sheets of a pack."""

import functools
from typing import Annotated, Literal

from lore_widgets.games.realm.terms import ATTRIBUTES, Archetype, Attribute
from lore_widgets.packs.sheets import Card, Row

Rating = Annotated[int, range(10)]


class Character(Card):
    sheet = "characters"
    title: str = ""
    archetype: Archetype
    allegiance: Literal["loyal", "usurper", "either", "neutral", "fay"]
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

    @functools.cached_property
    def own_powers(self) -> dict[str, str]:
        """The value of each, by its word."""
        parts = (power.partition(":") for power in self.powers)
        return {word.strip().casefold(): value.strip() for word, _, value in parts}

    @functools.cached_property
    def has(self) -> dict[str, str]:
        """Its powers and its archetype. A Hostile is a noble too."""
        noble = {"noble": ""} if self.archetype == "hostile" else {}
        return {self.archetype: "", **noble, **self.own_powers}

    @functools.cached_property
    def attributes(self) -> dict[Attribute, int]:
        return {attribute: getattr(self, attribute) for attribute in ATTRIBUTES}

    def number(self, power: str) -> int:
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
    sheet = "limits"
    settings = True
    capital: Annotated[str, "Where the Grail must be brought."]
    hand: Annotated[int, range(1, 8)]
    realms_to_win: Annotated[int, range(1, 41)]
    charms_to_turn: Annotated[int, range(1, 10)]
    helpers_per_point: Annotated[int, range(1, 5), "Helpers for each +1, rounded up."]
    loyal_provisions: Annotated[int, range(100)]
    usurper_provisions: Annotated[int, range(100)]
    most_provisions: Annotated[int, range(1, 100)]
    most_boons: Annotated[int, range(1, 21)]
