"""The instructions that change cards in play or a player's counters, and ask nobody anything."""

import functools

from msgspec.structs import replace

from lore_widgets.core.words import count
from lore_widgets.games.lorcana import damage, inking, stats, terms, zones
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.built_in import SUPPORTING
from lore_widgets.games.lorcana.resolving import (
    carry_out,
    go_on,
    measure,
    select,
    specific,
)
from lore_widgets.games.lorcana.state import Frame, Modifier, State
from lore_widgets.games.lorcana.triggers import happens_to, unwatch, watch

_LASTING = {
    terms.THIS_TURN: "this turn",
    terms.THEIR_NEXT_TURN: "for its next turn",
    terms.THIS_CHALLENGE: "for this challenge",
    terms.UNTIL_YOUR_TURN: "for a round",
    terms.WHILE_IN_PLAY: "while in play",
    terms.WHILE_SOURCE_STAYS: "while the card that gave it stays in play",
}


@carry_out.register
def _refer(refer: do.Refer, state: State, frame: Frame) -> None:
    attacker, defender = frame.challenge
    known = {"this": frame.source, "subject": frame.subject}
    known |= {"attacker": attacker, "defender": defender, "there": stats.here(state, frame.subject)}
    select(state, frame, frame.selected if refer.to == "same" else (known[refer.to],))


@carry_out.register
def _every(every: do.Every, state: State, frame: Frame) -> None:
    pieces = stats.every(state, specific(state, frame, every.who), frame.side, frame.source)
    select(state, frame, tuple(piece.id for piece in pieces))


@carry_out.register
def _count(keep: do.Count, state: State, frame: Frame) -> None:
    sources = frame.selected if keep.of_selection else (frame.source,)
    total = sum(measure(state, replace(frame, source=each), keep.amount) for each in sources)
    go_on(state, frame, counted=min(total, keep.most))


@carry_out.register
def _send(send: do.Send, state: State, frame: Frame) -> None:
    pieces = state.still_in_play(frame.selected)
    zones.leave_play(state, pieces, send.to)
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _exert(_: do.Exert, state: State, frame: Frame) -> None:
    pieces = [piece for piece in state.still_in_play(frame.selected) if not piece.exerted]
    for piece in pieces:
        state.tell_of("effect", piece, "is exerted")
        zones.exert(state, piece)
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _ready(_: do.Ready, state: State, frame: Frame) -> None:
    pieces = [piece for piece in state.still_in_play(frame.selected) if piece.exerted]
    pieces = [piece for piece in pieces if not stats.value(state, piece, terms.NEVER_READIES)]
    for piece in pieces:
        state.tell_of("effect", piece, "is readied")
        zones.ready(state, piece, frame.side)
    go_on(state, frame, done=len(pieces))


@carry_out.register
def _damage(harm: do.Damage, state: State, frame: Frame) -> None:
    amount = measure(state, frame, harm.amount)
    done = 0
    for piece in state.still_in_play(frame.selected):
        done += not (harm.dealt and stats.value(state, piece, terms.IMMUNE))
        taken = (damage.deal if harm.dealt else damage.put)(state, piece, amount)
        if taken and harm.dealt and frame.card.type == "action":
            happens_to(state, "is dealt damage by an action", piece, by=frame.owner, amount=taken)
    go_on(state, frame, done=done)


@functools.lru_cache(maxsize=1_024)
def _modifiers(
    traits: tuple[tuple[str, int], ...], scale: int, until: int
) -> tuple[tuple[Modifier, ...], str]:
    modifiers = tuple(Modifier(trait, amount * scale, until) for trait, amount in traits)
    words = (terms.worded(each.trait, each.amount).strip("“”") for each in modifiers)
    return modifiers, " and ".join(words)


@carry_out.register
def _modify(modify: do.Modify, state: State, frame: Frame) -> None:
    scale = measure(state, frame, modify.scale)
    until = frame.owner if modify.until == terms.UNTIL_YOUR_TURN else modify.until
    if until == terms.WHILE_SOURCE_STAYS:
        if not state.find(frame.source):
            return go_on(state, frame, done=0)
        until = terms.until_gone(frame.source)
    modifiers, words = _modifiers(modify.traits, scale, until)
    if modify.newcomers:
        state.ongoing += (frame,)
    pieces = state.still_in_play(frame.selected)
    for piece in pieces:
        zones.modify(state, piece, modifiers)
        state.tell_of("effect", piece, f"gets “{words}” {_LASTING[modify.until]}")
        if frame.ability is SUPPORTING:
            happens_to(state, "is chosen for Support", piece)
    return go_on(state, frame, done=len(pieces))


@carry_out.register
def _relocate(_: do.Relocate, state: State, frame: Frame) -> None:
    moved = 0
    for location in state.still_in_play(frame.selected):
        for piece in state.still_in_play(frame.before):
            if zones.can_move(state, piece, location):
                zones.relocate(state, piece, location)
                moved += 1
    go_on(state, frame, done=moved, selected=frame.before)


@carry_out.register
def _tuck(_: do.Tuck, state: State, frame: Frame) -> None:
    done = 0
    for piece in state.still_in_play(frame.selected):
        if piece.side == frame.side and zones.tuck(state, piece, frame.side):
            state.tell_of("effect", piece, "has a card put under it")
            done += 1
    go_on(state, frame, done=done)


@carry_out.register
def _untuck(untuck: do.Untuck, state: State, frame: Frame) -> None:
    done = 0
    for piece in state.still_in_play(frame.selected):
        if cards := [*piece.under, *piece.tucked]:
            piece.under = piece.tucked = ()
            state.revealed = True
            what = f"{count(len(cards), 'card')} from under {piece.card}"
            state.tell("effect", piece.side, f"puts {what} {zones.WHERE[untuck.to]}")
            zones.put(state, piece.side, state.chance.shuffled(cards), untuck.to)
            done += len(cards)
    go_on(state, frame, done=done)


@carry_out.register
def _uncover(_: do.Uncover, state: State, frame: Frame) -> None:
    for piece in state.still_in_play(frame.selected):
        if piece.card is frame.card and piece.under:
            state.tell_of("effect", piece, f"goes {zones.WHERE['hand']}")
            unwatch(state, piece)
            zones.put(state, piece.side, [piece.card], "hand")
            piece.card, piece.under, piece.damage = piece.under[-1], piece.under[:-1], 0
            watch(state, piece)
    go_on(state, frame)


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
def _forbid(_: do.Forbid, state: State, frame: Frame) -> None:
    state.ongoing += (frame,)
    state.tell("effect", frame.side, "keeps some cards from being played for a round", frame.card)
    go_on(state, frame, done=1)


@carry_out.register
def _inkwell(inkwell: do.Inkwell, state: State, frame: Frame) -> None:
    own = state.sides[frame.side]
    own.ready_ink = own.ink if inkwell.ready else 0
    state.tell("effect", frame.side, f"{'readies' if inkwell.ready else 'exerts'} all their ink")
    go_on(state, frame, done=1)


@carry_out.register
def _ink_again(_: do.InkAgain, state: State, frame: Frame) -> None:
    inking.allow_another(state, frame.side)
    state.tell("effect", frame.side, "may ink one more card this turn")
    go_on(state, frame, done=1)
