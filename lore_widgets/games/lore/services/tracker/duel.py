"""A duel at the table, from the challenge until its result is settled."""

from dataclasses import dataclass

from msgspec.structs import replace

from lore_widgets.core.errors import IllegalMove
from lore_widgets.games.lore.companion import strength_with
from lore_widgets.games.lore.duel import MONSTER_QUEST_PENALTY
from lore_widgets.games.lore.lessons.matchup import Matchup
from lore_widgets.games.lore.services.tracker.record import HIGHEST, HeroSheet, TrackedFoe
from lore_widgets.games.lore.strength import Reckoning
from lore_widgets.games.lore.terms import TRAITS, Time, Trait
from lore_widgets.games.lore.wealth import LOWEST_RENOWN


def levels(hero: HeroSheet) -> dict[Trait, int]:
    return {trait: getattr(hero, trait) for trait in TRAITS}


def auras(hero: HeroSheet) -> tuple[Time, ...]:
    """Those that count in a duel."""
    second = hero.second_aura if hero.unlocked else None
    return tuple(aura for aura in (hero.aura, second) if aura)


def companion_strength(hero: HeroSheet) -> int:
    return strength_with(hero.companion, levels(hero)) if hero.companion else 0


def with_renown(hero: HeroSheet, change: int) -> HeroSheet:
    return replace(hero, renown=max(LOWEST_RENOWN, min(hero.renown + change, HIGHEST)))


@dataclass
class TableDuel:
    hero: HeroSheet
    """As it was when the dice fell, so that entering a reward or a penalty changes no result."""
    foe: TrackedFoe
    time: Time
    active_abilities: int = 0
    bonus: int = 0
    monster_bonus: int = 0
    roll: Trait | None = None
    monster_roll: Trait | None = None

    def matchup(self) -> Matchup:
        hero = self.hero
        return Matchup(
            traits=(hero.red, hero.green, hero.blue),
            monster=self.foe.strengths,
            active_abilities=self.active_abilities,
            auras=auras(hero),
            companion=companion_strength(hero),
            bonus=hero.bonus + self.bonus,
            monster_aura=self.foe.aura,
            monster_bonus=self.monster_bonus,
            time=self.time,
        )

    def reckoning(self) -> Reckoning | None:
        """None until both dice have fallen."""
        if not (self.roll and self.monster_roll):
            return None
        return self.matchup().reckoning(self.roll, self.monster_roll)

    def raisable(self, hero: HeroSheet) -> list[Trait]:
        """The traits of which the result lets the hero raise one."""
        reckoning, now = self.reckoning(), levels(hero)
        if not reckoning or reckoning.outcome == "win":
            return []
        if reckoning.outcome == "tie" and not self.foe.quest:
            return list(TRAITS)
        return [trait for trait in TRAITS if now[trait] == min(now.values())]

    def settled(self, hero: HeroSheet, raised: Trait | None) -> HeroSheet:
        """The hero afterwards. Raising nothing is allowed, since a track may be full."""
        if not (reckoning := self.reckoning()):
            raise IllegalMove("Roll both dice first.")
        if raised and raised not in self.raisable(hero):
            raise IllegalMove(f"This result does not raise {raised}.")
        if raised:
            hero = replace(hero, **{raised: min(levels(hero)[raised] + 1, HIGHEST)})
        if self.foe.quest and reckoning.outcome == "lose":
            return with_renown(hero, -MONSTER_QUEST_PENALTY.amount)
        return hero
