"""The instructions that move cards between piles, and ask nobody anything."""

from msgspec.structs import replace

from lore_widgets.core.words import count
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import zones
from lore_widgets.games.lorcana.resolving import carry_out, go_on, having_taken
from lore_widgets.games.lorcana.state import Frame, Happening, State
from lore_widgets.games.lorcana.triggers import happens_for


@carry_out.register
def _from_deck(take: do.FromDeck, state: State, frame: Frame) -> None:
    cards = zones.take_top(state, frame.side, take.count)
    what = count(len(cards), "card") if cards else "no cards"
    if cards and (take.openly or take.to == "discard"):
        what = ", ".join(map(str, cards))
    if take.to == "shown":
        state.tell("effect", frame.side, f"{'reveals' if take.openly else 'looks at'} {what}")
    else:
        state.tell("effect", frame.side, f"puts {what} from the deck {zones.WHERE[take.to]}")
    zones.put(state, frame.side, cards, take.to)
    seen = cards if take.to == "discard" else ()
    go_on(state, having_taken(state, replace(frame, taken=()), *seen), done=len(cards))


@carry_out.register
def _reclaim(reclaim: do.Reclaim, state: State, frame: Frame) -> None:
    if reclaim.which == "in play":
        pieces = state.still_in_play((frame.source,))
        zones.leave_play(state, pieces, reclaim.to)
        return go_on(state, frame, done=len(pieces))
    gone = state.recall(frame.subject) if reclaim.which == "subject" else None
    card, side = (gone.card, gone.side) if gone else (frame.card, frame.owner)
    own = state.sides[side]
    if card.type == "action" and own.resolving[-1:] == (card,):
        own.resolving = own.resolving[:-1]
    elif card in own.discard and _is_first_claim(state, side, gone.id if gone else frame.source):
        del own.discard[-1 - own.discard[::-1].index(card)]
        happens_for(state, "leaves discard", side)
    else:
        return go_on(state, frame, done=0)
    state.tell("effect", side, f"puts {card} {zones.WHERE[reclaim.to]}", card)
    zones.put(state, side, [card], reclaim.to)
    return go_on(state, frame, done=1)


def _is_first_claim(state: State, side: int, piece_id: int) -> bool:
    """Once a banished card is taken back, another copy in the discard cannot stand in for it."""
    if state.revision < 2 or not piece_id:
        return True
    state.happened += (Happening("is reclaimed", side, piece_id),)
    return state.times("is reclaimed", piece_id) == 1


@carry_out.register
def _discard_unchosen(discard: do.DiscardUnchosen, state: State, frame: Frame) -> None:
    own = state.sides[frame.side]
    cards = state.chance.shuffled(own.hand)[: discard.count]
    for card in cards:
        own.hand.remove(card)
        zones.put(state, frame.side, [card], "discard")
        state.tell("discard", frame.side, f"discards {card}", card)
        happens_for(state, "discard", frame.side)
    frame = having_taken(state, replace(frame, taken=()), *cards)
    # An empty hand can still be discarded.
    go_on(state, frame, done=len(cards) or int(discard.count == do.ANY_NUMBER))


@carry_out.register
def _show_hand(show: do.ShowHand, state: State, frame: Frame) -> None:
    own = state.sides[frame.side]
    cards = ", ".join(map(str, own.hand)) or "no cards"
    state.revealed = True
    if show.openly:
        state.tell("effect", frame.side, f"reveals a hand of {cards}")
    elif frame.owner != state.villain:
        state.tell("effect", frame.owner, f"looks at the hand of {own.name}")
        state.whisper("effect", frame.owner, f"{own.name} holds {cards}.")
    go_on(state, frame, done=1)
