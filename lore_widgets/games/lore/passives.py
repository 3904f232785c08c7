"""The lasting effects of Abilities and Lore cards."""

import functools
from typing import ClassVar, Literal

from lore_widgets.games.lore.cards import Ability, LoreCard
from lore_widgets.games.lore.effects import Condition, Effect, Passive
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.terms import Deed, Holding, Period
from lore_widgets.packs.phrases import BOTH, OPEN_ENDED


class Allowance(Passive):
    """Raises one of the numbers that the rulebook fixes "unless otherwise stated"."""

    usual: ClassVar[int] = 0
    amount: int

    @classmethod
    def of(cls, hero: Hero) -> int:
        total = cls.usual
        for passive in hero.passives:
            if type(passive) is cls:
                total += passive.amount
        return total


class Reach(Allowance):
    wording = "move up to {amount} more field|fields each turn"
    shorthand = "+{amount} [move]"
    usual = 1


class QuestLimit(Allowance):
    wording = "hold {amount} more Quest|Quests"
    shorthand = "hold +{amount} [quest]"
    usual = 2


class CompanionLimit(Allowance):
    wording = "keep {amount} more Companion|Companions"
    shorthand = "keep +{amount} [companion]"
    usual = 1


class EventLimit(Allowance):
    wording = "hold {amount} more Event|Events"
    shorthand = "hold +{amount} [event]"
    usual = 3


class TreasureDice(Allowance):
    wording = "roll {amount} more Treasure die|dice"
    shorthand = "+{amount} [treasure] die|dice"
    usual = 1


class Discount(Allowance):
    wording = "pay {amount} gem|gems less for each Ability"
    shorthand = "[ability] cost {amount} [gem] less"


class Might(Allowance):
    wording = "duel with {amount} more strength"
    shorthand = "+{amount} [strength]"


class MightWhile(Passive):
    wording = "duel with {amount} more strength if {condition}"
    shorthand = "+{amount} [strength] if {condition}"
    amount: int
    condition: Condition


class MightForEach(Passive):
    wording = "duel with {amount} more strength for each {holding} you have"
    shorthand = "+{amount} [strength] per {holding}"
    amount: int
    holding: Holding


class MonsterMight(Passive):
    wording = "face monsters with {amount} {way} strength"
    shorthand = "[monster] {amount} {way} [strength]"
    amount: int
    way: Literal["more", "less"]


class NoPenalty(Passive):
    wording = "ignore the penalty for each lost duel"
    shorthand = "no penalties"


class WinTies(Passive):
    wording = "win tied duels"


class After(Passive):
    wording = "after each {deed}, {effect}"
    shorthand = "{deed}: {effect}"
    binding = OPEN_ENDED
    deed: Deed
    effect: Effect


class AtDawn(Passive):
    wording = "on your dawn turn, {effect}"
    shorthand = "[dawn]: {effect}"
    binding = OPEN_ENDED
    effect: Effect


class AtTurnStart(Passive):
    wording = "as your turn begins, {effect}"
    shorthand = "each turn: {effect}"
    binding = OPEN_ENDED
    effect: Effect


class AtGameEnd(Passive):
    wording = "at the end of the game, {effect}"
    shorthand = "game end: {effect}"
    binding = OPEN_ENDED
    effect: Effect


class OnceEach(Passive):
    wording = "once each {period}, you may {effect}"
    shorthand = "once a {period}: {effect}"
    binding = OPEN_ENDED
    period: Period
    effect: Effect


class BothPassives(Passive):
    wording = "{first} and {second}"
    shorthand = "{first}; {second}"
    binding = BOTH
    first: Passive
    second: Passive

    @property
    def clauses(self) -> tuple[Passive, ...]:
        return self.first.clauses + self.second.clauses


@functools.lru_cache(maxsize=1024)
def kinds_of(passives: tuple[Passive, ...]) -> frozenset[type[Passive]]:
    return frozenset(map(type, passives))


def cards_in_force(state: State, seat: int) -> list[Ability | LoreCard]:
    """A Lore card serves those who completed it, until another covers it."""
    cards: list[Ability | LoreCard] = [*state.heroes[seat].abilities]
    for slot in state.lore_board:
        if slot and (top := slot[-1]).flipper is not None and seat in (top.starter, top.flipper):
            cards.append(top.card)
    return cards


def gather_passives(state: State) -> None:
    for seat in range(len(state.heroes)):
        gather_passives_of(state, seat)


def gather_passives_of(state: State, seat: int) -> None:
    clauses: tuple[Passive, ...] = ()
    for card in cards_in_force(state, seat):
        if card.passive:
            clauses += card.passive.clauses
    state.heroes[seat].passives = clauses
