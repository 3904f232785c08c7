"""Dealing again the cards that a seat cannot see, for bots and for testing views."""

from itertools import islice
from operator import attrgetter

from lore_widgets.games.lorcana.picking import open_hand
from lore_widgets.games.lorcana.state import State


def reshuffle_hidden(state: State, seat: int | None) -> None:
    """Deck lists are open. Nothing is remembered: a card seen being inked may turn up anywhere."""
    in_sight = (seat, open_hand(state))
    for index, side in enumerate(state.sides):
        tucked = [card for piece in side.play for card in piece.tucked]
        held = [] if index in in_sight else [*side.hand, *side.shown]
        unseen = sorted([*side.deck, *side.inkwell, *tucked, *held], key=attrgetter("id"))
        pool = iter(state.chance.shuffled(unseen))
        side.deck = list(islice(pool, len(side.deck)))
        side.inkwell = list(islice(pool, len(side.inkwell)))
        for piece in side.play:
            piece.tucked = tuple(islice(pool, len(piece.tucked)))
        if index not in in_sight:
            side.hand = list(islice(pool, len(side.hand)))
            side.shown = tuple(pool)
