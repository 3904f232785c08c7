"""The instructions that ask nobody anything."""

import functools

from msgspec.structs import replace

from lore_widgets.core.words import count
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats, terms, zones
from lore_widgets.games.lorcana.resolving import carry_out, go_on, measure, select
from lore_widgets.games.lorcana.state import Frame, Modifier, State

_LASTING = {
    terms.THIS_TURN: "this turn",
    terms.THEIR_NEXT_TURN: "for its next turn",
    terms.THIS_CHALLENGE: "for this challenge",
    terms.UNTIL_YOUR_TURN: "for a round",
}


@carry_out.register
def _refer(refer: do.Refer, state: State, frame: Frame) -> None:
    attacker, defender = frame.challenge
    known = {"this": frame.source, "subject": frame.subject}
    known |= {"attacker": attacker, "defender": defender}
    select(state, frame, frame.selected if refer.to == "same" else (known[refer.to],))


@carry_out.register
def _every(every: do.Every, state: State, frame: Frame) -> None:
    pieces = stats.every(state, every.who, frame.side, frame.source)
    select(state, frame, tuple(piece.id for piece in pieces))


@carry_out.register
def _if(test: do.If, state: State, frame: Frame) -> None:
    condition = test.condition
    if condition.least <= measure(state, frame, condition.amount) <= condition.most:
        go_on(state, frame)
    else:
        go_on(state, frame, test.length, selected=(), done=0)


@carry_out.register
def _send(send: do.Send, state: State, frame: Frame) -> None:
    pieces = state.still_in_play(frame.selected)
    zones.leave_play(state, pieces, send.to)
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _exert(_: do.Exert, state: State, frame: Frame) -> None:
    pieces = [piece for piece in state.still_in_play(frame.selected) if not piece.exerted]
    for piece in pieces:
        piece.exerted = True
        state.tell_of("effect", piece, "is exerted")
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _ready(_: do.Ready, state: State, frame: Frame) -> None:
    pieces = [piece for piece in state.still_in_play(frame.selected) if piece.exerted]
    for piece in pieces:
        state.tell_of("effect", piece, "is readied")
        zones.ready(state, piece)
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _damage(damage: do.Damage, state: State, frame: Frame) -> None:
    amount = measure(state, frame, damage.amount)
    pieces = state.still_in_play(frame.selected)
    for piece in pieces:
        (zones.deal_damage if damage.dealt else zones.put_damage)(state, piece, amount)
    go_on(state, frame, done=len(pieces))


@functools.lru_cache(maxsize=1_024)
def _modifiers(
    traits: tuple[tuple[str, int], ...], scale: int, until: int
) -> tuple[tuple[Modifier, ...], str]:
    modifiers = tuple(Modifier(trait, amount * scale, until) for trait, amount in traits)
    return modifiers, " and ".join(terms.worded(each.trait, each.amount) for each in modifiers)


@carry_out.register
def _modify(modify: do.Modify, state: State, frame: Frame) -> None:
    scale = measure(state, frame, modify.scale)
    until = frame.owner if modify.until == terms.UNTIL_YOUR_TURN else modify.until
    modifiers, words = _modifiers(modify.traits, scale, until)
    pieces = state.still_in_play(frame.selected)
    for piece in pieces:
        zones.modify(state, piece, modifiers)
        state.tell_of("effect", piece, f"gets “{words}” {_LASTING[modify.until]}")
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _relocate(_: do.Relocate, state: State, frame: Frame) -> None:
    moved = 0
    for location in state.still_in_play(frame.selected):
        for piece in state.still_in_play(frame.before):
            if piece.side == location.side and piece.at != location.id:
                zones.relocate(state, piece, location)
                moved += 1
    go_on(state, frame, done=moved, selected=frame.before)


@carry_out.register
def _draw(draw: do.Draw, state: State, frame: Frame) -> None:
    drawn = zones.draw_aloud(state, frame.side, measure(state, frame, draw.amount))
    go_on(state, frame, done=drawn)


@carry_out.register
def _gain_lore(gain: do.GainLore, state: State, frame: Frame) -> None:
    changed = zones.change_lore_aloud(state, frame.side, measure(state, frame, gain.amount))
    go_on(state, frame, done=changed)


@carry_out.register
def _get_drops(drops: do.GetDrops, state: State, frame: Frame) -> None:
    state.sides[frame.side].drops += drops.count
    state.tell("effect", frame.side, f"gets {count(drops.count, 'ink drop')}")
    go_on(state, frame, done=drops.count)


@carry_out.register
def _pay_ink(pay: do.PayInk, state: State, frame: Frame) -> None:
    own = state.sides[frame.side]
    if paid := own.ready_ink + own.drops >= pay.count:
        zones.pay_ink(own, pay.count)
        state.tell("effect", frame.side, f"pays {pay.count} ink")
    go_on(state, frame, done=int(paid))


@carry_out.register
def _discount(discount: do.Discount, state: State, frame: Frame) -> None:
    state.sides[frame.side].discounts += (replace(frame, selected=(), before=()),)
    state.tell("effect", frame.side, f"has a discount of {discount.count} ink this turn")
    go_on(state, frame, done=1)


@carry_out.register
def _from_deck(take: do.FromDeck, state: State, frame: Frame) -> None:
    cards = zones.take_top(state, frame.side, take.count)
    what = count(len(cards), "card")
    if cards and (take.openly or take.to == "discard"):
        what = ", ".join(map(str, cards))
    if take.to == "shown":
        state.tell("effect", frame.side, f"{'reveals' if take.openly else 'looks at'} {what}")
    else:
        state.tell("effect", frame.side, f"puts {what} from the deck {zones.WHERE[take.to]}")
    zones.put(state, frame.side, cards, take.to)
    go_on(state, frame, done=len(cards))


@carry_out.register
def _reclaim(reclaim: do.Reclaim, state: State, frame: Frame) -> None:
    gone = state.recall(frame.subject) if reclaim.which == "subject" else None
    card, side = (gone.card, gone.side) if gone else (frame.card, frame.owner)
    own = state.sides[side]
    if card.type == "action" and own.resolving[-1:] == (card,):
        own.resolving = own.resolving[:-1]
    elif card in own.discard:
        del own.discard[-1 - own.discard[::-1].index(card)]
    else:
        return go_on(state, frame, done=0)
    state.tell("effect", side, f"puts {card} {zones.WHERE[reclaim.to]}", card)
    zones.put(state, side, [card], reclaim.to)
    return go_on(state, frame, done=1)


@carry_out.register
def _discard_unchosen(discard: do.DiscardUnchosen, state: State, frame: Frame) -> None:
    own = state.sides[frame.side]
    cards = state.chance.shuffled(own.hand)[: discard.count]
    for card in cards:
        own.hand.remove(card)
        own.discard.append(card)
        state.tell("discard", frame.side, f"discards {card}", card)
    # An empty hand can still be discarded.
    go_on(state, frame, done=len(cards) or int(discard.count == do.ANY_NUMBER))
