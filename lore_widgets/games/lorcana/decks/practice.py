"""Opening hands to practise on."""

from collections.abc import Collection
from random import Random

from lore_widgets.games.lorcana.decks.files import DeckError
from lore_widgets.games.lorcana.decks.lists import DeckList
from lore_widgets.games.lorcana.decks.odds import HAND


class Practice:
    """One deal: alter the hand once, and then see what the next turns would draw."""

    def __init__(self, deck: DeckList, random: Random) -> None:
        if deck.cards.total() < HAND:
            raise DeckError(f"It takes {HAND} known cards to deal a hand.")
        self._random = random
        self.deck = list(deck.cards.elements())
        random.shuffle(self.deck)
        self.hand = [self.deck.pop() for _ in range(HAND)]
        self.fresh: list[int] = []
        """The places in the hand of the cards last drawn."""
        self.altered = False

    def alter(self, places: Collection[int]) -> None:
        """Put those cards on the bottom, draw as many, and shuffle."""
        if self.altered:
            raise DeckError("A hand can be altered only once.")
        if not set(places) <= set(range(HAND)):
            raise DeckError("Those cards are not in the hand.")
        self.altered, self.fresh = True, sorted(set(places))
        for place in self.fresh:
            self.deck.insert(0, self.hand[place])
            self.hand[place] = self.deck.pop()
        if places:
            self._random.shuffle(self.deck)

    def draw(self) -> None:
        if not self.deck:
            raise DeckError("The deck is empty.")
        self.altered, self.fresh = True, [len(self.hand)]
        self.hand.append(self.deck.pop())
