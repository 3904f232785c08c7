"""Playing a card: whether it can be, for how much, and how it arrives."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats, terms, zones
from lore_widgets.games.lorcana.built_in import BY_HAND
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.resolving import Resolve, ask
from lore_widgets.games.lorcana.state import Frame, Modifier, Piece, State
from lore_widgets.games.lorcana.stats import value
from lore_widgets.games.lorcana.terms import Zone
from lore_widgets.games.lorcana.triggers import happens_to, unwatch, watch


def _in_hand(state: State, side: int, card: Card, trait: str) -> int:
    """One of the traits of playing, from the cards in play and from the card's own text."""
    own = sum(stats.granted(state, rebate, trait, side, 0) for rebate in card.rebates)
    return own + value(state, Piece(0, card, side), trait)


def is_forbidden(state: State, side: int, card: Card) -> bool:
    for frame in state.ongoing:
        if isinstance(ban := frame.instruction, do.Forbid) and stats.matches(
            state, ban.who, Piece(0, card, side), frame.side, 0
        ):
            return True
    return bool(_in_hand(state, side, card, terms.UNPLAYABLE))


def ink_price(state: State, side: int, card: Card) -> int:
    """That of playing it in the ordinary way."""
    if (card.rebates or terms.FREE in state.watchers) and _in_hand(state, side, card, terms.FREE):
        return 0
    return price(state, side, card, card.cost)


def price(state: State, side: int, card: Card, cost: int) -> int:
    """What is paid of a cost, printed or Shift, after discounts."""
    own = state.sides[side]
    if not (own.discounts or card.rebates or terms.DISCOUNT in state.watchers):
        return cost
    cost -= _in_hand(state, side, card, terms.DISCOUNT)
    return max(0, cost - sum(_discount(state, frame, card) for frame in own.discounts))


def _discount(state: State, frame: Frame, card: Card) -> int:
    discount = frame.instruction
    assert isinstance(discount, do.Discount)
    return discount.count if stats.fits(state, discount.who, card, frame.side) else 0


def play_for_ink(state: State, side: int, index: int, *, exerted: bool) -> None:
    own = state.sides[side]
    card = own.hand.pop(index)
    paid = ink_price(state, side, card)
    zones.pay_ink(own, paid)
    state.tell("play", side, f"plays {card.full_name}{', exerted' if exerted else ''}", card)
    if piece := arrive(state, side, card, paid=paid):
        piece.exerted |= exerted


def play_free(
    state: State,
    side: int,
    card: Card,
    how: str = " for free",
    *,
    exerted: bool = False,
    afterwards: Zone = "discard",
) -> None:
    state.tell("play", side, f"plays {card}{how}", card)
    if piece := arrive(state, side, card, afterwards=afterwards):
        piece.exerted |= exerted
        offer_to_guard(state, piece)


def arrive(
    state: State,
    side: int,
    card: Card,
    base: Piece | None = None,
    *,
    paid: int = 0,
    singers: tuple[int, ...] = (),
    afterwards: Zone = "discard",
) -> Piece | None:
    """The card is paid for. An action begins to resolve, and anything else enters play."""
    own = state.sides[side]
    own.played += (card,)
    if own.discounts:
        own.discounts = tuple(each for each in own.discounts if not _discount(state, each, card))
    if card.type == "action":
        own.resolving += (card,)
        state.stack.append(FinishAction(side, len(own.resolving), afterwards))
        for ability in card.abilities:
            if ability.meaning.program:
                frame = Frame.of(ability, card, side)
                state.stack.append(Resolve(replace(frame, singers=singers) if singers else frame))
        piece = None
    else:
        piece = _cover(state, base, card) if base else enter_play(state, side, card)
    played = piece or Piece(0, card, side)
    happens_to(state, "is played", played)
    happens_to(state, "is played for ink", played, amount=paid)
    if not card.automatic and side != state.villain:
        state.stack.append(Resolve(Frame.of(BY_HAND, card, side)))
    return piece


def enter_play(state: State, side: int, card: Card) -> Piece:
    state.last_id += 1
    piece = Piece(state.last_id, card, side, drying=card.type == "character")
    state.sides[side].play.append(piece)
    for frame in state.ongoing:
        _catch_up(state, piece, frame)
    return _take_effect(state, piece)


def _catch_up(state: State, piece: Piece, frame: Frame) -> None:
    """What a whole group is forbidden for a time, a card that joins it is forbidden too."""
    modify = frame.instruction
    if not (isinstance(modify, do.Modify) and modify.newcomers):
        return
    if stats.matches(state, modify.newcomers, piece, frame.side, frame.source):
        until = frame.owner if modify.until == terms.UNTIL_YOUR_TURN else modify.until
        if until == terms.THEIR_NEXT_TURN and piece.side in state.active:
            until = terms.THIS_TURN
        zones.modify(state, piece, tuple(Modifier(*trait, until) for trait in modify.traits))


def _cover(state: State, piece: Piece, card: Card) -> Piece:
    """A shifted character keeps all but the text of the one beneath."""
    happens_to(state, "is shifted onto", replace(piece, card=card))
    unwatch(state, piece)
    piece.under, piece.card = (*piece.under, piece.card), card
    piece.boosted = False
    return _take_effect(state, piece)


def _take_effect(state: State, piece: Piece) -> Piece:
    if piece.card.abilities:
        traits = piece.card.traits
        piece.exerted |= terms.ENTERS_EXERTED in traits
        piece.damage += traits.get(terms.ENTERS_DAMAGED, 0)
        watch(state, piece)
    if terms.ENTERS_EXERTED in state.watchers:
        piece.exerted |= bool(value(state, piece, terms.ENTERS_EXERTED))
    return piece


class FinishAction(Step, frozen=True):
    side: int
    depth: int
    """How many cards its side was resolving. Fewer means that it has put itself elsewhere."""
    to: Zone = "discard"

    def run(self, state: State) -> None:
        own = state.sides[self.side]
        if len(own.resolving) == self.depth:
            zones.put(state, self.side, own.resolving[-1:], self.to)
            own.resolving = own.resolving[:-1]
        if state.vanishing:
            vanishing, state.vanishing = tuple(dict.fromkeys(state.vanishing)), ()
            zones.leave_play(state, state.still_in_play(vanishing), "discard")


def offer_to_guard(state: State, piece: Piece) -> None:
    if terms.BODYGUARD in piece.card.traits and not piece.exerted:
        ask(state, EnterExerted(piece.side, piece.id))


class EnterExerted(Decision, frozen=True):
    piece: int

    def prompt(self, state: State) -> str:
        return f"Does {state.piece(self.piece).card}, a Bodyguard, enter play exerted?"

    def choices(self, state: State) -> list[Choice]:
        return [Choice("yes", "Enter exerted"), Choice("no", "Enter ready")]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "yes":
            piece = state.piece(self.piece)
            piece.exerted = True
            state.tell_of("play", piece, "enters exerted")


def announce(state: State, side: int, index: int) -> Card:
    """Take a card from the hand, while it is settled how it is paid for."""
    own = state.sides[side]
    own.resolving += (own.hand.pop(index),)
    return own.resolving[-1]


def take_announced(state: State, side: int) -> Card:
    own = state.sides[side]
    card, own.resolving = own.resolving[-1], own.resolving[:-1]
    return card
