"""A duel described by its numbers alone, and worked out for every roll and time of day."""

from fractions import Fraction
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta, Struct

from lore_widgets.games.lore.odds import AURA_STRENGTH, Odds, boost_for, boosted, duel_odds
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.setup import named
from lore_widgets.games.lore.strength import Outcome
from lore_widgets.games.lore.terms import TIMES, TRAITS, Time

Strength = Annotated[int, Meta(ge=0, le=99)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]


class Sum(TypedDict):
    terms: list[str]
    total: int


class Chance(TypedDict):
    exact: str
    percent: str


class Working(TypedDict):
    hero: list[Sum]
    """For red, green and blue."""
    monster: list[Sum]
    grid: list[list[Outcome]]
    """A row for each of the hero's colours."""
    companion: int
    odds: dict[Time, dict[Outcome, Chance]]


class Matchup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    traits: tuple[Strength, Strength, Strength]
    monster: tuple[Strength, Strength, Strength]
    active_abilities: Strength
    auras: Annotated[tuple[Time, ...], Meta(max_length=2)]
    """The character's unlocked auras."""
    companion: Strength | str
    """The strength that it adds, or the name of one in the pack."""
    bonus: Bonus
    monster_aura: Time | None
    monster_bonus: Bonus
    time: Time

    def odds(self, pack: Pack) -> Odds:
        mine, theirs = (sum(added.values()) for added in self._added(pack))
        return duel_odds(
            self.traits,
            self.monster,
            self.active_abilities,
            mine,
            theirs,
            dueling_faces=pack.dueling_die,
            monster_faces=pack.monster_die,
        )

    def working(self, pack: Pack) -> Working:
        """Both sides' sums for each colour, who wins each roll, and the odds at each time."""
        mine, theirs = self._added(pack)
        hero = [_side(level, self.active_abilities, mine) for level in self.traits]
        monster = [_side(level, 0, theirs) for level in self.monster]
        return {
            "hero": hero,
            "monster": monster,
            "grid": [[_outcome(a["total"] - b["total"]) for b in monster] for a in hero],
            "companion": mine["Companion"],
            "odds": {
                time: _shown(msgspec.structs.replace(self, time=time).odds(pack)) for time in TIMES
            },
        }

    def _added(self, pack: Pack) -> tuple[dict[str, int], dict[str, int]]:
        """What each side adds after the multiplier, by its source."""
        aura = AURA_STRENGTH * self.auras.count(self.time)
        monster_aura = AURA_STRENGTH * (self.monster_aura == self.time)
        return (
            {"aura": aura, "Companion": self._companion(pack), "bonus": self.bonus},
            {"aura": monster_aura, "bonus": self.monster_bonus},
        )

    def _companion(self, pack: Pack) -> int:
        if isinstance(self.companion, int):
            return self.companion
        card = named(pack.companions, self.companion, "Companion")
        met = self.traits[TRAITS.index(card.trait)] >= card.requirement
        return card.boosted_strength if met else card.strength


def _side(level: int, active_abilities: int, added: dict[str, int]) -> Sum:
    terms = [str(level)]
    if active_abilities:
        terms.append(f"×{boost_for(active_abilities)}")
    terms += [f"{amount:+} {source}" for source, amount in added.items() if amount]
    return {"terms": terms, "total": boosted(level, active_abilities) + sum(added.values())}


def _outcome(margin: int) -> Outcome:
    return "win" if margin > 0 else "lose" if margin < 0 else "tie"


def _shown(odds: Odds) -> dict[Outcome, Chance]:
    chances: dict[Outcome, Fraction] = {"win": odds.win, "tie": odds.tie, "lose": odds.lose}
    return {name: {"exact": str(p), "percent": f"{float(p):.0%}"} for name, p in chances.items()}
