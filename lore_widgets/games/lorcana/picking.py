"""Choosing cards that are not in play: from the hand, the discard or the top of the deck."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import limits, stats, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import EffectDecision
from lore_widgets.games.lorcana.playing import is_forbidden, play_free
from lore_widgets.games.lorcana.resolving import ask, carry_out, go_on, having_taken, specific
from lore_widgets.games.lorcana.state import NOBODY, Frame, State
from lore_widgets.games.lorcana.terms import Zone
from lore_widgets.games.lorcana.triggers import happens_for

_ARRANGING = {"top": "top", "bottom": "bottom", "ink": "ink", "exerted ink": "ink"}


def _pile(state: State, side: int, zone: Zone) -> list[Card]:
    own = state.sides[side]
    return own.hand if zone == "hand" else own.discard if zone == "discard" else list(own.shown)


def pickable(state: State, frame: Frame, pick: do.Pick) -> list[tuple[int, Card]]:
    side, who = frame.side, specific(state, frame, pick.who)
    found = [
        (index, card)
        for index, card in enumerate(_pile(state, side, pick.zone))
        if stats.fits(state, who, card, side)
        and not ("play" in pick.to and is_forbidden(state, side, card))
    ]
    if who.other and pick.zone == "discard" and _is_in_the_discard(state, frame):
        itself = max((index for index, card in found if card is frame.card), default=None)
        return [each for each in found if each[0] != itself]
    return found


def _is_in_the_discard(state: State, frame: Frame) -> bool:
    """Whether the ability's own card is, and so must be told from "another" there."""
    return state.revision >= 2 and bool(frame.source) and not state.find(frame.source)


def open_hand(state: State) -> int:
    """The side whose hand lies revealed while another chooses from it, if any."""
    asked = state.stack[-1] if state.stack else None
    if isinstance(asked, ChooseCard) and (pick := asked.at(do.Pick)).by_owner:
        return asked.frame.side if pick.zone == "hand" else NOBODY
    return NOBODY


@carry_out.register
def _pick(pick: do.Pick, state: State, frame: Frame) -> None:
    frame = replace(frame, done=0, taken=())
    if not pick.every:
        return _next_pick(state, frame, pick)
    for index, _ in reversed(pickable(state, frame, pick)):
        frame = _move(state, frame, pick, index, pick.to[0])
    return go_on(state, frame)


def _next_pick(state: State, frame: Frame, pick: do.Pick) -> None:
    """A player is asked even if no hidden card fits, as not asking would give that away."""
    pile = _pile(state, frame.side, pick.zone)
    in_sight = pick.zone == "discard" or pick.by_owner
    if frame.done == pick.count or not (pickable(state, frame, pick) if in_sight else pile):
        _finish(state, frame, pick)
    elif pick.zone != "shown":
        ask(state, ChooseCard(frame.owner if pick.by_owner else frame.side, frame))
    elif len(pile) == len(pick.to) == 1 and pick.who == do.Who() and not pick.optional:
        _take(state, frame, pick, 0, pick.to[0])
    else:
        ask(state, Arrange(frame.side, frame))


def _finish(state: State, frame: Frame, pick: do.Pick) -> None:
    if not frame.done:
        limits.give_back(state, frame)
    unplayed = "play" in pick.to and state.revision >= 2
    go_on(state, frame, selected=() if unplayed else frame.selected)


def _take(state: State, frame: Frame, pick: do.Pick, index: int, to: Zone) -> None:
    if to == "play":
        _play(state, frame, pick, index)
    else:
        _next_pick(state, _move(state, frame, pick, index, to), pick)


def _lift(state: State, side: int, zone: Zone, index: int) -> Card:
    pile = _pile(state, side, zone)
    card = pile.pop(index)
    if zone == "shown":
        state.sides[side].shown = tuple(pile)
    elif zone == "discard":
        happens_for(state, "leaves discard", side)
    return card


def _move(state: State, frame: Frame, pick: do.Pick, index: int, to: Zone) -> Frame:
    side, card = frame.side, _lift(state, frame.side, pick.zone, index)
    in_sight = pick.openly or "discard" in (pick.zone, to)
    if to == "discard":
        state.tell("discard", side, f"discards {card}", card)
        if pick.zone == "hand":
            happens_for(state, "discard", side)
    elif to == pick.zone:
        state.tell("effect", side, f"reveals {card}", card)
    elif in_sight:
        state.tell("effect", side, f"puts {card} {zones.WHERE[to]}", card)
    else:
        state.tell("effect", side, f"puts a card {zones.WHERE[to]}")
    zones.put(state, side, [card], to)
    frame = replace(frame, done=frame.done + 1)
    return having_taken(state, frame, card) if in_sight else frame


def _play(state: State, frame: Frame, pick: do.Pick, index: int) -> None:
    """The card is then the selection. An action waits until other shown cards are put away."""
    card = _lift(state, frame.side, pick.zone, index)
    frame = having_taken(state, replace(frame, done=frame.done + 1), card)
    action, waits = card.type == "action", False
    if state.revision >= 2:
        frame = replace(frame, selected=() if action else (state.last_id + 1,))
        waits = pick.zone == "shown" and bool(state.sides[frame.side].shown)
    if not waits:
        go_on(state, frame)
    play_free(state, frame.side, card, exerted=pick.exerted, afterwards=pick.afterwards)
    if waits:
        go_on(state, frame)


class ChooseCard(EffectDecision, frozen=True):
    def choices(self, state: State) -> list[Choice]:
        pick = self.at(do.Pick)
        where: str = "shown" if pick.by_owner else pick.zone
        if pick.zone == "discard":
            where = f"discard:{self.frame.side}"
        choices = [
            Choice(self.verb(to), _label(card, pick.zone, to), f"{where}:{index}", index)
            for index, card in pickable(state, self.frame, pick)
            for to in pick.to
        ]
        if pick.optional or not choices:
            choices.append(Choice("done", "Take no more" if self.frame.done else "Choose none"))
        return choices

    def verb(self, to: Zone) -> str:
        return "choose"

    def answer(self, state: State, choice: Choice) -> None:
        pick = self.at(do.Pick)
        if choice.verb == "done":
            return _finish(state, self.frame, pick)
        to = next(zone for zone in pick.to if self.verb(zone) == choice.verb)
        return _take(state, self.frame, pick, choice.index, to)


class Arrange(ChooseCard, frozen=True):
    private = True

    def verb(self, to: Zone) -> str:
        return _ARRANGING.get(to, "take")


def _label(card: Card, origin: Zone, to: Zone) -> str:
    if to == origin:
        return f"Reveal {card}"
    if to == "play":
        return f"Play {card} for free"
    return f"Discard {card}" if to == "discard" else f"Put {card} {zones.WHERE[to]}"
