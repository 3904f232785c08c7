"""Playing a card: for ink, by Shift, or by singing it."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats, terms, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.pack import BY_HAND
from lore_widgets.games.lorcana.resolving import Resolve, ask
from lore_widgets.games.lorcana.state import Frame, Piece, State
from lore_widgets.games.lorcana.stats import value
from lore_widgets.games.lorcana.triggers import happens_to, unwatch, watch


def price(state: State, side: int, card: Card, cost: int) -> int:
    """What is paid of a cost, printed or Shift, after discounts."""
    own = state.sides[side]
    if not (own.discounts or card.rebates or terms.DISCOUNT in state.watchers):
        return cost
    cost -= value(state, Piece(0, card, side), terms.DISCOUNT)
    cost -= sum(stats.granted(state, rebate, terms.DISCOUNT, side, 0) for rebate in card.rebates)
    return max(0, cost - sum(_discount(state, frame, card) for frame in own.discounts))


def _discount(state: State, frame: Frame, card: Card) -> int:
    discount = frame.instruction
    assert isinstance(discount, do.Discount)
    return discount.count if stats.fits(state, discount.who, card, frame.side) else 0


def play_for_ink(state: State, side: int, index: int, *, exerted: bool) -> None:
    own = state.sides[side]
    card = own.hand.pop(index)
    zones.pay_ink(own, price(state, side, card, card.cost))
    state.tell("play", side, f"plays {card.full_name}{', exerted' if exerted else ''}", card)
    if piece := _arrive(state, side, card):
        piece.exerted |= exerted


def play_free(state: State, side: int, card: Card, how: str = " for free") -> None:
    state.tell("play", side, f"plays {card}{how}", card)
    if piece := _arrive(state, side, card):
        _offer_to_guard(state, piece)


def _arrive(state: State, side: int, card: Card, base: Piece | None = None) -> Piece | None:
    """The card is paid for. An action begins to resolve, and anything else enters play."""
    own = state.sides[side]
    own.played += (card,)
    if own.discounts:
        own.discounts = tuple(each for each in own.discounts if not _discount(state, each, card))
    if card.type == "action":
        own.resolving += (card,)
        state.stack.append(FinishAction(side, len(own.resolving)))
        for ability in card.abilities:
            if ability.meaning.program:
                state.stack.append(Resolve(Frame.of(ability, card, side)))
        piece = None
    else:
        piece = _cover(state, base, card) if base else enter_play(state, side, card)
    happens_to(state, "is played", piece or Piece(0, card, side))
    if not card.automatic and side != state.villain:
        state.stack.append(Resolve(Frame.of(BY_HAND, card, side)))
    return piece


def enter_play(state: State, side: int, card: Card) -> Piece:
    state.last_id += 1
    piece = Piece(state.last_id, card, side, drying=card.type == "character")
    state.sides[side].play.append(piece)
    return _take_effect(state, piece)


def _cover(state: State, piece: Piece, card: Card) -> Piece:
    """A shifted character keeps all but the text of the one beneath."""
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
    return piece


class FinishAction(Step, frozen=True):
    side: int
    depth: int
    """How many cards its side was resolving. Fewer means that it has put itself elsewhere."""

    def run(self, state: State) -> None:
        own = state.sides[self.side]
        if len(own.resolving) == self.depth:
            own.discard.append(own.resolving[-1])
            own.resolving = own.resolving[:-1]
        if state.vanishing:
            vanishing, state.vanishing = tuple(dict.fromkeys(state.vanishing)), ()
            zones.leave_play(state, state.still_in_play(vanishing), "discard")


def _offer_to_guard(state: State, piece: Piece) -> None:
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


def _announce(state: State, side: int, index: int) -> Card:
    own = state.sides[side]
    own.resolving += (own.hand.pop(index),)
    return own.resolving[-1]


def _take_announced(state: State, side: int) -> Card:
    own = state.sides[side]
    card, own.resolving = own.resolving[-1], own.resolving[:-1]
    return card


def bases(state: State, side: int, card: Card) -> list[Piece]:
    """The characters that a card can be shifted onto."""
    who = card.shifts_onto
    assert who
    return [
        piece
        for piece in state.sides[side].play
        if not (who.names and who.names.isdisjoint(piece.card.names))  # As most are, and quickly.
        and stats.matches(state, who, piece, side, 0)
    ]


def shift(state: State, side: int, index: int) -> None:
    card = _announce(state, side, index)
    first, *others = bases(state, side, card)
    if others:
        state.stack.append(ChooseBase(side))
    else:
        _shift_onto(state, first)


def _shift_onto(state: State, base: Piece) -> None:
    side = base.side
    card = _take_announced(state, side)
    zones.pay_ink(state.sides[side], price(state, side, card, card.traits[terms.SHIFT]))
    state.tell("play", side, f"shifts {card} onto {base.card}", card)
    _arrive(state, side, card, base)
    _offer_to_guard(state, base)


class ChooseBase(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return f"Shift {state.sides[self.seat].resolving[-1]} onto which character?"

    def choices(self, state: State) -> list[Choice]:
        card = state.sides[self.seat].resolving[-1]
        return [choose_piece(piece, "Shift onto") for piece in bases(state, self.seat, card)]

    def answer(self, state: State, choice: Choice) -> None:
        _shift_onto(state, state.piece(choice.index))


def _voice(state: State, piece: Piece) -> int:
    card = piece.card
    if piece.modifiers or terms.SINGER in state.watchers or terms.VOICE in state.watchers:
        return (value(state, piece, terms.SINGER) or card.cost) + value(state, piece, terms.VOICE)
    return card.traits.get(terms.SINGER, card.cost)


def _in_voice(state: State, side: int, least: int) -> list[Piece]:
    found = []
    for piece in state.sides[side].play:
        if (
            not (piece.exerted or piece.drying)
            and piece.card.type == "character"
            and (not least or _voice(state, piece) >= least)
            and not ((piece.modifiers or state.granting) and value(state, piece, terms.NO_SONG))
        ):
            found.append(piece)
    return found


def singers(state: State, side: int, song: Card) -> list[Piece]:
    """Those who can sing it alone or, with Sing Together, have a part in it."""
    if together := song.traits.get(terms.SING_TOGETHER):
        choir, total = [], 0
        for each in state.team(side):
            for piece in _in_voice(state, each, 0):
                choir.append(piece)
                total += _voice(state, piece)
        if total >= together:
            return choir
        if together <= song.cost:
            return []
    return _in_voice(state, side, song.cost)


def sing(state: State, side: int, index: int) -> None:
    first, *others = singers(state, side, _announce(state, side, index))
    if others:
        state.stack.append(ChooseSinger(side))
    else:
        _sung_by(state, side, [first])


def _sung_by(state: State, side: int, choir: list[Piece]) -> None:
    song = _take_announced(state, side)
    names = " and ".join(piece.card.full_name for piece in choir)
    state.tell("sing", side, f"has {names} sing {song}", song)
    for piece in choir:
        piece.exerted = True
    _arrive(state, side, song)
    for piece in choir:
        happens_to(state, "sings a song", piece)


class ChooseSinger(Decision, frozen=True):
    marked: tuple[int, ...] = ()

    def prompt(self, state: State) -> str:
        return f"Who sings {state.sides[self.seat].resolving[-1]}?"

    def choices(self, state: State) -> list[Choice]:
        song = state.sides[self.seat].resolving[-1]
        free = [piece for piece in singers(state, self.seat, song) if piece.id not in self.marked]
        choices = [choose_piece(piece, "Sing with") for piece in free]
        if choir := state.still_in_play(self.marked):
            total = sum(_voice(state, piece) for piece in choir)
            solo = len(choir) == 1 and choir[0].side == self.seat and total >= song.cost
            if solo or total >= song.traits[terms.SING_TOGETHER]:
                choices.append(Choice("done", "Sing with these"))
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        song = state.sides[self.seat].resolving[-1]
        marked = self.marked if choice.verb == "done" else (*self.marked, choice.index)
        joins = choice.verb != "done" and terms.SING_TOGETHER in song.traits
        if joins and len(marked) < len(singers(state, self.seat, song)):
            state.stack.append(replace(self, marked=marked))
        else:
            _sung_by(state, self.seat, state.still_in_play(marked))
