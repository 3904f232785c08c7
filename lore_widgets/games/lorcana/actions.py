"""What a card in play can do on its player's turn, challenging apart."""

from collections.abc import Container

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lorcana import limits, stats, terms, zones
from lore_widgets.games.lorcana.built_in import SUPPORTING
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.language import Ability
from lore_widgets.games.lorcana.prices import can_pay
from lore_widgets.games.lorcana.resolving import Resolve
from lore_widgets.games.lorcana.state import Frame, Piece, State
from lore_widgets.games.lorcana.stats import value
from lore_widgets.games.lorcana.triggers import happens_to


def can_quest(has: Container[str]) -> bool:
    """For a ready, dry character with these qualities."""
    return terms.RECKLESS not in has and terms.NO_QUEST not in has


def quest(state: State, piece: Piece) -> None:
    zones.exert(state, piece)
    gained = zones.change_lore(state, piece.side, stats.lore_value(state, piece))
    state.tell_of("quest", piece, f"quests for {gained} lore")
    happens_to(state, "quests", piece)
    if value(state, piece, terms.SUPPORT):
        state.bag += (Frame.of(SUPPORTING, piece.card, piece.side, piece.id),)
    zones.remind(state, piece)


def can_boost(state: State, piece: Piece) -> bool:
    own = state.sides[piece.side]
    affordable = piece.card.traits[terms.BOOST] <= own.ready_ink + own.drops
    return (
        affordable
        and not piece.boosted
        and (bool(own.deck) or zones.can_rebuild(state, piece.side))
    )


def boost(state: State, piece: Piece) -> None:
    zones.pay_ink(state.sides[piece.side], piece.card.traits[terms.BOOST])
    zones.tuck(state, piece, piece.side)
    piece.boosted = True
    state.tell("ability", piece.side, f"boosts {piece.card}", piece.card)
    happens_to(state, "boosts", piece)


def can_activate(state: State, piece: Piece, ability: Ability) -> bool:
    own, cost = state.sides[piece.side], ability.meaning.cost
    assert cost
    if cost.exert and (piece.exerted or piece.drying):
        return False
    if cost.ink > own.ready_ink + own.drops or cost.lore > own.lore:
        return False
    if limits.is_used_up(state, ability, piece.id):
        return False
    return not cost.needs or can_pay(
        state, Frame.of(ability, piece.card, piece.side, piece.id), cost.needs, peek=True
    )


def activated(state: State, piece: Piece) -> tuple[Ability, ...]:
    """Its own activated abilities, and then those that it has been given."""
    if not state.pack.granted:
        return piece.card.activated
    given = state.pack.granted.items()
    return piece.card.activated + tuple(
        ability for trait, ability in given if ability.meaning.cost and value(state, piece, trait)
    )


def activate(state: State, piece: Piece, ability: Ability) -> None:
    side, cost = piece.side, ability.meaning.cost
    assert cost
    state.tell(
        "ability",
        side,
        f"uses {ability.name or 'an ability'} of {piece.card.full_name}",
        piece.card,
    )
    if cost.exert:
        zones.exert(state, piece)
    zones.pay_ink(state.sides[side], cost.ink)
    if cost.lore:
        zones.change_lore_aloud(state, side, -cost.lore)
    frame = Frame.of(ability, piece.card, side, piece.id)
    limits.use(state, frame)
    state.stack.append(Resolve(frame))


def battleground_of(state: State, side: int) -> Piece:
    """It is nobody's card, but each player may use it as their own."""
    assert state.battleground
    return Piece(0, state.battleground, side)


def move_price(state: State, piece: Piece, location: Piece) -> int:
    price = location.card.move_cost
    if terms.MOVE_DISCOUNT not in state.watchers:
        return price
    for watcher in state.watchers[terms.MOVE_DISCOUNT]:
        price -= stats.reaches(state, watcher, piece, terms.MOVE_DISCOUNT, location)
    return max(0, price)


def destinations(state: State, piece: Piece, among: list[Piece] | None = None) -> list[Piece]:
    """The locations that a character can move to and pay for: all its side's, or those given."""
    own = state.sides[piece.side]
    ink, found = own.ready_ink + own.drops, []
    for place in own.play if among is None else among:
        if zones.can_move(state, piece, place) and move_price(state, piece, place) <= ink:
            found.append(place)
    return found


def begin_move(state: State, piece: Piece) -> None:
    first, *others = destinations(state, piece)
    if others:
        state.stack.append(ChooseLocation(piece.side, (piece.id,)))
    else:
        _move(state, piece, first)


def _move(state: State, piece: Piece, location: Piece) -> None:
    zones.pay_ink(state.sides[piece.side], move_price(state, piece, location))
    zones.relocate(state, piece, location)


class ChooseLocation(Decision, frozen=True):
    marked: tuple[int]

    def prompt(self, state: State) -> str:
        return f"Where does {state.piece(*self.marked).card} move?"

    def choices(self, state: State) -> list[Choice]:
        places = destinations(state, state.piece(*self.marked))
        return [choose_piece(location, "Move to") for location in places]

    def answer(self, state: State, choice: Choice) -> None:
        _move(state, state.piece(*self.marked), state.piece(choice.index))
