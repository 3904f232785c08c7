"""Manual controls, for text that is not understood. Everyone sees each use in the log."""

from collections.abc import Iterator

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import terms, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.playing import play_free
from lore_widgets.games.lorcana.resolving import carry_out
from lore_widgets.games.lorcana.state import Frame, Modifier, Piece, State
from lore_widgets.games.lorcana.terms import Zone
from lore_widgets.games.lorcana.triggers import happens_for

_ZONES: dict[str, Zone] = {
    "to-hand": "hand",
    "to-discard": "discard",
    "to-ink": "exerted ink",
    "to-top": "top",
    "to-bottom": "bottom",
    "to-deck": "deck",
    "to-play": "play",
}
_MODIFIERS = {
    "strength-up": (terms.STRENGTH, 1),
    "strength-down": (terms.STRENGTH, -1),
    "value-up": (terms.LORE, 1),
    "value-down": (terms.LORE, -1),
}


@carry_out.register
def _by_hand(_: do.ByHand, state: State, frame: Frame) -> None:
    state.tell("manual", frame.side, f"carries out the text of {frame.card} by hand", frame.card)
    state.push(Manual(frame.side, frame.card))


class Manual(Decision, frozen=True):
    card: Card | None = None
    """The card whose text is being carried out."""

    def prompt(self, state: State) -> str:
        if not self.card:
            return "Carry out a marked card's text by hand."
        text = " ".join(ability.text for ability in self.card.abilities if ability.manual)
        return f"Carry out by hand whatever applies now. {self.card}: {text}"

    def is_by_hand(self, choice: Choice) -> bool:
        return choice.verb != "done"

    def choices(self, state: State) -> list[Choice]:
        own = state.sides[self.seat]
        if own.out:
            return []
        if own.shown:
            return list(_card_moves(own.shown[0], "shown:0", 0, "shown"))
        choices = [Choice("done", "Done")]
        for piece in state.pieces():
            choices += _piece_controls(piece)
        for index, card in enumerate(own.hand):
            choices += _card_moves(card, f"hand:{index}", index, "hand")
        for side, other in enumerate(state.sides):
            if not other.out:
                choices += _side_controls(state, self.seat, side)
                for index, card in enumerate(other.discard):
                    choices += _card_moves(card, f"discard:{side}:{index}", index, "discard")
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "done":
            return
        zone, *place = choice.target.split(":")
        secret = zone in ("hand", "shown") and choice.verb not in ("to-play", "to-discard")
        deed = f"Put a card {zones.WHERE[_ZONES[choice.verb]]}" if secret else choice.label
        state.tell("manual", self.seat, f"uses a manual control: {deed[0].lower()}{deed[1:]}")
        state.push(Manual(choice.index, self.card) if choice.verb == "hand-over" else self)
        if zone == "card":
            _control_piece(state, state.piece(choice.index), choice.verb)
        elif zone in ("seat", "deck"):
            _control_side(state, choice.index, choice.verb)
        else:
            side = int(place[0]) if zone == "discard" else self.seat
            _move_card(state, side, zone, choice.index, _ZONES[choice.verb])


def _card_moves(card: Card, target: str, index: int, origin: Zone) -> Iterator[Choice]:
    for verb, zone in _ZONES.items():
        if zone != origin:
            yield Choice(verb, f"Put {card} {zones.WHERE[zone]}", target, index)


def _piece_controls(piece: Piece) -> Iterator[Choice]:
    card, target = piece.card, f"card:{piece.id}"
    labels = {}
    if card.type != "item":
        labels["damage"] = f"Put 1 damage on {card}"
    if piece.damage:
        labels["heal"] = f"Remove 1 damage from {card}"
    if card.type != "location":
        labels |= {"ready": f"Ready {card}"} if piece.exerted else {"exert": f"Exert {card}"}
    if piece.drying:
        labels["dry"] = f"Let {card} act as if dry"
    if card.type == "character":
        for verb, change in _MODIFIERS.items():
            labels[verb] = f"Give {card} {terms.worded(*change)} this turn"
    yield from (Choice(verb, label, target, piece.id) for verb, label in labels.items())
    yield from _card_moves(card, target, piece.id, "play")


def _side_controls(state: State, seat: int, side: int) -> Iterator[Choice]:
    own = state.sides[side]
    labels = {"gain": f"Give {own.name} 1 lore", "refund": f"Give {own.name} 1 ink to spend"}
    if own.lore:
        labels["lose"] = f"Take 1 lore from {own.name}"
    if own.ready_ink + own.drops:
        labels["pay"] = f"Have {own.name} pay 1 ink"
    if side not in (seat, state.villain):
        labels["hand-over"] = f"Hand the controls to {own.name}"
    yield from (Choice(verb, label, f"seat:{side}", side) for verb, label in labels.items())
    labels = {"draw": f"Have {own.name} draw a card"}
    if own.deck:
        labels["mill"] = f"Discard the top card of {own.name}'s deck"
        labels["ink"] = f"Ink the top card of {own.name}'s deck, exerted"
        labels["shuffle"] = f"Shuffle {own.name}'s deck"
    if own.deck and side == seat:
        labels["look"] = f"Look at the top card of {own.name}'s deck"
    yield from (Choice(verb, label, f"deck:{side}", side) for verb, label in labels.items())


def _control_piece(state: State, piece: Piece, verb: str) -> None:
    match verb:
        case "damage" | "heal":
            piece.damage += 1 if verb == "damage" else -1
        case "exert":
            zones.exert(state, piece)
        case "ready":
            zones.ready(state, piece, piece.side)
        case "dry":
            piece.drying = False
        case _ if verb in _MODIFIERS:
            zones.modify(state, piece, (Modifier(*_MODIFIERS[verb], terms.THIS_TURN),))
        case _:
            zones.leave_play(state, [piece], _ZONES[verb])


def _control_side(state: State, side: int, verb: str) -> None:
    own = state.sides[side]
    match verb:
        case "gain" | "lose":
            zones.change_lore(state, side, 1 if verb == "gain" else -1)
        case "refund" if own.ready_ink < own.ink:
            own.ready_ink += 1
        case "refund":
            own.drops += 1
        case "pay":
            zones.pay_ink(own, 1)
        case "draw":
            zones.draw(state, side)
        case "shuffle":
            zones.put(state, side, [], "deck")
        case "mill" | "ink" | "look":
            to: Zone = "discard" if verb == "mill" else "exerted ink" if verb == "ink" else "shown"
            zones.put(state, side, zones.take_top(state, side, 1), to)


def _move_card(state: State, side: int, origin: str, index: int, to: Zone) -> None:
    own = state.sides[side]
    if origin == "shown":
        card, own.shown = own.shown[0], own.shown[1:]
    else:
        card = (own.hand if origin == "hand" else own.discard).pop(index)
        if "discard" in (origin, to):
            happens_for(state, "discard" if to == "discard" else "leaves discard", side)
    if to == "play":
        play_free(state, side, card)
    else:
        zones.put(state, side, [card], to)
