"""Challenging: who may challenge what, and the exchange of damage."""

from collections.abc import Container

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import damage, stats, terms, zones
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.state import Piece, State
from lore_widgets.games.lorcana.state_check import is_still, the_fallen
from lore_widgets.games.lorcana.stats import qualities, value
from lore_widgets.games.lorcana.terms import (
    ADVENTUROUS,
    AMBUSH,
    BODYGUARD,
    EVASIVE,
    NO_CHALLENGE,
    SHIELDED,
    UNCHALLENGEABLE,
)
from lore_widgets.games.lorcana.triggers import happens_to

_VICTORY = "banishes another character in a challenge"

Exposed = list[tuple[Piece, Container[str]]]
"""Cards that are open to a challenge, each with its qualities."""


def exposed(state: State, side: int, *, even_ready: bool = False) -> Exposed:
    """The opposing exerted characters and locations."""
    found = []
    for foe in state.foes[side]:
        for piece in state.sides[foe].play:
            kind = piece.card.type
            if (piece.exerted or even_ready) if kind == "character" else kind == "location":
                changed = piece.modifiers or state.granting
                found.append((piece, qualities(state, piece) if changed else piece.card.traits))
    return found


def defenders(state: State, attacker: Piece) -> list[Piece]:
    """What a ready character may challenge, if it is dry or has Rush."""
    return reachable(state, attacker, qualities(state, attacker), exposed(state, attacker.side))


def reachable(state: State, attacker: Piece, has: Container[str], cards: Exposed) -> list[Piece]:
    if AMBUSH in has:
        cards = exposed(state, attacker.side, even_ready=True)
    elif terms.PREYS in state.watchers:
        cards = cards + _prey(state, attacker)
    if not cards or NO_CHALLENGE in has or ADVENTUROUS in has:
        return []
    found, guards = [], []
    for piece, its in cards:
        if EVASIVE in its and not _reaches_evasive(has):
            continue
        doubtful = UNCHALLENGEABLE in its or SHIELDED in state.watchers
        if not (doubtful and _obstacle(state, attacker, piece)):
            found.append(piece)
            if BODYGUARD in its:
                guards.append(piece)
    return _behind_bodyguards(found, guards) if guards else found


def _prey(state: State, attacker: Piece) -> Exposed:
    """The ready characters that an ability lets it challenge."""
    watchers = state.watchers[terms.PREYS]
    return [
        (piece, its)
        for piece, its in exposed(state, attacker.side, even_ready=True)
        if piece.card.type == "character"
        and not piece.exerted
        and any(stats.reaches(state, each, attacker, terms.PREYS, piece) for each in watchers)
    ]


def _behind_bodyguards(pieces: list[Piece], guards: list[Piece]) -> list[Piece]:
    """A player's Bodyguards protect that player's characters, and no locations."""
    guarded = {guard.side for guard in guards}
    return [
        piece
        for piece in pieces
        if piece.side not in guarded or piece.card.type == "location" or piece in guards
    ]


def _reaches_evasive(has: Container[str]) -> bool:
    return EVASIVE in has or terms.ALERT in has


def _obstacle(state: State, attacker: Piece, piece: Piece) -> str:
    has, its = qualities(state, attacker), qualities(state, piece)
    if EVASIVE in its and not _reaches_evasive(has):
        return "It is Evasive: only an Evasive or Alert character can challenge it."
    if UNCHALLENGEABLE in its:
        return "It cannot be challenged."
    for watcher in state.watchers.get(SHIELDED, ()):
        if stats.reaches(state, watcher, piece, SHIELDED, attacker):
            return "An ability keeps this challenger off it."
    return ""


def begin_challenge(state: State, attacker: Piece) -> None:
    first, *others = defenders(state, attacker)
    if others:
        state.stack.append(ChooseDefender(attacker.side, (attacker.id,)))
    else:
        _declare(state, attacker, first)


class ChooseDefender(Decision, frozen=True):
    marked: tuple[int]

    def prompt(self, state: State) -> str:
        return f"What does {state.piece(*self.marked).card} challenge?"

    def choices(self, state: State) -> list[Choice]:
        pieces = defenders(state, state.piece(*self.marked))
        return [choose_piece(piece, "Challenge") for piece in pieces]

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        attacker = state.piece(*self.marked)
        return {
            "card": "Only an opponent's exerted characters and locations can be challenged."
        } | {
            f"card:{piece.id}": _obstacle(state, attacker, piece) or "A Bodyguard is in the way."
            for piece, _ in exposed(state, seat)
        }

    def answer(self, state: State, choice: Choice) -> None:
        _declare(state, state.piece(*self.marked), state.piece(choice.index))


def _declare(state: State, attacker: Piece, defender: Piece) -> None:
    state.challenge = (attacker.id, defender.id)
    zones.exert(state, attacker)
    state.tell_of("challenge", attacker, f"challenges {defender.card.full_name}")
    happens_to(state, "challenges", attacker)
    if defender.card.type == "character":
        happens_to(state, "challenges another character", attacker)
    happens_to(state, "is challenged", defender)
    zones.remind(state, attacker)
    zones.remind(state, defender)
    state.stack += (EndChallenge(), SETTLE, ExchangeDamage())
    if not is_still(state, attacker.side):
        state.stack.append(SETTLE)


class ExchangeDamage(Step, frozen=True):
    def run(self, state: State) -> None:
        attacker, defender = state.find(state.challenge[0]), state.find(state.challenge[1])
        if not (attacker and defender):
            return
        blows = [(attacker, defender, stats.strength(state, attacker))]
        if defender.card.type == "character":
            blows.append((defender, attacker, stats.strength(state, defender)))
        for striker, struck, amount in blows:
            taken = damage.deal(
                state, struck, 0 if value(state, struck, terms.UNHARMED) else amount
            )
            if taken and struck.card.type == "character":
                happens_to(state, "deals damage in a challenge", striker, amount=taken)
        if _VICTORY in state.watchers or state.pack.eventful or state.ongoing:
            fallen = [piece.id for piece in the_fallen(state) if piece.card.type == "character"]
            for striker, struck, _ in blows:
                if struck.id in fallen:
                    happens_to(state, _VICTORY, striker)


class EndChallenge(Step, frozen=True):
    def run(self, state: State) -> None:
        state.challenge = (0, 0)
        zones.expire(state, terms.THIS_CHALLENGE)
