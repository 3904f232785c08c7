"""A duel described by its numbers alone, and worked out for every roll and time of day."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta, Struct

from lore_widgets.games.lore.companion import strength_with
from lore_widgets.games.lore.odds import AURA_STRENGTH, Odds, boost_for, boosted, duel_odds
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.setup import named
from lore_widgets.games.lore.strength import Outcome, Reckoning, Term
from lore_widgets.games.lore.terms import TIMES, TRAITS, Time, Trait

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

    def odds(self, pack: Pack | None) -> Odds:
        dueling_die, monster_die = dice_of(pack)
        mine, theirs = (sum(added.values()) for added in self._added(pack))
        return duel_odds(
            self.traits,
            self.monster,
            self.active_abilities,
            mine,
            theirs,
            dueling_faces=dueling_die,
            monster_faces=monster_die,
        )

    def working(self, pack: Pack | None) -> Working:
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

    def reckoning(self, roll: Trait, monster_roll: Trait, pack: Pack | None = None) -> Reckoning:
        """Both sums for one fall of the dice, with the total after each term."""
        mine, theirs = self._added(pack)
        hero = _terms(self.traits[TRAITS.index(roll)], self.active_abilities, mine, f"{roll} ")
        monster = _terms(self.monster[TRAITS.index(monster_roll)], 0, theirs, f"{monster_roll} ")
        return Reckoning(hero, monster, _outcome(hero[-1][1] - monster[-1][1]))

    def _added(self, pack: Pack | None) -> tuple[dict[str, int], dict[str, int]]:
        """What each side adds after the multiplier, by its source."""
        aura = AURA_STRENGTH * self.auras.count(self.time)
        monster_aura = AURA_STRENGTH * (self.monster_aura == self.time)
        return (
            {"aura": aura, "Companion": self._companion(pack), "bonus": self.bonus},
            {"aura": monster_aura, "bonus": self.monster_bonus},
        )

    def _companion(self, pack: Pack | None) -> int:
        if isinstance(self.companion, int):
            return self.companion
        card = named(pack.companions if pack else (), self.companion, "Companion")
        return strength_with(card, dict(zip(TRAITS, self.traits, strict=True)))


def dice_of(pack: Pack | None) -> tuple[Sequence[Trait], Sequence[Trait]]:
    """The faces of the Dueling die and the Monster die. With no pack, the colours are even."""
    return (pack.dueling_die, pack.monster_die) if pack else (TRAITS, TRAITS)


def _side(level: int, active_abilities: int, added: dict[str, int]) -> Sum:
    terms = _terms(level, active_abilities, added)
    return {"terms": [words for words, _ in terms], "total": terms[-1][1]}


def _terms(level: int, active_abilities: int, added: dict[str, int], label: str = "") -> list[Term]:
    terms = [(f"{label}{level}", level)]
    if active_abilities:
        terms.append((f"×{boost_for(active_abilities)}", boosted(level, active_abilities)))
    for source, amount in added.items():
        if amount:
            terms.append((f"{amount:+} {source}", terms[-1][1] + amount))
    return terms


def _outcome(margin: int) -> Outcome:
    return "win" if margin > 0 else "lose" if margin < 0 else "tie"


def _shown(odds: Odds) -> dict[Outcome, Chance]:
    chances: dict[Outcome, Fraction] = {"win": odds.win, "tie": odds.tie, "lose": odds.lose}
    return {name: {"exact": str(p), "percent": f"{float(p):.0%}"} for name, p in chances.items()}
