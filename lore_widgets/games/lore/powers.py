"""Abilities and Lore cards that their owner may use once each duel, turn, day or game."""

from typing import NamedTuple

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.cards import Ability, LoreCard
from lore_widgets.games.lore.effects import Resolve
from lore_widgets.games.lore.passives import OnceEach, cards_in_force, kinds_of
from lore_widgets.games.lore.state import State, Use
from lore_widgets.games.lore.terms import Period


class Power(NamedTuple):
    card: Ability | LoreCard
    passive: OnceEach
    use: Use
    """What its owner's ``used`` holds while it is spent."""


def powers_of(state: State, seat: int) -> list[Power]:
    if OnceEach not in kinds_of(state.heroes[seat].passives):
        return []
    return [
        Power(card, passive, Use(card.id, clause, passive.period))
        for card in cards_in_force(state, seat)
        if card.passive
        for clause, passive in enumerate(card.passive.clauses)
        if type(passive) is OnceEach
    ]


def power_plays(state: State, seat: int) -> list[Choice]:
    return [
        Choice("use", f"Use {power.card.name}: {power.passive.effect}", power.card.id, index)
        for index, power in enumerate(powers_of(state, seat))
        if not power_obstacle(state, seat, power)
    ]


def power_obstacle(state: State, seat: int, power: Power) -> str | None:
    period, effect, duel = power.passive.period, power.passive.effect, state.duel
    if power.use in state.heroes[seat].used:
        return f"it has been used this {period}"
    if period == "duel" or (duel and effect.changes_a_duel):
        if not (duel and duel.seat == seat and duel.roll):
            return "it is for a duel of your own, once the dice are rolled"
    elif duel or state.turn != seat or state.turn_over:
        return "it is used on your turn, before any duel"
    return effect.obstacle(state, seat)


def use_power(state: State, seat: int, index: int) -> None:
    card, passive, use = powers_of(state, seat)[index]
    state.heroes[seat].used += (use,)
    state.say("play", seat, f"uses {card.name}", card.id)
    state.push(Resolve(seat, passive.effect))


def renew_powers(state: State, period: Period) -> None:
    """That period has ended."""
    for hero in state.heroes:
        if hero.used:
            hero.used = tuple(use for use in hero.used if use.period != period)
