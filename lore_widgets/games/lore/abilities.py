"""Understanding Abilities: gaining one, and when it is active."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.cards import Ability
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.passives import gather_passives_of
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.traits import change_trait
from lore_widgets.games.lore.wealth import change_renown


def active_abilities(state: State, seat: int) -> list[Ability]:
    """Those that the hero's field lists. All of its Abilities keep their effects anywhere."""
    hero = state.heroes[seat]
    if not hero.abilities:
        return []
    listed = state.field_of(seat).abilities
    return [ability for ability in hero.abilities if ability.name in listed]


def slots_full(state: State, seat: int) -> str | None:
    slots = state.pack.limits.ability_slots
    return (
        f"all {slots} Ability slots are full"
        if len(state.heroes[seat].abilities) >= slots
        else None
    )


def gain_ability(state: State, seat: int, slot: int, how: str) -> None:
    ability, state.market[slot] = state.market[slot], None
    assert ability
    state.say("ability", seat, f"gains {ability.name} {how}", ability.id)
    did(state, seat, "new Ability")
    state.heroes[seat].abilities.append(ability)
    gather_passives_of(state, seat)
    if ability.boost == "renown":
        change_renown(state, seat, 1)
    else:
        change_trait(state, seat, ability.boost, 1)


class Restock(Step, frozen=True):
    """Refill the Merchant board, unless a visit that will do so is still going on."""

    ends_visit: bool = False

    def run(self, state: State) -> None:
        if Restock(ends_visit=True) in state.stack:
            return
        for slot, ability in enumerate(state.market):
            if ability is None and state.ability_deck:
                state.market[slot] = state.ability_deck.pop()
                state.revealed = True


class TakeAbility(Effect):
    wording = "take an Ability"
    shorthand = "[ability]"

    def obstacle(self, state: State, seat: int) -> str | None:
        return slots_full(state, seat) if any(state.market) else "no Ability is face up"

    def apply(self, state: State, seat: int) -> None:
        state.push(ChooseAbility(seat), Restock())


class ChooseAbility(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        question = "Take a face-up Ability for free."
        return with_cause(state, self.seat, question, lambda it: type(it) is TakeAbility)

    def options(self, state: State) -> list[Choice]:
        if slots_full(state, self.seat):
            return []
        return [
            Choice("take", f"Take {ability.name}", ability.id, slot)
            for slot, ability in enumerate(state.market)
            if ability
        ]

    def choose(self, state: State, choice: Choice) -> None:
        gain_ability(state, self.seat, choice.index, "for free")
