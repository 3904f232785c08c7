"""The Merchant action: Abilities, the second aura and the merchant characters."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.words import count
from lore_widgets.games.lore.abilities import Restock, gain_ability, slots_full
from lore_widgets.games.lore.cards import Ability
from lore_widgets.games.lore.decisions import HeroDecision, not_now
from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import Discount
from lore_widgets.games.lore.reactions import event_obstacle
from lore_widgets.games.lore.spent import spend
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.wealth import Gems, gem_shortfall

LEAVE = Choice("leave", "Leave the Merchant")


def price_of(ability: Ability, hero: Hero) -> int:
    return max(0, ability.price - Discount.of(hero))


class UnlockAura(Effect):
    wording = "unlock your second aura"
    shorthand = "2nd [aura]"

    def obstacle(self, state: State, seat: int) -> str | None:
        return "it is already unlocked" if state.heroes[seat].second_aura else None

    def apply(self, state: State, seat: int) -> None:
        hero = state.heroes[seat]
        hero.second_aura = True
        state.say("aura", seat, f"unlocks the {hero.character.second_aura} aura")


UNLOCK_AURA = UnlockAura()


class VisitMerchant(Effect):
    wording = "visit the Merchant"
    shorthand = "[merchant]"

    def apply(self, state: State, seat: int) -> None:
        did(state, seat, "Merchant visit", "merchant")
        state.push(Shop(seat), Restock(ends_visit=True))


class Shop(HeroDecision, frozen=True):
    dealt: bool = False
    """A visit allows one deal with a merchant character."""

    def prompt(self, state: State) -> str:
        return "Buy as much as you like, then leave the Merchant."

    def options(self, state: State) -> list[Choice]:
        hero = state.heroes[self.seat]
        options = []
        for slot, ability in enumerate(state.market):
            if ability and not self._ability_obstacle(state, ability):
                label = f"Buy {ability.name} for {count(price_of(ability, hero), 'gem')}"
                options.append(Choice("buy", label, ability.id, slot))
        if not self._aura_obstacle(state):
            price = count(state.pack.limits.second_aura_price, "gem")
            options.append(Choice("unlock", f"Unlock your second aura for {price}", "aura"))
        if state.merchants and not self._deal_obstacle(state):
            merchant = state.merchants[-1]
            options.append(Choice("deal", f"Deal with {merchant.name}", merchant.id))
        return [*options, LEAVE]

    def objections(self, state: State) -> dict[str, str]:
        reasons = {card.id: self._ability_obstacle(state, card) for card in state.market if card}
        reasons["aura"] = self._aura_obstacle(state)
        if state.merchants:
            reasons[state.merchants[-1].id] = self._deal_obstacle(state)
        return not_now(reasons)

    def choose(self, state: State, choice: Choice) -> None:
        seat, hero = self.seat, state.heroes[self.seat]
        if choice.verb == "leave":
            state.say("leave", seat, "leaves the Merchant")
            return
        state.push(Shop(seat, self.dealt or choice.verb == "deal"))
        if choice.verb == "deal":
            _deal(state, seat)
        elif choice.verb == "unlock":
            Gems(amount=state.pack.limits.second_aura_price).pay(state, seat)
            UNLOCK_AURA.apply(state, seat)
        elif ability := state.market[choice.index]:
            price = price_of(ability, hero)
            hero.gems -= price
            gain_ability(state, seat, choice.index, f"for {count(price, 'gem')}")

    def _ability_obstacle(self, state: State, ability: Ability) -> str | None:
        price = price_of(ability, state.heroes[self.seat])
        return slots_full(state, self.seat) or gem_shortfall(state, self.seat, price)

    def _aura_obstacle(self, state: State) -> str | None:
        price = state.pack.limits.second_aura_price
        return UNLOCK_AURA.obstacle(state, self.seat) or gem_shortfall(state, self.seat, price)

    def _deal_obstacle(self, state: State) -> str | None:
        if state.merchant_face_down:
            return "this merchant is away until another one arrives"
        if self.dealt:
            return "a visit allows one deal"
        return event_obstacle(state, self.seat, state.merchants[-1], self.seat)


def _deal(state: State, seat: int) -> None:
    """The character goes to the bottom of the pile, or turns face down if it is alone."""
    merchant = state.merchants.pop()
    state.merchant_face_down = not state.merchants
    state.merchants.insert(0, merchant)
    spend(state, seat, merchant)
    state.say("deal", seat, f"deals with {merchant.name}", merchant.id)
    did(state, seat, "Event", "event")
    state.push(Resolve(seat, merchant.effect))
