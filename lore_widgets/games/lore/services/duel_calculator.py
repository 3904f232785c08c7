"""The model of the duel lab."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

import msgspec

from lore_widgets.core.numbers import plain
from lore_widgets.core.options import read_option, read_options
from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.lessons.matchup import Matchup, Strength, Working
from lore_widgets.games.lore.odds import BOOSTS, Odds
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.terms import TRAITS, Time
from lore_widgets.services.service import Input, Output, Service, request

_STRENGTHS = {"traits": TRAITS, "monster": [f"monster_{trait}" for trait in TRAITS]}
"""The names of the inputs that each of a matchup's triples is spread over."""

OPENING = Matchup(
    traits=(3, 5, 3),
    monster=(10, 8, 7),
    active_abilities=1,
    auras=("sunset",),
    companion=0,
    bonus=0,
    monster_aura="day",
    monster_bonus=0,
    time="sunset",
)


class Preset(TypedDict):
    name: str
    stand_in: bool


class MonsterPreset(Preset):
    traits: tuple[int, int, int]
    aura: Time | None


class LabSnapshot(TypedDict):
    matchup: Annotated[Json, Matchup]
    working: Working
    boosts: list[float]
    """The multiplier for each number of active Abilities."""
    companions: list[Preset]
    monsters: list[MonsterPreset]


class DuelCalculator(Service):
    name = "lab"

    snapshot = Output[LabSnapshot]()
    odds = Output[Odds]()
    red = Input[int]()
    green = Input[int]()
    blue = Input[int]()
    monster_red = Input[int]()
    monster_green = Input[int]()
    monster_blue = Input[int]()
    active_abilities = Input[int]()
    companion = Input[int | str]("The strength that it adds, or the name of one in the pack.")
    bonus = Input[int]()
    monster_bonus = Input[int]()
    time = Input[Time]()
    auras = Input[Sequence[Time]]("The hero's unlocked auras.")
    monster_aura = Input[Time | None]()

    def __init__(self, pack: Pack | None = None, matchup: Matchup = OPENING) -> None:
        super().__init__()
        self._pack = pack_from(pack)
        self.arrange(matchup)

    @request
    def use_pack(self, pack: Tables | None) -> None:
        """Start afresh with an owner's cards, or with the stand-ins."""
        self._pack = pack_from(pack)
        self.arrange(OPENING)

    @request
    def arrange(self, matchup: Matchup) -> None:
        pack = self._pack
        foes: list[Foe] = [*pack.monsters, *(quest for quest in pack.quests if quest.monster)]
        snapshot = LabSnapshot(
            matchup=msgspec.to_builtins(matchup),
            working=matchup.working(pack),
            boosts=list(BOOSTS),
            companions=[{"name": c.name, "stand_in": c.stand_in} for c in pack.companions],
            monsters=[
                {
                    "name": getattr(foe, "monster", foe.name),
                    "stand_in": foe.stand_in,
                    "traits": (foe.red, foe.green, foe.blue),
                    "aura": foe.aura,
                }
                for foe in foes
            ],
        )
        self._inputs = inputs_of(matchup)
        self.publish(snapshot=snapshot, odds=matchup.odds(pack), **self._inputs)

    def _configure(self, inputs: dict[str, Any]) -> None:
        given = self._inputs | inputs
        for side, names in _STRENGTHS.items():
            given[side] = [given.pop(name) for name in names]
        self.arrange(read_matchup(given))


def inputs_of(matchup: Matchup) -> dict[str, Any]:
    inputs = msgspec.structs.asdict(matchup)
    for side, names in _STRENGTHS.items():
        inputs.update(zip(names, inputs.pop(side), strict=True))
    return inputs


def read_matchup(given: dict[str, Any]) -> Matchup:
    """Raises ``SetupError`` if the values are not those of a duel. One aura needs no brackets."""
    if isinstance(given["auras"], str):
        given = given | {"auras": [given["auras"]]}
    for side, names in _STRENGTHS.items():
        if isinstance(strengths := plain(given[side]), list | tuple):
            for name, strength in zip(names, strengths, strict=False):
                read_option(name, strength, Strength)
    return read_options(Matchup, given)
