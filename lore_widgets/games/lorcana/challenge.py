"""Challenging: who may challenge what, and the exchange of damage."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lorcana import stats, terms, zones
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.choosing import choose_piece
from lore_widgets.games.lorcana.state import Piece, State
from lore_widgets.games.lorcana.state_check import the_fallen
from lore_widgets.games.lorcana.stats import value
from lore_widgets.games.lorcana.triggers import happens_to


def defenders(state: State, attacker: Piece) -> list[Piece]:
    """What a ready character may challenge."""
    if attacker.drying and not value(state, attacker, terms.RUSH):
        return []
    ambush = value(state, attacker, terms.AMBUSH)
    found: list[Piece] = []
    for foe in state.foes[attacker.side]:
        open_to_it = []
        for piece in state.sides[foe].play:
            kind = piece.card.type
            exposed = (piece.exerted or ambush) if kind == "character" else kind == "location"
            if exposed and not _obstacle(state, attacker, piece):
                open_to_it.append(piece)
        found += _behind_bodyguards(state, open_to_it) if len(open_to_it) > 1 else open_to_it
    if found and (
        value(state, attacker, terms.NO_CHALLENGE) or value(state, attacker, terms.ADVENTUROUS)
    ):
        return []
    return found


def _behind_bodyguards(state: State, pieces: list[Piece]) -> list[Piece]:
    """One player's Bodyguards protect that player's characters, and no locations."""
    guards = [piece.id for piece in pieces if value(state, piece, terms.BODYGUARD)]
    if not guards:
        return pieces
    return [piece for piece in pieces if piece.id in guards or piece.card.type == "location"]


def _obstacle(state: State, attacker: Piece, piece: Piece) -> str:
    if value(state, piece, terms.EVASIVE) and not (
        value(state, attacker, terms.EVASIVE) or value(state, attacker, terms.ALERT)
    ):
        return "It is Evasive: only an Evasive or Alert character can challenge it."
    if value(state, piece, terms.UNCHALLENGEABLE):
        return "It cannot be challenged."
    for watcher in state.watchers.get(terms.SHIELDED, ()):
        static, whose = watcher.ability.meaning.static, (watcher.side, watcher.source)
        if (
            static
            and static.against
            and stats.matches(state, static.who, piece, *whose)
            and stats.matches(state, static.against, attacker, *whose)
            and stats.granted(state, static, terms.SHIELDED, *whose)
        ):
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
            for foe in state.foes[seat]
            for piece in state.sides[foe].play
            if piece.card.type == "location" or (piece.exerted and piece.card.type == "character")
        }

    def answer(self, state: State, choice: Choice) -> None:
        _declare(state, state.piece(*self.marked), state.piece(choice.index))


def _declare(state: State, attacker: Piece, defender: Piece) -> None:
    attacker.exerted = True
    state.challenge = (attacker.id, defender.id)
    state.tell_of("challenge", attacker, f"challenges {defender.card.full_name}")
    happens_to(state, "challenges", attacker)
    if defender.card.type == "character":
        happens_to(state, "challenges another character", attacker)
    happens_to(state, "is challenged", defender)
    zones.remind(state, attacker)
    zones.remind(state, defender)
    state.push(SETTLE, ExchangeDamage(), SETTLE, EndChallenge())


class ExchangeDamage(Step, frozen=True):
    def run(self, state: State) -> None:
        if len(pair := state.still_in_play(state.challenge)) < 2:
            return
        attacker, defender = pair
        blows = [(attacker, defender, stats.strength(state, attacker))]
        if defender.card.type == "character":
            blows.append((defender, attacker, stats.strength(state, defender)))
        for _, struck, amount in blows:
            zones.deal_damage(state, struck, 0 if value(state, struck, terms.UNHARMED) else amount)
        if "banishes another character in a challenge" in state.watchers:
            fallen = [piece.id for piece in the_fallen(state) if piece.card.type == "character"]
            for striker, struck, _ in blows:
                if struck.id in fallen:
                    happens_to(state, "banishes another character in a challenge", striker)


class EndChallenge(Step, frozen=True):
    def run(self, state: State) -> None:
        state.challenge = (0, 0)
        zones.expire(state, terms.THIS_CHALLENGE)
