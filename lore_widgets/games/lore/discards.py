"""Cards that are discarded because another card says so, as a loss or as a price."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lore.cards import Companion, Quest
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.companion import part
from lore_widgets.games.lore.effects import Cost, Effect
from lore_widgets.games.lore.piles import KeptCard, cards_held, put_away
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import Held
from lore_widgets.packs.phrases import Phrase, agree


def discardable(state: State, seat: int, kind: Held) -> list[KeptCard | Quest]:
    """A Monster Quest stays while its duel is being fought."""
    in_use = state.duel.quest if state.duel else None
    return [card for card in cards_held(state.heroes[seat], kind) if card is not in_use]


def discard(state: State, seat: int, kind: Held, amount: int, *, gift: bool = True) -> None:
    """The hero is asked which, unless all must go."""
    cards = discardable(state, seat, kind)
    if len(cards) > amount:
        state.push(ChooseDiscard(seat, kind, amount, gift))
    else:
        for card in cards:
            _let_go(state, seat, card, gift=gift)


def _let_go(state: State, seat: int, card: KeptCard | Quest, *, gift: bool) -> None:
    """A Companion leaves its gift, as the rulebook says. A Relic gives no reward."""
    hero = state.heroes[seat]
    if gift and isinstance(card, Companion):
        part(state, seat, hero.companions.index(card))
    else:
        state.say("discard", seat, f"discards {card.name}", card.id)
        put_away(state, hero, card)


class ChooseDiscard(Decision, frozen=True):
    """No card can be played meanwhile, so none escapes by being used."""

    kind: Held
    amount: int
    gift: bool

    def prompt(self, state: State) -> str:
        question = f"Discard {self.amount} {agree(self.kind, self.amount)}."
        return with_cause(state, self.seat, question, self._is_asked_by)

    def _is_asked_by(self, phrase: Phrase) -> bool:
        if not self.gift:
            return type(phrase) is LoseCompanion
        return isinstance(phrase, Discard | Cards) and phrase.kind == self.kind

    def choices(self, state: State) -> list[Choice]:
        cards = discardable(state, self.seat, self.kind)
        return [Choice("discard", f"Discard {c.name}", c.id, n) for n, c in enumerate(cards)]

    def answer(self, state: State, choice: Choice) -> None:
        card = discardable(state, self.seat, self.kind)[choice.index]
        _let_go(state, self.seat, card, gift=self.gift)
        if self.amount > 1:
            discard(state, self.seat, self.kind, self.amount - 1, gift=self.gift)


class Discard(Effect):
    wording = "discard {amount} {kind}"
    shorthand = "−{amount} {kind}"
    amount: int
    kind: Held

    def obstacle(self, state: State, seat: int) -> str | None:
        cards = discardable(state, seat, self.kind)
        return None if cards else f"there is no {agree(self.kind, 1)} to discard"

    def apply(self, state: State, seat: int) -> None:
        discard(state, seat, self.kind, self.amount)


class LoseCompanion(Effect):
    wording = "discard a Companion without its gift"
    shorthand = "−[companion], no gift"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.heroes[seat].companions else "there is no Companion to discard"

    def apply(self, state: State, seat: int) -> None:
        discard(state, seat, "Companion|Companions", 1, gift=False)


class Cards(Cost):
    wording = "{amount} {kind}"
    amount: int
    kind: Held

    def shortfall(self, state: State, seat: int) -> str | None:
        held = len(discardable(state, seat, self.kind))
        return f"it costs {self.text}, with {held} in hand" if held < self.amount else None

    def pay(self, state: State, seat: int) -> None:
        discard(state, seat, self.kind, self.amount)

    def with_room_made(self, state: State, seat: int) -> State:
        supposed = state.copy()
        for card in discardable(state, seat, self.kind)[: self.amount]:
            put_away(supposed, supposed.heroes[seat], card)
        return supposed
