"""Working out both sides of a duel, term by term."""

import functools
import itertools
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lore_widgets.games.lore.abilities import active_abilities
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.holdings import number_of
from lore_widgets.games.lore.odds import AURA_STRENGTH, Odds, boost_for, boosted
from lore_widgets.games.lore.passives import (
    Might,
    MightForEach,
    MightWhile,
    MonsterMight,
    WinTies,
    cards_in_force,
)
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.terms import TRAITS, Trait

Outcome = Literal["win", "tie", "lose"]

Term = tuple[str, int]
"""The words for one step of a sum, and the total after it."""
Bonus = tuple[int, str]
"""An amount that is added to one side, and where it comes from."""


class Reckoning(NamedTuple):
    hero: list[Term]
    monster: list[Term]
    outcome: Outcome

    def __str__(self) -> str:
        return f"{_sum(self.hero)} against {_sum(self.monster)}"


def reckon(state: State, duel: Duel) -> Reckoning:
    """How the duel stands with the dice as they lie."""
    hero, monster = _hero_terms(state, duel), _monster_terms(state, duel)
    margin = hero[-1][1] - monster[-1][1]
    if margin == 0 and any(type(each) is WinTies for each in state.heroes[duel.seat].passives):
        margin = 1
    return Reckoning(hero, monster, "win" if margin > 0 else "lose" if margin < 0 else "tie")


def tie_winner(state: State, seat: int) -> str | None:
    """The name of the card with which a hero wins a duel on level totals, if there is one."""
    for card in cards_in_force(state, seat):
        if card.passive and WinTies in map(type, card.passive.clauses):
            return card.name
    return None


def outlook(state: State, duel: Duel) -> dict[tuple[Trait, Trait], Reckoning]:
    """The reckoning for each roll of the Dueling die and the Monster die, before any card."""
    trial = replace(duel)
    supposed = replace(state, duel=trial)
    grid = {}
    for trial.roll in TRAITS:
        for trial.monster_roll in TRAITS:
            grid[trial.roll, trial.monster_roll] = reckon(supposed, trial)
    return grid


def odds_of(state: State, duel: Duel) -> Odds:
    """Before any card. One sum serves every roll, unless a condition asks of the dice."""
    hero, pack, lead = state.heroes[duel.seat], state.pack, 0.0
    for passive in hero.passives:
        if type(passive) is WinTies:
            lead = 0.5
        elif type(passive) is MightWhile:
            if passive.condition.depends_on_dice:
                return _odds_roll_by_roll(state, duel)
            state = replace(state, duel=duel)
    for amount, _ in _hero_bonuses(state, duel):
        lead += amount
    for amount, _ in _monster_bonuses(state, duel):
        lead -= amount
    traits = tuple(map(hero.traits.__getitem__, pack.dueling_die))
    active = len(active_abilities(state, duel.seat))
    return _odds_with_lead(traits, active, lead, duel.foe, pack.monster_die)


def _odds_roll_by_roll(state: State, duel: Duel) -> Odds:
    grid, margin = outlook(state, duel), {"win": 1, "tie": 0, "lose": -1}
    rolls = itertools.product(state.pack.dueling_die, state.pack.monster_die)
    return Odds.of([margin[grid[roll].outcome] for roll in rolls])


@functools.lru_cache(maxsize=4096)
def _odds_with_lead(
    traits: tuple[int, ...], active: int, lead: float, foe: Foe, monster_die: tuple[Trait, ...]
) -> Odds:
    return Odds.of(
        boosted(trait, active) + lead - getattr(foe, face)
        for trait in traits
        for face in monster_die
    )


def _hero_terms(state: State, duel: Duel) -> list[Term]:
    assert duel.roll
    trait = state.heroes[duel.seat].traits[duel.roll]
    terms = [(f"{duel.roll} {trait}", trait)]
    if active := len(active_abilities(state, duel.seat)):
        terms.append((f"×{boost_for(active)}", boosted(trait, active)))
    return _adding(terms, _hero_bonuses(state, duel))


def _hero_bonuses(state: State, duel: Duel) -> list[Bonus]:
    hero, bonuses = state.heroes[duel.seat], []
    if hero.character.aura == state.time:
        bonuses.append((AURA_STRENGTH, "aura"))
    if hero.second_aura and hero.character.second_aura == state.time:
        bonuses.append((AURA_STRENGTH, "second aura"))
    for companion in hero.companions:
        bonuses.append((strength_of(companion, hero), companion.name))
    effects = Might.of(hero)
    for passive in hero.passives:
        if type(passive) is MightWhile and passive.condition.holds(state, duel.seat):
            effects += passive.amount
        elif type(passive) is MightForEach:
            effects += passive.amount * number_of(state, duel.seat, passive.holding)
    return [*bonuses, (effects, "effects"), (duel.bonus, "cards")]


def _monster_terms(state: State, duel: Duel) -> list[Term]:
    assert duel.monster_roll
    strength: int = getattr(duel.foe, duel.monster_roll)
    return _adding([(f"{duel.monster_roll} {strength}", strength)], _monster_bonuses(state, duel))


def _monster_bonuses(state: State, duel: Duel) -> list[Bonus]:
    bonuses = [(AURA_STRENGTH, "aura")] if duel.foe.aura == state.time else []
    for passive in state.heroes[duel.seat].passives:
        if type(passive) is MonsterMight:
            bonuses.append(
                (passive.amount if passive.way == "more" else -passive.amount, "effects")
            )
    return [*bonuses, (duel.monster_bonus, "cards")]


def _adding(terms: list[Term], bonuses: list[Bonus]) -> list[Term]:
    for amount, source in bonuses:
        if amount:
            terms.append((f"{amount:+} {source}", terms[-1][1] + amount))
    return terms


def _sum(terms: list[Term]) -> str:
    """As in "green 5 ×1.5 = 8, +3 aura = 11"."""
    first = terms[0][0]
    rest = ", ".join([f"{words} = {total}" for words, total in terms[1:]])
    return f"{first} {rest}" if rest else first
