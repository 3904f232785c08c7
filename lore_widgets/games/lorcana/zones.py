"""Moving cards about, and the counters: ink and lore."""

from collections.abc import Sequence

from lore_widgets.core.words import count as counted
from lore_widgets.games.lorcana import stats, terms
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.state import Departed, Modifier, Piece, Side, State
from lore_widgets.games.lorcana.terms import Zone
from lore_widgets.games.lorcana.triggers import happens_for, happens_to, unwatch

WHERE: dict[Zone, str] = {
    "hand": "into the hand",
    "discard": "into the discard",
    "ink": "into the inkwell",
    "exerted ink": "into the inkwell, exerted",
    "top": "on top of the deck",
    "bottom": "under the deck",
    "deck": "into the deck, shuffled",
    "play": "into play",
}


def loses_by_running_out(state: State, side: int) -> bool:
    return state.variant not in terms.FORGIVING and side != state.villain


def can_rebuild(state: State, side: int) -> bool:
    """Pack Rush and the villain rebuild an empty deck from its discard."""
    rebuilds = state.variant == "pack-rush" or side == state.villain
    return rebuilds and bool(state.sides[side].discard)


def take_top(state: State, side: int, count: int) -> list[Card]:
    """As many as there are, once the deck is rebuilt if it can be."""
    own = state.sides[side]
    state.revealed = True
    if count == 1 and own.deck:
        return [own.deck.pop()]
    taken: list[Card] = []
    for _ in range(count):
        if not own.deck:
            if not can_rebuild(state, side):
                break
            own.deck, own.discard = state.chance.shuffled(own.discard), []
            state.tell("draw", side, "shuffles the discard into a new deck")
        taken.append(own.deck.pop())
    return taken


def draw(state: State, side: int, count: int = 1) -> int:
    cards = take_top(state, side, count)
    state.sides[side].hand += cards
    for _ in cards:
        happens_for(state, "draw", side)
    if len(cards) < count and loses_by_running_out(state, side) and not state.options.current_rules:
        eliminate(state, side, "has no card left to draw")
    return len(cards)


def draw_aloud(state: State, side: int, count: int) -> int:
    drawn = draw(state, side, count)
    if drawn and not state.sides[side].out:
        state.tell("draw", side, f"draws {counted(drawn, 'card')}")
    return drawn


def eliminate(state: State, side: int, why: str) -> None:
    """Their cards and waiting effects go at once. The last player standing cannot lose."""
    own = state.sides[side]
    if not state.foes[side]:
        return
    state.tell("out", side, f"{why}, and loses")
    own.out = True
    for piece in own.play:
        withdraw(state, piece)
        own.discard += (*piece.under, piece.card)
        own.deck += piece.tucked
    own.play = []
    state.bag = tuple(frame for frame in state.bag if frame.owner != side)
    state.ongoing = tuple(
        frame for frame in state.ongoing if frame.owner != side or frame.lasts_a_round
    )
    state.foes = tuple(tuple(foe for foe in foes if foe != side) for foes in state.foes)


def put(state: State, side: int, cards: Sequence[Card], zone: Zone) -> None:
    """Anywhere but into play."""
    own = state.sides[side]
    match zone:
        case "ink" | "exerted ink":
            own.inkwell += cards
            own.ready_ink += len(cards) if zone == "ink" else 0
            for _ in cards:
                happens_for(state, "ink", side)
        case "discard":
            own.discard += cards
            if state.pack.eventful:
                for card in cards:
                    happens_to(state, "is put into the discard", Piece(0, card, side))
        case "hand":
            own.hand += cards
        case "top":
            own.deck += cards
        case "bottom":
            own.deck[:0] = cards
        case "deck":
            own.deck = state.chance.shuffled([*own.deck, *cards])
        case "shown":
            own.shown += tuple(cards)


def leave_play(state: State, pieces: Sequence[Piece], zone: Zone) -> None:
    """Cards that leave together see each other leave. To the discard is to be banished."""
    for piece in pieces:
        if zone == "discard":
            state.tell_of("banish", piece, "is banished")
            happens_to(state, "is banished", piece)
            if piece.id in state.challenge:
                happens_to(state, "is banished in a challenge", piece)
            if piece.id == state.challenge[1]:
                happens_to(state, "is challenged and banished", piece)
        else:
            state.tell_of("effect", piece, f"goes {WHERE[zone]}")
            if zone == "hand":
                happens_to(state, "is returned to hand", piece)
        happens_to(state, "leaves play", piece)
        remind(state, piece)
        figures = {
            terms.STRENGTH: stats.strength(state, piece),
            terms.WILLPOWER: stats.value(state, piece, terms.WILLPOWER),
            terms.LORE: stats.value(state, piece, terms.LORE),
            "damage": piece.damage,
            "shifted": len(piece.under),
        }
        if state.revision >= 2:
            figures["under"] = stats.figure(state, piece, "under")
        state.departed += (Departed(piece.id, piece.card, piece.side, figures),)
    for piece in pieces:
        own = state.sides[piece.side]
        own.play = [other for other in own.play if other is not piece]
        withdraw(state, piece)
        for other in own.play:
            if other.at == piece.id:
                other.at = 0
    for piece in pieces:
        state.revealed |= bool(piece.tucked)
        put(state, piece.side, (*piece.tucked, *piece.under, piece.card), zone)


def withdraw(state: State, piece: Piece) -> None:
    """End what a card does for as long as it is in play."""
    unwatch(state, piece)
    if state.revision >= 2:
        expire(state, terms.until_gone(piece.id))


def remind(state: State, piece: Piece) -> None:
    """Text that is not understood is never passed over in silence."""
    if not piece.card.automatic:
        state.tell_of("manual", piece, "has text to carry out by hand, if it applies now")


def exert(state: State, piece: Piece) -> None:
    if not piece.exerted:
        piece.exerted = True
        happens_to(state, "is exerted", piece)


def tuck(state: State, piece: Piece, side: int) -> bool:
    """Put the top card of a side's deck under one of its cards, unseen, if there is one."""
    cards = take_top(state, side, 1)
    piece.tucked += tuple(cards)
    if cards:
        happens_to(state, "has a card put under", piece)
    return bool(cards)


def ready(state: State, piece: Piece, by: int) -> None:
    if piece.exerted:
        piece.exerted = False
        happens_to(state, "is readied", piece, by)


def can_move(state: State, piece: Piece, location: Piece) -> bool:
    """Even an exerted or drying character may."""
    return (
        location.card.type == "location"
        and piece.side == location.side
        and piece.at != location.id
        and not stats.value(state, piece, terms.NO_MOVE)
    )


def relocate(state: State, piece: Piece, location: Piece) -> None:
    piece.at = location.id
    state.tell_of("move", piece, f"moves to {location.card}")
    happens_to(state, "moves to a location", piece)


def change_lore(state: State, side: int, change: int) -> int:
    """Returns the change made, as lore stops at zero."""
    own = state.sides[side]
    change = max(change, -own.lore)
    own.lore += change
    if change > 0:
        own.most_lore = max(own.most_lore, own.lore)
        state.barren_turns = 0
    return change


def change_lore_aloud(state: State, side: int, change: int, why: str = "") -> int:
    if change := change_lore(state, side, change):
        state.tell("lore", side, f"{'gains' if change > 0 else 'loses'} {abs(change)} lore{why}")
    return abs(change)


def pay_ink(own: Side, price: int) -> None:
    """Ink drops are spent only on what ready ink does not cover."""
    if price > own.ready_ink:
        own.drops -= price - own.ready_ink
        price = own.ready_ink
    own.ready_ink -= price


def modify(state: State, piece: Piece, modifiers: tuple[Modifier, ...]) -> None:
    piece.modifiers += modifiers
    state.modified = True


def expire(state: State, until: int) -> bool:
    """End the modifiers that last until now. Returns whether there were any."""
    if not state.modified:
        return False
    ended = state.modified = False
    for side in state.sides:
        for piece in side.play:
            if modifiers := piece.modifiers:
                piece.modifiers = tuple(each for each in modifiers if each.until != until)
                ended |= piece.modifiers != modifiers
                state.modified |= bool(piece.modifiers)
    return ended
