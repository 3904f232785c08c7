"""Treasure Hunts and Relics. Discarding a Relic is in ``decisions``, as it fits any of them."""

from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import TreasureDice
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.wealth import change_gems

GEMS_FOR_NO_RELIC = 8


class TakeTreasureHunt(Effect):
    wording = "take a Treasure Hunt"
    shorthand = "[treasure]"

    def apply(self, state: State, seat: int) -> None:
        dice = TreasureDice.of(state.heroes[seat]) + state.aura_matches(seat)
        rewards = _roll(state, seat, dice)
        did(state, seat, "Treasure Hunt", "treasure")
        state.push(*rewards)


class RollTreasure(Effect):
    """Just so many dice. It is not a Treasure Hunt, so it marks no Quest and gains no die."""

    wording = "roll {amount} Treasure die|dice"
    shorthand = "{amount} [treasure] die|dice"
    amount: int

    def apply(self, state: State, seat: int) -> None:
        state.push(*_roll(state, seat, self.amount))


def _roll(state: State, seat: int, dice: int) -> list[Resolve]:
    faces = [state.chance.roll("treasure", state.pack.treasure_die) for _ in range(dice)]
    rolled = "1 Treasure die" if dice == 1 else f"{dice} Treasure dice"
    state.say("roll", seat, f"rolls {rolled}", detail={"dice": [face.brief for face in faces]})
    return [Resolve(seat, face) for face in faces]


class TakeRelic(Effect):
    wording = "take a Relic"
    shorthand = "[relic]"

    def apply(self, state: State, seat: int) -> None:
        if not state.relic_deck:
            state.say("nothing", seat, "finds no Relic left")
            change_gems(state, seat, GEMS_FOR_NO_RELIC)
            return
        relic = state.relic_deck.pop()
        state.heroes[seat].relics.append(relic)
        state.revealed = True
        state.say("relic", seat, f"finds {relic.name}", relic.id)
        did(state, seat, "new Relic")
