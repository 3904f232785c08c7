"""Shift: playing a character on top of another card, or of two."""

from itertools import permutations

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import playing, stats, terms, zones
from lore_widgets.games.lorcana.built_in import SHIFTING_BACK
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.resolving import Resolve
from lore_widgets.games.lorcana.state import Frame, Piece, State


def can_afford(state: State, side: int, card: Card, ink: int) -> bool:
    """For a card in the hand, which cannot be discarded to pay for itself."""
    for pick in card.shift_price.meaning.program if card.shift_price else ():
        assert isinstance(pick, do.Pick)
        others = list(state.sides[side].hand)
        others.remove(card)
        if sum(stats.fits(state, pick.who, other, side) for other in others) < pick.count:
            return False
    return playing.price(state, side, card, card.traits[terms.SHIFT]) <= ink


def bases(state: State, side: int, card: Card) -> list[Piece]:
    """The cards that it can be shifted onto."""
    who = card.shifts_onto
    assert who
    found = []
    for piece in state.sides[side].play:
        if who.names and who.names.isdisjoint(piece.card.names):
            if (aliases := piece.card.aliases) and "character" in who.kinds:
                found += [piece] * (terms.ANY_NAME in aliases or bool(aliases & who.names))
        elif stats.matches(state, who, piece, side, 0):
            found.append(piece)
    if card.shift.pair == "must":
        return [base for base in found if _partners(state, base, card)]
    return found


def _partners(state: State, base: Piece, card: Card) -> list[Piece]:
    """The characters that have the other of the two names."""
    pairs = list(permutations(card.names - {max(card.names, key=len)}, 2))
    return [
        piece
        for piece in state.sides[base.side].play
        if piece is not base
        and piece.card.type == "character"
        and any(one in base.card.names and other in piece.card.names for one, other in pairs)
    ]


def shift(state: State, side: int, index: int) -> None:
    card = playing.announce(state, side, index)
    if card.shift_price:
        state.push(Resolve(Frame.of(card.shift_price, card, side)), FindBase(side))
    else:
        FindBase(side).run(state)


class FindBase(Step, frozen=True):
    side: int

    def run(self, state: State) -> None:
        first, *others = bases(state, self.side, state.sides[self.side].resolving[-1])
        if others:
            state.stack.append(ChooseBase(self.side))
        else:
            _found(state, first)


class ChooseBase(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return f"Shift {state.sides[self.seat].resolving[-1]} onto which character?"

    def choices(self, state: State) -> list[Choice]:
        card = state.sides[self.seat].resolving[-1]
        return [choose_piece(piece, "Shift onto") for piece in bases(state, self.seat, card)]

    def answer(self, state: State, choice: Choice) -> None:
        _found(state, state.piece(choice.index))


def _found(state: State, base: Piece) -> None:
    card = state.sides[base.side].resolving[-1]
    if card.shift.pair and _partners(state, base, card):
        state.stack.append(ChoosePartner(base.side, (base.id,)))
    else:
        _shift_onto(state, base)


class ChoosePartner(Decision, frozen=True):
    marked: tuple[int]

    def prompt(self, state: State) -> str:
        return f"Which other character does {state.sides[self.seat].resolving[-1]} cover?"

    def choices(self, state: State) -> list[Choice]:
        card = state.sides[self.seat].resolving[-1]
        partners = _partners(state, state.piece(*self.marked), card)
        alone = [Choice("done", "No other")] if card.shift.pair == "may" else []
        return [*(choose_piece(piece, "Also cover") for piece in partners), *alone]

    def answer(self, state: State, choice: Choice) -> None:
        base = state.piece(*self.marked)
        if choice.verb != "done":
            _stack(state, base, state.piece(choice.index))
        _shift_onto(state, base)


def _stack(state: State, base: Piece, other: Piece) -> None:
    """Two characters become one, which is exerted or drying if either was."""
    state.tell_of("play", other, f"joins {base.card}")
    zones.withdraw(state, other)
    own = state.sides[base.side]
    own.play = [piece for piece in own.play if piece is not other]
    base.under += (*other.under, other.card)
    base.tucked += other.tucked
    base.modifiers += other.modifiers
    base.damage += other.damage
    base.exerted |= other.exerted
    base.drying |= other.drying


def _shift_onto(state: State, base: Piece) -> None:
    side = base.side
    card = playing.take_announced(state, side)
    price = playing.price(state, side, card, card.traits[terms.SHIFT])
    zones.pay_ink(state.sides[side], price)
    state.tell("play", side, f"shifts {card} onto {base.card}", card)
    if base.card.type == "item":
        base.drying = bool(state.times("is played", base.id))
    if card.shift.temporary:
        state.ongoing += (Frame.of(SHIFTING_BACK, card, side, base.id),)
    playing.arrive(state, side, card, base, paid=price)
    playing.offer_to_guard(state, base)
