"""Trading cards in a hand for others from the deck: Reinforce and Summon."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.realm import decks
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import State

REINFORCEMENTS = 2


def reinforce(state: State, seat: int) -> None:
    state.push(Reinforcements(seat))
    _give_back(state, seat, REINFORCEMENTS)


def summon(state: State, seat: int, cards: int) -> None:
    state.push(Summons(seat, min(cards, len(state.teams[seat % 2].deck))))
    _give_back(state, seat, 1)


def _give_back(state: State, seat: int, cards: int) -> None:
    """They wait under the deck, so that they are not drawn again at once."""
    hand = state.hands[seat]
    if len(hand) > cards:
        state.push(*[ReturnCard(seat)] * cards)
    else:
        state.teams[seat % 2].deck[:0] = hand
        hand.clear()


class ReturnCard(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Return a card to the deck."

    def choices(self, state: State) -> list[Choice]:
        choices = offers(state.pack, "return", "Return {}", "card")
        return [choices[card] for card in state.hands[self.seat]]

    def answer(self, state: State, choice: Choice) -> None:
        state.hands[self.seat].remove(choice.index)
        state.teams[self.seat % 2].deck.insert(0, choice.index)
        state.say("card", self.seat, f"returns {state.figures[choice.index]} to the deck")


class Reinforcements(Step, frozen=True):
    seat: int

    def run(self, state: State) -> None:
        side = self.seat % 2
        decks.draw(state, self.seat, REINFORCEMENTS)
        decks.shuffle_in(state, side)
        decks.draw(state, state.next_seat(1 - side), 1)


class Summons(Step, frozen=True):
    seat: int
    cards: int

    def run(self, state: State) -> None:
        deck = state.teams[self.seat % 2].deck
        state.drawn, state.revealed = [deck.pop() for _ in range(self.cards)], True
        state.push(KeepCard(self.seat))


class KeepCard(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Keep one of the summoned characters."

    def choices(self, state: State) -> list[Choice]:
        choices = offers(state.pack, "keep", "Keep {}", "card")
        return [choices[card] for card in state.drawn]

    def answer(self, state: State, choice: Choice) -> None:
        rest, state.drawn = [card for card in state.drawn if card != choice.index], []
        state.hands[self.seat].append(choice.index)
        decks.shuffle_in(state, self.seat % 2, *rest)
        state.say("card", self.seat, f"keeps {state.figures[choice.index]}")
