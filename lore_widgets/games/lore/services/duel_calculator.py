"""The model of the duel lab."""

from typing import Annotated, TypedDict

import msgspec

from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.lessons.matchup import Matchup, Working
from lore_widgets.games.lore.odds import BOOSTS, Odds
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.terms import Time
from lore_widgets.services.service import Output, Service, request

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
        self.publish(snapshot=snapshot, odds=matchup.odds(pack))
