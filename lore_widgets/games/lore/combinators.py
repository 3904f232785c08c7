"""Effects made of other effects."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.costs import GiveUp
from lore_widgets.games.lore.decisions import HeroDecision, not_now
from lore_widgets.games.lore.effects import Condition, Cost, Effect, Resolve
from lore_widgets.games.lore.state import State
from lore_widgets.packs.phrases import BOTH, EITHER, OPEN_ENDED, Phrase


class Nothing(Effect):
    wording = "do nothing"
    shorthand = "nothing"

    def apply(self, state: State, seat: int) -> None:
        """It is the way out of a choice, as in "… or do nothing"."""


class Both(Effect):
    wording = "{first} and {second}"
    shorthand = "{first}, {second}"
    binding = BOTH
    first: Effect
    second: Effect

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.second.obstacle(state, seat) and self.first.obstacle(state, seat)

    def apply(self, state: State, seat: int) -> None:
        state.push(Resolve(seat, self.first), Resolve(seat, self.second))

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return [*self.first.worked_out(state, seat), self.second]


class IfYouDo(Both):
    wording = "first {first}; if you do, {second}"
    shorthand = "{first} → {second}"
    binding = OPEN_ENDED

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.first.obstacle(state, seat)

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return [self]


class Either(Effect):
    """An option that would do nothing is not offered, so a penalty cannot be dodged."""

    wording = "{first} or {second}"
    binding = EITHER
    first: Effect
    second: Effect

    @functools.cached_property
    def options(self) -> tuple[Effect, ...]:
        rest = self.second.options if isinstance(self.second, Either) else (self.second,)
        return (self.first, *rest)

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.first.obstacle(state, seat) and self.second.obstacle(state, seat)

    def apply(self, state: State, seat: int) -> None:
        possible = [option for option in self.options if not option.obstacle(state, seat)]
        if len(possible) > 1:
            state.push(ChooseOption(seat, self.options))
        else:
            state.push(Resolve(seat, possible[0]))


class ChooseOption(HeroDecision, frozen=True):
    effects: tuple[Effect, ...]

    def prompt(self, state: State) -> str:
        return with_cause(state, self.seat, "Choose one.", self._is_asked_by)

    def _is_asked_by(self, phrase: Phrase) -> bool:
        choice = phrase.choice if isinstance(phrase, Offering) else phrase
        options = choice.options if isinstance(choice, Either) else ()
        return [each.text for each in options] == [each.text for each in self.effects]

    def options(self, state: State) -> list[Choice]:
        return [
            Choice("option", option.capitalised, f"option:{index}", index)
            for index, option in enumerate(self.effects)
            if not option.obstacle(state, self.seat)
        ]

    def objections(self, state: State) -> dict[str, str]:
        reasons = (option.obstacle(state, self.seat) for option in self.effects)
        return not_now({f"option:{index}": why for index, why in enumerate(reasons)})

    def choose(self, state: State, choice: Choice) -> None:
        state.push(Resolve(self.seat, self.effects[choice.index]))


class If(Effect):
    wording = "if {condition}, {then}"
    binding = OPEN_ENDED
    condition: Condition
    then: Effect

    def obstacle(self, state: State, seat: int) -> str | None:
        if self.condition.holds(state, seat):
            return self.then.obstacle(state, seat)
        return f"only if {self.condition.text}"

    def apply(self, state: State, seat: int) -> None:
        self.then.apply(state, seat)

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return self.then.worked_out(state, seat) if self.condition.holds(state, seat) else []


class IfElse(Effect):
    wording = "if {condition}, {then}; otherwise {otherwise}"
    shorthand = "if {condition}: {then}; else {otherwise}"
    binding = OPEN_ENDED
    condition: Condition
    then: Effect
    otherwise: Effect

    def branch(self, state: State, seat: int) -> Effect:
        return self.then if self.condition.holds(state, seat) else self.otherwise

    def apply(self, state: State, seat: int) -> None:
        state.push(Resolve(seat, self.branch(state, seat)))

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return self.branch(state, seat).worked_out(state, seat)


class Trade(Effect):
    wording = "pay {cost} to {then}"
    shorthand = "{cost} → {then}"
    binding = OPEN_ENDED
    cost: Cost
    then: Effect

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.cost.shortfall(state, seat) or (
            self.then.obstacle(state, seat)
            and self.then.obstacle(self.cost.with_room_made(state, seat), seat)
        )

    def apply(self, state: State, seat: int) -> None:
        state.push(*as_things_stand(state, [seat], self.then) or [Resolve(seat, self.then)])
        self.cost.pay(state, seat)


class Offering(Effect):
    """A choice of two, which is put only when ``then`` could happen."""

    binding = OPEN_ENDED
    then: Effect

    @property
    def choice(self) -> Either:
        raise NotImplementedError

    def obstacle(self, state: State, seat: int) -> str | None:
        return self.then.obstacle(state, seat)

    def apply(self, state: State, seat: int) -> None:
        self.choice.apply(state, seat)


class May(Offering):
    wording = "choose whether to {then}"
    shorthand = "may: {then}"

    @functools.cached_property
    def choice(self) -> Either:
        return Either(first=self.then, second=Nothing())


class Unless(Offering):
    wording = "unless you pay {cost}, {then}"
    shorthand = "pay {cost} or {then}"
    cost: Cost

    @functools.cached_property
    def choice(self) -> Either:
        return Either(first=GiveUp(cost=self.cost), second=self.then)


class IfAble(Effect):
    wording = "if you can, {then}; otherwise {otherwise}"
    shorthand = "{then}; if unable, {otherwise}"
    binding = OPEN_ENDED
    then: Effect
    otherwise: Effect

    def branch(self, state: State, seat: int) -> Effect:
        return self.otherwise if self.then.obstacle(state, seat) else self.then

    def apply(self, state: State, seat: int) -> None:
        state.push(Resolve(seat, self.branch(state, seat)))


class Gamble(Effect):
    wording = "roll a Dueling die: on red, {red}; on green, {green}; on blue, {blue}"
    shorthand = "roll: [red] {red}; [green] {green}; [blue] {blue}"
    binding = OPEN_ENDED
    red: Effect
    green: Effect
    blue: Effect

    def apply(self, state: State, seat: int) -> None:
        trait = state.chance.roll("dueling", state.pack.dueling_die)
        state.say("roll", seat, f"rolls {trait}", detail={"dice": [f"[{trait}]"]})
        state.push(Resolve(seat, getattr(self, trait)))


class EachRival(Effect):
    wording = "each rival must {then}"
    shorthand = "rivals: {then}"
    binding = OPEN_ENDED
    then: Effect

    def apply(self, state: State, seat: int) -> None:
        state.push(*as_things_stand(state, state.rivals(seat), self.then))


def as_things_stand(state: State, seats: list[int], effect: Effect) -> list[Resolve]:
    """An effect for each seat, worked out now, so that what happens first cannot change it."""
    if state.revision < 2:
        return [Resolve(seat, effect) for seat in seats]
    return [Resolve(seat, each) for seat in seats for each in effect.worked_out(state, seat)]
