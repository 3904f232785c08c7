"""The exact chances of an opening hand."""

from fractions import Fraction
from math import comb

HAND = 7


def exactly(wanted: int, copies: int, deck: int, seen: int = HAND) -> Fraction:
    """The chance that so many of the cards seen are among those copies."""
    seen = min(seen, deck)
    if wanted > seen:
        return Fraction(0)
    return Fraction(comb(copies, wanted) * comb(deck - copies, seen - wanted), comb(deck, seen))


def in_hand(copies: int, deck: int) -> Fraction:
    """At least one of them among the first seven cards."""
    return 1 - exactly(0, copies, deck)


def after_altering(copies: int, deck: int) -> Fraction:
    """The same, for a player who puts back the whole of a hand that has none.

    The new cards are drawn before the shuffle, so they are seven more of the same deck.
    """
    return 1 - exactly(0, copies, deck, seen=2 * HAND)
