"""Effects whose size is read off the table: "for each" and "equal to"."""

from typing import Literal

from lore_widgets.games.lore.by_hand import LosePoints
from lore_widgets.games.lore.companion import strength_of
from lore_widgets.games.lore.duel_cards import AddStrength, StrengthenMonster, WeakenMonster
from lore_widgets.games.lore.effects import Amount, Effect, Resolve
from lore_widgets.games.lore.holdings import number_of
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import Holding
from lore_widgets.games.lore.wealth import GainGems, GainRenown, LoseGems, LoseRenown, ScorePoints
from lore_widgets.packs.parser import LARGEST_NUMBER
from lore_widgets.packs.phrases import OPEN_ENDED

Gain = GainGems | GainRenown | ScorePoints
Loss = LoseGems | LoseRenown | LosePoints
Sum = Gain | Loss | AddStrength | WeakenMonster | StrengthenMonster
"""The effects that do the same once, with a larger number, as they do several times over."""

Stock = Literal["gems", "Renown", "points"]
_GAINS: dict[Stock, type[Gain]] = {"gems": GainGems, "Renown": GainRenown, "points": ScorePoints}
_LOSSES: dict[Stock, type[Loss]] = {"gems": LoseGems, "Renown": LoseRenown, "points": LosePoints}


class YourTrait(Amount):
    wording = "your {trait} trait"
    shorthand = "your {trait}"
    trait: Literal["red", "green", "blue", "weakest", "strongest"]

    def of(self, state: State, seat: int) -> int:
        levels = state.heroes[seat].traits
        if self.trait == "weakest":
            return min(levels.values())
        return max(levels.values()) if self.trait == "strongest" else levels[self.trait]


class YourHolding(Amount):
    wording = "your {holding}"
    holding: Holding
    plural = True

    def of(self, state: State, seat: int) -> int:
        return number_of(state, seat, self.holding)


class CompanionStrength(Amount):
    """Of two Companions, the stronger."""

    wording = "your Companion's strength"
    shorthand = "your [companion]"

    def of(self, state: State, seat: int) -> int:
        hero = state.heroes[seat]
        return max((strength_of(companion, hero) for companion in hero.companions), default=0)


class Half(Amount):
    wording = "half of {whole}, rounded {way}"
    shorthand = "½ {whole} ({way})"
    whole: Amount
    way: Literal["down", "up"]

    def of(self, state: State, seat: int) -> int:
        return (self.whole.of(state, seat) + (self.way == "up")) // 2


class Variable(Effect):
    """It comes to some plain effects, which are worked out as it resolves."""

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        raise NotImplementedError

    def obstacle(self, state: State, seat: int) -> str | None:
        effects = self.worked_out(state, seat)
        return effects[0].obstacle(state, seat) if effects else "it comes to 0"

    def apply(self, state: State, seat: int) -> None:
        state.push(*(Resolve(seat, effect) for effect in self.worked_out(state, seat)))


def _sized(kind: type[Sum], amount: int) -> list[Effect]:
    return [kind(amount=min(amount, LARGEST_NUMBER))] if amount else []


class GainEqual(Variable):
    wording = "gain {stock} equal to {size}"
    shorthand = "+{stock} = {size}"
    stock: Stock
    size: Amount

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return _sized(_GAINS[self.stock], self.size.of(state, seat))


class LoseEqual(Variable):
    wording = "lose {stock} equal to {size}"
    shorthand = "−{stock} = {size}"
    stock: Stock
    size: Amount

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return _sized(_LOSSES[self.stock], self.size.of(state, seat))


class AddEqual(Variable):
    wording = "add strength equal to {size}"
    shorthand = "+[strength] = {size}"
    in_duel = True
    size: Amount

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        return _sized(AddStrength, self.size.of(state, seat))


class Lend(AddEqual):
    """The amount is the lender's own."""

    wording = "lend that rival strength equal to {size}"
    shorthand = "rival: +[strength] = {size}"
    on_rival = True


class ForEach(Variable):
    wording = "for each {holding} you have, {then}"
    shorthand = "per {holding}: {then}"
    binding = OPEN_ENDED
    holding: Holding
    then: Effect

    def times(self, state: State, seat: int) -> int:
        return number_of(state, seat, self.holding)

    def worked_out(self, state: State, seat: int) -> list[Effect]:
        then, times = self.then, self.times(state, seat)
        if isinstance(then, Sum):
            return _sized(type(then), then.amount * times)
        return [then] * min(times, LARGEST_NUMBER)


class ForEvery(ForEach):
    wording = "for every {group} {holding} you have, {then}"
    shorthand = "per {group} {holding}: {then}"
    group: int

    def times(self, state: State, seat: int) -> int:
        return super().times(state, seat) // self.group
