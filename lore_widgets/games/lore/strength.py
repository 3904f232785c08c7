"""Working out both sides of a duel, term by term."""

import functools
import itertools
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lore_widgets.games.lore.abilities import active_abilities
from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.effects import Passive
from lore_widgets.games.lore.holdings import number_of
from lore_widgets.games.lore.odds import AURA_STRENGTH, Odds, boost_for, boosted
from lore_widgets.games.lore.passives import (
    Might,
    MightForEach,
    MightWhile,
    MonsterMight,
    WinTies,
    cards_in_force,
    kinds_of,
)
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.terms import TRAITS, Trait

Outcome = Literal["win", "tie", "lose"]

Term = tuple[str, int]
"""The words for one step of a sum, and the total after it."""
Bonus = tuple[int, str]
"""An amount that is added to one side, and where it comes from."""

_MIGHTS = {Might, MightWhile, MightForEach}


class Reckoning(NamedTuple):
    hero: list[Term]
    monster: list[Term]
    outcome: Outcome

    def __str__(self) -> str:
        return f"{_sum(self.hero)} against {_sum(self.monster)}"


class Totals(Struct, frozen=True, gc=False):
    """A reckoning without its working."""

    hero: int
    monster: int
    outcome: Outcome


def reckon(state: State, duel: Duel) -> Reckoning:
    """How the duel stands with the dice as they lie."""
    hero, monster = _hero_terms(state, duel), _monster_terms(state, duel)
    return Reckoning(hero, monster, _outcome(state, duel, hero[-1][1] - monster[-1][1]))


def _outcome(state: State, duel: Duel, margin: int) -> Outcome:
    if margin == 0:
        return "win" if _wins_ties(state, duel.seat) else "tie"
    return "win" if margin > 0 else "lose"


def _wins_ties(state: State, seat: int) -> bool:
    return WinTies in kinds_of(state.heroes[seat].passives)


def tie_winner(state: State, seat: int) -> str | None:
    """The name of the card with which a hero wins a duel on level totals, if there is one."""
    if not _wins_ties(state, seat):
        return None
    for card in cards_in_force(state, seat):
        if card.passive and WinTies in map(type, card.passive.clauses):
            return card.name
    return None


def outlook(state: State, duel: Duel) -> dict[tuple[Trait, Trait], Totals]:
    """How each roll of the Dueling die and the Monster die would end, before any card."""
    seat, foe, trial = duel.seat, duel.foe, replace(duel, roll="red", monster_roll="red")
    hero, supposed = state.heroes[seat], replace(state, duel=trial)
    on_the_dice, active = _on_the_dice(hero.passives), len(active_abilities(state, seat))
    sure_bonus = _total(_hero_bonuses(supposed, trial)) - _might(supposed, seat, on_the_dice)
    monster_bonus = _total(_monster_bonuses(state, duel))
    grid: dict[tuple[Trait, Trait], Totals] = {}
    for trial.roll in TRAITS:
        strength = boosted(hero.traits[trial.roll], active) + sure_bonus
        for trial.monster_roll in TRAITS:
            mine = strength + _might(supposed, seat, on_the_dice) if on_the_dice else strength
            theirs = getattr(foe, trial.monster_roll) + monster_bonus
            outcome = _outcome(state, duel, mine - theirs)
            grid[trial.roll, trial.monster_roll] = Totals(mine, theirs, outcome)
    return grid


def odds_of(state: State, duel: Duel) -> Odds:
    """Before any card. One sum serves every roll, unless a condition asks of the dice."""
    hero, dice = state.heroes[duel.seat], (state.pack.dueling_die, state.pack.monster_die)
    kinds = kinds_of(hero.passives)
    if MightWhile in kinds:
        if _on_the_dice(hero.passives):
            grid = outlook(state, duel)
            return _odds_given(tuple([totals.outcome for totals in grid.values()]), dice)
        state = replace(state, duel=duel)
    lead = _total(_hero_bonuses(state, duel)) - _total(_monster_bonuses(state, duel))
    level: Outcome = "win" if WinTies in kinds else "tie"
    active, foe = len(active_abilities(state, duel.seat)), duel.foe
    outcomes: tuple[Outcome, ...] = ()
    for trait in TRAITS:
        outcomes += _against(foe, boosted(hero.traits[trait], active) + lead, level)
    return _odds_given(outcomes, dice)


@functools.lru_cache(maxsize=4096)
def _against(foe: Foe, mine: int, level: Outcome) -> tuple[Outcome, ...]:
    """How a total fares against each colour of the Monster die."""
    margins = (mine - getattr(foe, trait) for trait in TRAITS)
    return tuple("win" if margin > 0 else "lose" if margin < 0 else level for margin in margins)


@functools.lru_cache(maxsize=1024)
def _on_the_dice(passives: tuple[Passive, ...]) -> tuple[Passive, ...]:
    """Those that add strength after some rolls and not others."""
    return tuple(p for p in passives if type(p) is MightWhile and p.condition.depends_on_dice)


@functools.lru_cache(maxsize=1024)
def _odds_given(outcomes: tuple[Outcome, ...], dice: tuple[tuple[Trait, ...], ...]) -> Odds:
    """From the outcome of each pair of colours, in the order of ``outlook``."""
    grid = dict(zip(itertools.product(TRAITS, repeat=2), outcomes, strict=True))
    margin = {"win": 1, "tie": 0, "lose": -1}
    return Odds.of([margin[grid[roll]] for roll in itertools.product(*dice)])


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
    if not _MIGHTS.isdisjoint(kinds_of(hero.passives)):
        bonuses.append((_might(state, duel.seat, hero.passives), "effects"))
    if duel.bonus:
        bonuses.append((duel.bonus, "cards"))
    return bonuses


def _might(state: State, seat: int, passives: tuple[Passive, ...]) -> int:
    might = 0
    for passive in passives:
        if type(passive) is Might or (
            type(passive) is MightWhile and passive.condition.holds(state, seat)
        ):
            might += passive.amount
        elif type(passive) is MightForEach:
            might += passive.amount * number_of(state, seat, passive.holding)
    return might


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
    if duel.monster_bonus:
        bonuses.append((duel.monster_bonus, "cards"))
    return bonuses


def _total(bonuses: list[Bonus]) -> int:
    total = 0
    for amount, _ in bonuses:
        total += amount
    return total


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
