"""The Main phase: every action that a player may take, in any order."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lorcana import actions, playing, terms
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.challenge import begin_challenge, defenders
from lore_widgets.games.lorcana.manual import Manual
from lore_widgets.games.lorcana.state import NOBODY, Piece, State
from lore_widgets.games.lorcana.stats import value

_END = Choice("end", "End the turn")
_MANUAL = Choice("manual", "Manual controls")
_LABELS = {
    "ink": ("Ink {0}", ""),
    "play": ("Play {0}", ""),
    "play-exerted": ("Play {0}, exerted", ""),
    "shift": ("Shift {0}", " onto {1}"),
    "sing": ("Sing {0}", " with {1}"),
    "quest": ("Quest with {0}", ""),
    "challenge": ("Challenge with {0}", " against {1}"),
    "move": ("Move {0}", " to {1}"),
    "boost": ("Boost {0}", ""),
}
"""Each verb's label, and how it goes on when there is only one other card that it can involve."""


@functools.lru_cache(maxsize=16_384)
def _offer(verb: str, zone: str, index: int, card: Card, other: Card | None = None) -> Choice:
    label, ending = _LABELS[verb]
    return Choice(
        verb, (label + ending * bool(other)).format(card, other), f"{zone}:{index}", index
    )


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
                if mate not in finished:
                    return state.push(Main(mate, finished, (*self.idle, seat)))
        elif verb == "pass":
            finished = tuple(mate for mate in self.finished if mate != choice.index)
            state.push(Main(choice.index, finished, (*self.idle, seat)))
        else:
            state.stack += (Main(seat, self.finished) if self.idle else self, SETTLE)
            _act(state, seat, verb, choice.index)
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
    ink, may_ink = own.ready_ink + own.drops, not own.inked
    discounted = own.discounts or terms.DISCOUNT in state.watchers
    choices = []
    for index, card in enumerate(own.hand):
        if may_ink and card.inkable:
            choices.append(_offer("ink", "hand", index, card))
        if card.cost <= ink or (
            (discounted or card.rebates) and playing.price(state, seat, card, card.cost) <= ink
        ):
            choices.append(_offer("play", "hand", index, card))
            if terms.BODYGUARD in card.traits:
                choices.append(_offer("play-exerted", "hand", index, card))
        if card.song:
            if singers := playing.singers(state, seat, card):
                choices.append(_offer("sing", "hand", index, card, _only(singers)))
        elif (
            card.shifts_onto
            and playing.price(state, seat, card, card.traits[terms.SHIFT]) <= ink
            and (bases := playing.bases(state, seat, card))
        ):
            choices.append(_offer("shift", "hand", index, card, _only(bases)))
    return choices


def _from_play(state: State, seat: int, choices: list[Choice]) -> bool:
    """Adds to the choices. Returns whether Reckless or Adventurous keeps the turn from ending."""
    own = state.sides[seat]
    ink, obliged, may_move = own.ready_ink + own.drops, False, False
    for piece in own.play:
        if piece.card.type == "location" and piece.card.move_cost <= ink:
            may_move = True
    for piece in own.play:
        card = piece.card
        if card.type == "character":
            if not piece.exerted:
                if actions.can_quest(state, piece):
                    choices.append(_offer("quest", "card", piece.id, card))
                    obliged = obliged or value(state, piece, terms.ADVENTUROUS) > 0
                if targets := defenders(state, piece):
                    choices.append(_offer("challenge", "card", piece.id, card, _only(targets)))
                    obliged = obliged or value(state, piece, terms.RECKLESS) > 0
            if may_move and (places := actions.destinations(state, piece)):
                choices.append(_offer("move", "card", piece.id, card, _only(places)))
        if card.activated:
            choices += _uses(state, piece, "use")
        boosts = terms.BOOST in card.traits and not piece.boosted
        if boosts and own.deck and card.traits[terms.BOOST] <= ink:
            choices.append(_offer("boost", "card", piece.id, card))
    return obliged


def _uses(state: State, piece: Piece, verb: str) -> list[Choice]:
    """The verbs are ``use``, ``use-2`` and so on."""
    target = f"card:{piece.id}" if piece.id else "battleground"
    return [
        Choice(f"{verb}-{n}" if n > 1 else verb, f"{piece.card}: {ability.text}", target, piece.id)
        for n, ability in enumerate(piece.card.activated, 1)
        if actions.can_activate(state, piece, ability)
    ]


def _act(state: State, seat: int, verb: str, index: int) -> None:
    match verb:
        case "ink":
            actions.ink(state, seat, index)
        case "play" | "play-exerted":
            playing.play_for_ink(state, seat, index, exerted=verb != "play")
        case "quest":
            actions.quest(state, state.piece(index))
        case "challenge":
            begin_challenge(state, state.piece(index))
        case "move":
            actions.begin_move(state, state.piece(index))
        case "sing":
            playing.sing(state, seat, index)
        case "shift":
            playing.shift(state, seat, index)
        case "boost":
            actions.boost(state, state.piece(index))
        case "manual":
            state.push(Manual(seat))
        case _:
            piece = state.piece(index) if index else actions.battleground_of(state, seat)
            number = int(verb.partition("-")[2] or 1)
            actions.activate(state, piece, piece.card.activated[number - 1])


def _why_not_played(state: State, seat: int, card: Card) -> str:
    own = state.sides[seat]
    price = playing.price(state, seat, card, card.cost)
    inking = "You have inked this turn" if card.inkable else "It cannot be inked"
    return f"It takes {price} ink, and you have {own.ready_ink + own.drops} ready. {inking}."


def _why_idle(piece: Piece) -> str:
    if piece.exerted:
        return "It is exerted until your next turn."
    if piece.drying:
        return "It is drying until your next turn."
    return "It has nothing that it can do now."
