"""The Main phase: every action that a player may take, in any order."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lorcana import actions, inking, playing, shifting, singing, terms
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.cards import Card, Offers
from lore_widgets.games.lorcana.challenge import begin_challenge, exposed, reachable
from lore_widgets.games.lorcana.language import Ability
from lore_widgets.games.lorcana.manual import Manual
from lore_widgets.games.lorcana.state import NOBODY, Piece, State
from lore_widgets.games.lorcana.state_check import is_still
from lore_widgets.games.lorcana.stats import qualities

_END = Choice("end", "End the turn")
_MANUAL = Choice("manual", "Manual controls")
_LABELS = {
    "play-exerted": ("Play {0}, exerted", ""),
    "shift": ("Shift {0}", " onto {1}"),
    "sing": ("Sing {0}", " with {1}"),
    "challenge": ("Challenge with {0}", " against {1}"),
    "move": ("Move {0}", " to {1}"),
    "boost": ("Boost {0}", ""),
}
"""Each verb's label, and how it goes on when there is only one other card that it can involve."""


@functools.lru_cache(maxsize=8_192)
def _offers(verb: str, zone: str, card: Card, other: Card | None = None) -> Offers:
    label, ending = _LABELS[verb]
    return Offers(verb, (label + ending * bool(other)).format(card, other), zone)


def _only(pieces: list[Piece]) -> Card | None:
    return pieces[0].card if len(pieces) == 1 else None


class Main(Decision, frozen=True):
    finished: tuple[int, ...] = ()
    """In a shared turn, those who have ended theirs."""
    idle: tuple[int, ...] = ()
    """In a shared turn, those who have let another act since anyone last did."""

    def prompt(self, state: State) -> str:
        return "Ink, play, quest, challenge or move, in any order; then end the turn."

    def choices(self, state: State) -> list[Choice]:
        seat = self.seat
        if state.sides[seat].out:
            return []
        choices = _from_hand(state, seat)
        obliged = _from_play(state, seat, choices)
        if state.villain != NOBODY:
            choices += _uses(state, actions.battleground_of(state, seat), "battleground")
            choices += [
                Choice("pass", f"Let {state.names[mate]} act", f"seat:{mate}", mate)
                for mate in state.active
                if mate != seat and mate not in self.idle
            ]
        if state.has_manual_cards:
            choices.append(_MANUAL)
        if not obliged:
            choices.append(_END)
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        seat, verb = self.seat, choice.verb
        if verb == "end":
            finished = (*self.finished, seat)
            for mate in state.active:
                # One who has finished may since have been given a challenge or quest to make.
                if mate not in finished or (mate != seat and _from_play(state, mate, [])):
                    finished = tuple(each for each in finished if each != mate)
                    return state.push(Main(mate, finished, (*self.idle, seat)))
        elif verb == "pass":
            finished = tuple(mate for mate in self.finished if mate != choice.index)
            state.push(Main(choice.index, finished, (*self.idle, seat)))
        else:
            state.stack.append(Main(seat, self.finished) if self.idle else self)
            if verb == "ink":
                inking.ink(state, seat, choice.index)
            elif verb == "quest":
                actions.quest(state, state.piece(choice.index))
            else:
                state.stack.append(SETTLE)
                return _act(state, seat, verb, choice.index)
            if not is_still(state, seat):
                state.stack.append(SETTLE)
        return None

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        own = state.sides[seat]
        return (
            {"card": "That card is not yours. To challenge it, begin with your own character."}
            | {f"hand:{n}": _why_not_played(state, seat, card) for n, card in enumerate(own.hand)}
            | {f"card:{piece.id}": _why_idle(piece) for piece in own.play}
        )


def _from_hand(state: State, seat: int) -> list[Choice]:
    own = state.sides[seat]
    ink, may_ink = own.ready_ink + own.drops, not own.inked or inking.may_ink_again(state, seat)
    altered = bool(own.discounts or state.ongoing) or not terms.OF_PLAYING.isdisjoint(
        state.watchers
    )
    choices = []
    for index, card in enumerate(own.hand):
        if may_ink and card.inkable:
            choices.append(card.to_ink[index])
        if altered or not card.ordinary:
            choices += _ways_to_play(state, seat, index, card, ink, altered or bool(card.rebates))
        elif card.cost <= ink:
            choices.append(card.to_play[index])
    return choices


def _ways_to_play(
    state: State, seat: int, index: int, card: Card, ink: int, altered: bool
) -> list[Choice]:
    """Singing and Shift do not depend on the printed cost being within reach."""
    if altered and playing.is_forbidden(state, seat, card):
        return []
    ways = []
    if card.cost <= ink or (altered and playing.ink_price(state, seat, card) <= ink):
        ways.append(card.to_play[index])
        if terms.BODYGUARD in card.traits:
            ways.append(_offers("play-exerted", "hand", card)[index])
    if card.song and (singers := singing.singers(state, seat, card)):
        ways.append(_offers("sing", "hand", card, _only(singers))[index])
    if (
        card.shifts_onto
        and (bases := shifting.bases(state, seat, card))
        and shifting.can_afford(state, seat, card, ink)
    ):
        ways.append(_offers("shift", "hand", card, _only(bases))[index])
    return ways


def _from_play(state: State, seat: int, choices: list[Choice]) -> bool:
    """Adds to the choices. Returns whether a character must yet quest or challenge."""
    own = state.sides[seat]
    ink, obliged = own.ready_ink + own.drops, False
    granted, open_to_challenge, locations = state.pack.granted, None, []
    for piece in own.play:
        card = piece.card
        if card.type == "location":
            if card.move_cost <= ink or terms.MOVE_DISCOUNT in state.watchers:
                locations.append(piece)
        elif not piece.exerted and card.type == "character":
            has = qualities(state, piece) if piece.modifiers or state.granting else card.traits
            if (not piece.drying or terms.EAGER in has) and actions.can_quest(has):
                choices.append(card.to_quest[piece.id])
                obliged |= terms.ADVENTUROUS in has or terms.MUST_QUEST in has
            if not piece.drying or terms.RUSH in has:
                if open_to_challenge is None:
                    open_to_challenge = exposed(state, seat)
                if targets := reachable(state, piece, has, open_to_challenge):
                    choices.append(_offers("challenge", "card", card, _only(targets))[piece.id])
                    obliged |= terms.RECKLESS in has
        if card.activated or granted:
            choices += _uses(state, piece, "use")
        if terms.BOOST in card.traits and actions.can_boost(state, piece):
            choices.append(_offers("boost", "card", card)[piece.id])
    if locations:
        choices += _moves(state, own.play, locations)
    return obliged


def _moves(state: State, play: list[Piece], locations: list[Piece]) -> list[Choice]:
    return [
        _offers("move", "card", piece.card, _only(places))[piece.id]
        for piece in play
        if piece.card.type == "character"
        and (places := actions.destinations(state, piece, locations))
    ]


def _uses(state: State, piece: Piece, verb: str) -> list[Choice]:
    choices = []
    for number, ability in enumerate(actions.activated(state, piece)):
        if actions.can_activate(state, piece, ability):
            choices.append(_use(verb, number, piece.id, piece.card, ability))
    return choices


@functools.lru_cache(maxsize=4_096)
def _use(verb: str, number: int, piece_id: int, card: Card, ability: Ability) -> Choice:
    """The verbs are ``use``, ``use-2`` and so on."""
    verb = f"{verb}-{number + 1}" if number else verb
    target = f"card:{piece_id}" if piece_id else "battleground"
    return Choice(verb, f"{card}: {ability.text}", target, piece_id)


def _act(state: State, seat: int, verb: str, index: int) -> None:
    match verb:
        case "play" | "play-exerted":
            playing.play_for_ink(state, seat, index, exerted=verb != "play")
        case "challenge":
            begin_challenge(state, state.piece(index))
        case "move":
            actions.begin_move(state, state.piece(index))
        case "sing":
            singing.sing(state, seat, index)
        case "shift":
            shifting.shift(state, seat, index)
        case "boost":
            actions.boost(state, state.piece(index))
        case "manual":
            state.push(Manual(seat))
        case _:
            piece = state.piece(index) if index else actions.battleground_of(state, seat)
            number = int(verb.partition("-")[2] or 1)
            actions.activate(state, piece, actions.activated(state, piece)[number - 1])


def _why_not_played(state: State, seat: int, card: Card) -> str:
    own = state.sides[seat]
    price = playing.ink_price(state, seat, card)
    no_ink = "You have inked this turn" if card.inkable else "It cannot be inked"
    if playing.is_forbidden(state, seat, card):
        return f"An ability keeps it from being played. {no_ink}."
    return f"It takes {price} ink, and you have {own.ready_ink + own.drops} ready. {no_ink}."


def _why_idle(piece: Piece) -> str:
    if piece.exerted:
        return "It is exerted until your next turn."
    if piece.drying:
        return "It is drying until your next turn."
    return "It has nothing that it can do now."
