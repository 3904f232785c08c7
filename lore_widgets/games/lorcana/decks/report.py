"""All that there is to say about a deck: whether it is legal, its curve and its odds."""

from collections import Counter
from fractions import Fraction

from msgspec import Struct

from lore_widgets.games.lorcana.decks import legality, odds
from lore_widgets.games.lorcana.decks.lists import DeckList
from lore_widgets.games.lorcana.formats import format_called

EARLY_COSTS = (1, 2, 3)


class Odds(Struct, frozen=True):
    """The chance of holding at least one of some cards."""

    name: str
    copies: int
    in_hand: Fraction
    after_altering: Fraction


class CurveStep(Struct, frozen=True):
    cost: int
    inkable: int
    uninkable: int


class Report(Struct, frozen=True):
    legal: bool
    count: int
    problems: list[str]
    notes: list[str]
    format: str
    inks: list[str]
    types: dict[str, int]
    inkable: int
    inkable_share: Fraction
    curve: list[CurveStep]
    inkable_in_hand: list[Fraction]
    """The chance of exactly none, one, two… inkable cards among the first seven."""
    early_plays: list[Odds]
    cards: list[Odds]


def report_on(deck: DeckList, format: str) -> Report:
    """An unknown card counts towards the deck's size, and towards nothing else."""
    rules = format_called(format)
    problems = list(legality.problems(deck, rules))
    cards, size = list(deck.cards.elements()), deck.count
    costs = Counter((card.cost, card.inkwell) for card in cards)
    span = [1, *(card.cost for card in cards)]
    inkable = sum(card.inkwell for card in cards)

    def chances(name: str, copies: int) -> Odds:
        return Odds(name, copies, odds.in_hand(copies, size), odds.after_altering(copies, size))

    return Report(
        legal=not problems,
        count=size,
        problems=problems,
        notes=[*deck.skipped, *legality.doubts(deck, rules)],
        format=format,
        inks=legality.inks_of(deck),
        types=dict(Counter(card.kind for card in cards).most_common()),
        inkable=inkable,
        inkable_share=Fraction(inkable, size),
        curve=[
            CurveStep(n, costs[n, True], costs[n, False]) for n in range(min(span), max(span) + 1)
        ],
        inkable_in_hand=[odds.exactly(n, inkable, size) for n in range(odds.HAND + 1)],
        early_plays=[
            chances(f"Cost {cost} or less", sum(card.cost <= cost for card in cards))
            for cost in EARLY_COSTS
        ],
        cards=[
            chances(card.full_name, deck.cards[card])
            for card in sorted(deck.cards, key=lambda card: (card.cost, card.full_name))
        ],
    )
