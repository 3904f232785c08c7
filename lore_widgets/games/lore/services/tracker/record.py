"""All that a table has entered, in the form in which it is stored."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from lore_widgets.core.players import LONGEST_NAME
from lore_widgets.games.lore.lessons.matchup import Bonus, Strength
from lore_widgets.games.lore.terms import Time, Trait

VERSION = 1
HIGHEST = 99

CubeColour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[CubeColour, ...] = get_args(CubeColour)
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Level = Annotated[int, Meta(ge=1, le=HIGHEST)]


class _Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class TrackedPlayer(_Stored, frozen=True):
    name: str
    colour: CubeColour


class TrackedCompanion(_Stored, frozen=True):
    strength: Strength
    trait: Trait
    requirement: Strength
    boosted_strength: Strength


class HeroSheet(_Stored, frozen=True):
    """A Character board, and what lies beside it."""

    red: Level
    green: Level
    blue: Level
    renown: Level
    character: Name = ""
    aura: Time | None = None
    second_aura: Time | None = None
    unlocked: bool = False
    """Whether the second aura has been bought."""
    companion: TrackedCompanion | None = None
    bonus: Bonus = 0
    """What other cards add to every duel."""


class TrackedFoe(_Stored, frozen=True):
    name: Name
    strengths: tuple[Strength, Strength, Strength]
    aura: Time | None
    quest: bool
    """Whether it is the last step of a Monster Quest."""


class _Entry(_Stored, frozen=True, tag=str.lower):
    pass


class Tick(_Entry, frozen=True):
    step: int
    done: bool


class Begin(_Entry, frozen=True):
    first: int


class SetHero(_Entry, frozen=True):
    seat: int
    hero: HeroSheet


class AddRenown(_Entry, frozen=True):
    seat: int
    by: Bonus


class EndTurn(_Entry, frozen=True):
    turn: int
    """Counted from 0, so that a repeated tap cannot end the next turn too."""


class SetTurn(_Entry, frozen=True):
    turn: int


class Challenge(_Entry, frozen=True):
    foe: TrackedFoe


class SetAbilities(_Entry, frozen=True):
    active: Strength


class AddStrength(_Entry, frozen=True):
    side: Literal["hero", "monster"]
    by: Bonus


class SetDice(_Entry, frozen=True):
    """A die that is left out stays as it lies."""

    hero: Trait | None = None
    monster: Trait | None = None


class Settle(_Entry, frozen=True):
    raised: Trait | None


class Withdraw(_Entry, frozen=True):
    pass


DuelEntry = SetAbilities | AddStrength | SetDice | Settle | Withdraw
TrackerEntry = Tick | Begin | SetHero | AddRenown | EndTurn | SetTurn | Challenge | DuelEntry


class Record(_Stored, frozen=True):
    version: int
    id: str
    """Also the id of its play on the score pad."""
    players: tuple[TrackedPlayer, ...]
    known: tuple[TrackedFoe, ...] = ()
    """The Monsters of earlier games."""
    entries: tuple[TrackerEntry, ...] = ()
