"""Choosing cards that are not in play: from the hand, the discard or the top of the deck."""

from msgspec.structs import replace

from lore_widgets.core.moves import Choice
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import EffectDecision
from lore_widgets.games.lorcana.playing import play_free
from lore_widgets.games.lorcana.resolving import ask, carry_out, go_on
from lore_widgets.games.lorcana.state import Frame, State
from lore_widgets.games.lorcana.terms import Zone

_ARRANGING = {"top": "top", "bottom": "bottom", "ink": "ink", "exerted ink": "ink"}


def _pile(state: State, side: int, zone: Zone) -> list[Card]:
    own = state.sides[side]
    return own.hand if zone == "hand" else own.discard if zone == "discard" else list(own.shown)


def pickable(state: State, side: int, pick: do.Pick) -> list[tuple[int, Card]]:
    pile = enumerate(_pile(state, side, pick.zone))
    return [(index, card) for index, card in pile if stats.fits(state, pick.who, card, side)]


@carry_out.register
def _pick(pick: do.Pick, state: State, frame: Frame) -> None:
    _next_pick(state, replace(frame, done=0), pick)


def _next_pick(state: State, frame: Frame, pick: do.Pick) -> None:
    """A player is asked even if no hidden card fits, as not asking would give that away."""
    pile = _pile(state, frame.side, pick.zone)
    plainly_none = not (pickable(state, frame.side, pick) if pick.zone == "discard" else pile)
    if frame.done == pick.count or plainly_none:
        go_on(state, frame)
    elif pick.zone != "shown":
        ask(state, ChooseCard(frame.side, frame))
    elif len(pile) == len(pick.to) == 1 and pick.who == do.Who() and not pick.optional:
        _take(state, frame, pick, 0, pick.to[0])
    else:
        ask(state, Arrange(frame.side, frame))


def _take(state: State, frame: Frame, pick: do.Pick, index: int, to: Zone) -> None:
    side, pile = frame.side, _pile(state, frame.side, pick.zone)
    card = pile.pop(index)
    if pick.zone == "shown":
        state.sides[side].shown = tuple(pile)
    frame = replace(frame, done=frame.done + 1)
    if to == "play":
        go_on(state, frame)
        return play_free(state, side, card)
    if to == "discard":
        state.tell("discard", side, f"discards {card}", card)
    elif pick.openly or pick.zone == "discard":
        state.tell("effect", side, f"puts {card} {zones.WHERE[to]}", card)
    else:
        state.tell("effect", side, f"puts a card {zones.WHERE[to]}")
    zones.put(state, side, [card], to)
    return _next_pick(state, frame, pick)


class ChooseCard(EffectDecision, frozen=True):
    def choices(self, state: State) -> list[Choice]:
        pick = self.at(do.Pick)
        where = f"discard:{self.seat}" if pick.zone == "discard" else pick.zone
        choices = [
            Choice(self.verb(to), _label(card, to), f"{where}:{index}", index)
            for index, card in pickable(state, self.seat, pick)
            for to in pick.to
        ]
        if pick.optional or not choices:
            choices.append(Choice("done", "Take no more" if self.frame.done else "Choose none"))
        return choices

    def verb(self, to: Zone) -> str:
        return "choose"

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "done":
            return go_on(state, self.frame)
        pick = self.at(do.Pick)
        to = next(zone for zone in pick.to if self.verb(zone) == choice.verb)
        return _take(state, self.frame, pick, choice.index, to)


class Arrange(ChooseCard, frozen=True):
    private = True

    def verb(self, to: Zone) -> str:
        return _ARRANGING.get(to, "take")


def _label(card: Card, to: Zone) -> str:
    if to == "play":
        return f"Play {card} for free"
    return f"Discard {card}" if to == "discard" else f"Put {card} {zones.WHERE[to]}"
