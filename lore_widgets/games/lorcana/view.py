"""The table as one seat sees it."""

from collections.abc import Sequence

from lore_widgets.games.lorcana import stats, terms
from lore_widgets.games.lorcana import view_types as shown
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.manual import Manual
from lore_widgets.games.lorcana.picking import open_hand
from lore_widgets.games.lorcana.searching import SearchDeck
from lore_widgets.games.lorcana.setup import AlterHand
from lore_widgets.games.lorcana.state import NOBODY, Piece, State
from lore_widgets.games.lorcana.villain import villain_draws

TOKENS = ("sun", "anchor", "lyre", "fox")
_UNAVAILABLE = {
    "hand": "Cards are inked and played in the Main phase of your turn.",
    "card": "That card has no part in this decision.",
    "discard": "Only an effect can take a card from a discard.",
    "deck": "You draw as your turn begins, and when an effect says so.",
    "battleground": "Its abilities are used in your turn, and cost lore.",
    "bag": "Each side orders only its own abilities.",
    "shown": "That card cannot be taken.",
    "seat": "No player is being chosen.",
}


def view(state: State, seat: int | None) -> shown.LorcanaView:
    return {
        "variant": state.variant,
        "current_rules": state.options.current_rules,
        "round": state.round,
        "active": [side for side in state.active if side != state.villain],
        "sides": [_side(state, side, own=side == seat) for side in range(len(state.names))],
        "villain": _villain(state),
        "marked": _marked(state, seat),
        "resolving": face(card) if (card := card_resolving(state)) else None,
        "shown": list(map(face, _shown(state, seat))),
        "bag": [
            {
                "seat": None if frame.owner == state.villain else frame.owner,
                "face": face(frame.card),
                "text": frame.ability.text,
            }
            for frame in state.bag
        ],
        "tokens": list(TOKENS[: len(state.names)]),
        "unavailable": dict(_UNAVAILABLE),
    }


def face(card: Card) -> shown.Face:
    return {
        "id": card.id,
        "name": card.name,
        "version": card.version,
        "full_name": card.full_name,
        "emblem": card.emblem,
        "stand_in": card.stand_in,
        "type": card.type,
        "song": card.song,
        "inks": list(card.inks),
        "cost": card.cost,
        "inkable": card.inkable,
        "strength": card.traits[terms.STRENGTH],
        "willpower": card.traits[terms.WILLPOWER],
        "lore": card.traits[terms.LORE],
        "move_cost": card.move_cost,
        "classifications": list(card.classifications),
        "abilities": [
            {"name": each.name, "text": each.text, "keyword": each.keyword, "manual": each.manual}
            for each in card.abilities
        ],
        "automatic": card.automatic,
    }


def _side(state: State, index: int, *, own: bool) -> shown.Side:
    side = state.sides[index]
    searching = bool(state.stack) and isinstance(state.stack[-1], SearchDeck)
    return {
        "name": side.name,
        "lore": side.lore,
        "goal": side.goal,
        "out": side.out,
        "deck_name": side.deck_name,
        "deck": len(side.deck) + len(side.shown) * searching,
        "hand_size": len(side.hand),
        "hand": list(map(face, side.hand)) if own else None,
        "discard": list(map(face, side.discard)),
        "ink": {
            "total": side.ink,
            "ready": side.ready_ink,
            "drops": side.drops,
            "inked": side.inked,
        },
        "play": [_piece(state, piece) for piece in side.play],
    }


def _piece(state: State, piece: Piece) -> shown.Piece:
    coming = [each for each in piece.modifiers if each.until == terms.THEIR_NEXT_TURN]
    return {
        "id": piece.id,
        "face": face(piece.card),
        "exerted": piece.exerted,
        "drying": piece.drying,
        "damage": piece.damage,
        "strength": stats.figure(state, piece, terms.STRENGTH),
        "willpower": stats.figure(state, piece, terms.WILLPOWER),
        "lore": stats.figure(state, piece, terms.LORE),
        "keywords": [terms.worded(*pair) for pair in stats.keywords(state, piece).items()]
        + [trait for trait in state.pack.granted if stats.value(state, piece, trait)]
        + list(dict.fromkeys(f"{terms.worded(m.trait, m.amount)} next turn" for m in coming)),
        "at": piece.at or None,
        "under": len(piece.under) + len(piece.tucked),
    }


def _villain(state: State) -> shown.Villain | None:
    if state.villain == NOBODY or not state.battleground:
        return None
    side = _side(state, state.villain, own=False)
    return {**side, "draws": villain_draws(state), "battleground": face(state.battleground)}


def _shown(state: State, seat: int | None) -> Sequence[Card]:
    if (side := open_hand(state)) != NOBODY:
        return state.sides[side].hand
    return () if seat is None else state.sides[seat].shown


def _marked(state: State, seat: int | None) -> list[str]:
    asked = state.stack[-1] if state.stack else None
    if isinstance(asked, AlterHand):
        return [f"hand:{index}" for index in asked.aside if asked.seat == seat]
    return [f"card:{piece_id}" for piece_id in getattr(asked, "marked", ())]


def card_resolving(state: State) -> Card | None:
    asked = state.stack[-1] if state.stack else None
    if isinstance(asked, Manual):
        return asked.card
    card: Card | None = getattr(getattr(asked, "frame", None), "card", None)
    return card or next((side.resolving[-1] for side in state.sides if side.resolving), None)
