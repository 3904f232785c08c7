"""Effects that change a duel after the dice and before the result, whoever plays them."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.duel import current
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import TRAITS


class DuelEffect(Effect):
    in_duel = True

    def obstacle(self, state: State, seat: int) -> str | None:
        rolled = state.duel and state.duel.roll
        return None if rolled else "it is for a duel, once the dice are rolled"


class AddStrength(DuelEffect):
    wording = "add {amount} strength"
    shorthand = "+{amount} [strength]"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        current(state).bonus += self.amount


class WeakenMonster(DuelEffect):
    wording = "weaken the monster by {amount}"
    shorthand = "[monster] −{amount}"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        current(state).monster_bonus -= self.amount


class StrengthenMonster(DuelEffect):
    wording = "strengthen the monster by {amount}"
    shorthand = "[monster] +{amount}"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        current(state).monster_bonus += self.amount


class Reroll(DuelEffect):
    wording = "reroll the Dueling die"
    shorthand = "reroll [duel]"

    def apply(self, state: State, seat: int) -> None:
        duel = current(state)
        duel.roll = state.chance.roll("dueling", state.pack.dueling_die)
        state.say("dice", seat, f"rerolls the Dueling die: {duel.roll}")


class RerollMonster(DuelEffect):
    wording = "reroll the Monster die"
    shorthand = "reroll [monster]"

    def apply(self, state: State, seat: int) -> None:
        duel = current(state)
        duel.monster_roll = state.chance.roll("monster", state.pack.monster_die)
        state.say("dice", seat, f"rerolls the Monster die: {duel.monster_roll}")


class ExposeWeakness(DuelEffect):
    wording = "make the monster use its weakest trait"
    shorthand = "[monster] uses its worst"

    def apply(self, state: State, seat: int) -> None:
        duel = current(state)
        duel.monster_roll = min(TRAITS, key=lambda trait: getattr(duel.foe, trait))


class Spare(DuelEffect):
    wording = "ignore the penalty for losing"
    shorthand = "no penalty"

    def apply(self, state: State, seat: int) -> None:
        current(state).spared = True


class SetDuelingTrait(DuelEffect):
    wording = "choose the dueling trait"
    shorthand = "choose [any trait]"

    def apply(self, state: State, seat: int) -> None:
        state.push(ChooseDuelingTrait(seat))


class ChooseDuelingTrait(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        question = "Choose the trait to duel with."
        return with_cause(state, self.seat, question, lambda it: type(it) is SetDuelingTrait)

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("trait", f"Duel with {trait}", f"trait:{trait}", index)
            for index, trait in enumerate(TRAITS)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        current(state).roll = trait = TRAITS[choice.index]
        state.say("dice", self.seat, f"turns the Dueling die to {trait}")
