"""Gems, Renown and loose points: gaining, losing and paying them."""

from lore_widgets.core.words import count
from lore_widgets.games.lore.effects import Cost, Effect
from lore_widgets.games.lore.state import State

LOWEST_RENOWN = 1


def change_gems(state: State, seat: int, change: int) -> None:
    hero = state.heroes[seat]
    change = max(change, -hero.gems)
    hero.gems += change
    state.say("gems", seat, f"{'gains' if change > 0 else 'loses'} {count(abs(change), 'gem')}")


def change_renown(state: State, seat: int, change: int) -> None:
    """The track stops at both ends: a loss takes what it can."""
    hero = state.heroes[seat]
    before = hero.renown
    hero.renown = max(LOWEST_RENOWN, min(before + change, state.pack.limits.highest_renown))
    if moved := hero.renown - before:
        state.say("renown", seat, f"{'gains' if moved > 0 else 'loses'} {abs(moved)} Renown")


def gem_shortfall(state: State, seat: int, price: int) -> str | None:
    gems = state.heroes[seat].gems
    return f"it costs {count(price, 'gem')}, with {gems} in hand" if gems < price else None


class Gems(Cost):
    wording = "{amount} gem|gems"
    shorthand = "{amount} [gem]"
    amount: int

    def shortfall(self, state: State, seat: int) -> str | None:
        return gem_shortfall(state, seat, self.amount)

    def pay(self, state: State, seat: int) -> None:
        state.heroes[seat].gems -= self.amount
        state.say("pay", seat, f"pays {self.text}")


class Renown(Cost):
    wording = "{amount} Renown"
    shorthand = "{amount} [renown]"
    amount: int

    def shortfall(self, state: State, seat: int) -> str | None:
        renown = state.heroes[seat].renown
        if renown - self.amount < LOWEST_RENOWN:
            return f"it costs {self.text}, and a hero with {renown} must keep {LOWEST_RENOWN}"
        return None

    def pay(self, state: State, seat: int) -> None:
        state.heroes[seat].renown -= self.amount
        state.say("pay", seat, f"pays {self.text}")


class GainGems(Effect):
    wording = "gain {amount} gem|gems"
    shorthand = "+{amount} [gem]"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        change_gems(state, seat, self.amount)


class LoseGems(Effect):
    wording = "lose {amount} gem|gems"
    shorthand = "−{amount} [gem]"
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.heroes[seat].gems else "the purse is empty"

    def apply(self, state: State, seat: int) -> None:
        change_gems(state, seat, -self.amount)


class StealGems(Effect):
    """Of rivals equally rich, the next in turn order pays."""

    wording = "take {amount} gem|gems from the richest rival"
    shorthand = "steal {amount} [gem]"
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.heroes[_richest_rival(state, seat)].gems else "no rival has any gems"

    def apply(self, state: State, seat: int) -> None:
        steal_gems(state, seat, _richest_rival(state, seat), self.amount)


def steal_gems(state: State, seat: int, rival: int, amount: int) -> None:
    taken = min(amount, state.heroes[rival].gems)
    change_gems(state, rival, -taken)
    change_gems(state, seat, taken)


def _richest_rival(state: State, seat: int) -> int:
    return max(state.rivals(seat), key=lambda rival: state.heroes[rival].gems)


class GainRenown(Effect):
    wording = "gain {amount} Renown"
    shorthand = "+{amount} [renown]"
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        full = state.heroes[seat].renown >= state.pack.limits.highest_renown
        return "Renown is at the top of its track" if full else None

    def apply(self, state: State, seat: int) -> None:
        change_renown(state, seat, self.amount)


class LoseRenown(Effect):
    wording = "lose {amount} Renown"
    shorthand = "−{amount} [renown]"
    amount: int

    def obstacle(self, state: State, seat: int) -> str | None:
        return "Renown never falls below 1" if state.heroes[seat].renown <= LOWEST_RENOWN else None

    def apply(self, state: State, seat: int) -> None:
        change_renown(state, seat, -self.amount)


class ScorePoints(Effect):
    wording = "score {amount} point|points"
    shorthand = "+{amount} [points]"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        state.heroes[seat].points += self.amount
        state.say("points", seat, f"scores {count(self.amount, 'point')}")
