"""Which ability a hero has in force, and the ways in which abilities run out and recharge."""

from typing import ClassVar, cast

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.core.words import count
from lore_widgets.games.pavel.powers import POWERS, Ability
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import Contest

WINS_COUNTED = 3


def printed_ability(state: State, seat: int) -> Ability:
    """The one on the hero's card, in the form that the options give it."""
    ability = state.heroes[seat].card.power
    if state.options.friendly_ai == "any-stat":
        return cast(Ability, POWERS.get(f"{ability.name} (any stat)", ability))
    return ability


class ChooseAbility(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return f"{state.heroes[self.seat].card.ability}: which ability will you take?"

    def choices(self, state: State) -> list[Choice]:
        abilities = self._abilities(state)
        if abilities == [state.heroes[self.seat].ability]:
            return []
        return [
            Choice("choose", f"{each.name}: {each.text}", f"ability:{each.name}", place)
            for place, each in enumerate(abilities)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        ability = self._abilities(state)[choice.index]
        kept = ability is state.heroes[self.seat].ability
        if not kept:
            state.equip(self.seat, ability)
        state.say("ability", self.seat, f"{'keeps' if kept else 'takes'} {ability.name}")

    def _abilities(self, state: State) -> list[Ability]:
        return state.heroes[self.seat].card.power.alternatives(state, self.seat)


class Limited(Ability):
    recharge: ClassVar[str]
    """Completes "It is used up: ..."."""

    def charges(self, state: State, seat: int) -> int:
        return 1

    def obstacle(self, state: State, seat: int) -> str:
        return "" if state.heroes[seat].uses else f"{self.name} is used up: {self.recharge}."

    def status(self, state: State, seat: int) -> str:
        return f"{count(state.heroes[seat].uses or 0, 'use')} left"

    def expend(self, state: State, seat: int) -> None:
        hero = state.heroes[seat]
        hero.uses = (hero.uses or 0) - 1
        state.say("ability", seat, f"uses {self.name}")

    def refill(self, state: State, seat: int) -> None:
        state.heroes[seat].uses = self.charges(state, seat)


class EachStage(Limited):
    recharge = "it returns with the next stage"

    def on_stage(self, state: State, seat: int) -> None:
        self.refill(state, seat)


class EachShop(Limited):
    recharge = "it returns at the next shop"

    def on_shop(self, state: State, seat: int) -> None:
        self.refill(state, seat)


class EveryThirdWin(Ability):
    def status(self, state: State, seat: int) -> str:
        return f"{state.heroes[seat].wins} of {WINS_COUNTED} wins"

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        hero = state.heroes[seat]
        hero.wins = (hero.wins + 1) % WINS_COUNTED
        if not hero.wins:
            self.on_third_win(state, seat)

    def on_third_win(self, state: State, seat: int) -> None:
        raise NotImplementedError


class AfterThreeWins(Limited, EveryThirdWin):
    """Only the wins since it was used count."""

    recharge = f"it returns after {WINS_COUNTED} wins"

    def status(self, state: State, seat: int) -> str:
        kind = Limited if state.heroes[seat].uses else EveryThirdWin
        return kind.status(self, state, seat)

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        if not state.heroes[seat].uses:
            super().on_win(state, seat, contest)

    def on_third_win(self, state: State, seat: int) -> None:
        self.refill(state, seat)
        state.say("ability", seat, f"has {self.name} again")
