"""The duel lab: the odds of any duel, for a lesson or for a table playing with the box."""

from collections.abc import Sequence
from typing import Any

import msgspec
import traitlets

from lore_widgets.core.errors import SetupError
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.odds import BOOSTS, Odds
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.rules import RULES, stand_in_pack
from lore_widgets.games.lore.setup import named
from lore_widgets.games.lore.terms import Time
from lore_widgets.packs.sources import PackSource, open_pack
from lore_widgets.teaching.duel_lab import Matchup
from lore_widgets.widgets.component import Component
from lore_widgets.widgets.service import Service, request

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


class Bench(Service):
    def __init__(self, pack: Pack, matchup: Matchup = OPENING) -> None:
        self.pack = pack
        self.arrange(matchup)

    @request
    def arrange(self, matchup: Matchup) -> None:
        self._working = matchup.working(self.pack)
        self.matchup = matchup
        self.changed()

    def snapshot(self) -> dict[str, Any]:
        pack = self.pack
        foes: list[Foe] = [*pack.monsters, *(quest for quest in pack.quests if quest.monster)]
        return {
            "matchup": msgspec.to_builtins(self.matchup),
            "working": self._working,
            "boosts": BOOSTS,
            "companions": [{"name": c.name, "stand_in": c.stand_in} for c in pack.companions],
            "monsters": [
                {
                    "name": getattr(foe, "monster", foe.name),
                    "stand_in": foe.stand_in,
                    "traits": [foe.red, foe.green, foe.blue],
                    "aura": foe.aura,
                }
                for foe in foes
            ],
        }


class DuelLab(Component):
    """The nine rolls of a duel and its exact odds, as the reader changes the numbers.

    Traits are (red, green, blue). ``monster`` and ``companion`` may also name a card of the pack.
    """

    bundle = "duel-lab"
    odds = traitlets.Instance(Odds, read_only=True)

    def __init__(
        self,
        traits: Sequence[int] = OPENING.traits,
        monster: Sequence[int] | str = OPENING.monster,
        *,
        active_abilities: int = 0,
        auras: Sequence[Time] = (),
        companion: int | str = 0,
        bonus: int = 0,
        monster_aura: Time | None = None,
        monster_bonus: int = 0,
        time: Time = OPENING.time,
        pack: PackSource | None = None,
    ) -> None:
        cards = stand_in_pack() if pack is None else open_pack(RULES, pack)
        assert isinstance(cards, Pack)
        if isinstance(monster, str):
            card = named(cards.monsters, monster, "Monster")
            monster, monster_aura = (card.red, card.green, card.blue), monster_aura or card.aura
        given = {
            "traits": traits,
            "monster": monster,
            "active_abilities": active_abilities,
            "auras": [auras] if isinstance(auras, str) else auras,
            "companion": companion,
            "bonus": bonus,
            "monster_aura": monster_aura,
            "monster_bonus": monster_bonus,
            "time": time,
        }
        try:
            self._bench = Bench(cards, msgspec.convert(given, Matchup))
        except msgspec.ValidationError as error:
            raise SetupError(f"That does not describe a duel: {error}.") from error
        super().__init__()
        self._serve("lab", self._bench)

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        super()._show(name, snapshot)
        self.set_trait("odds", self._bench.matchup.odds(self._bench.pack))
