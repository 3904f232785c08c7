"""Damage: dealing it, putting it and removing it, and what replaces those."""

from lore_widgets.games.lorcana import stats, terms
from lore_widgets.games.lorcana.state import Piece, State
from lore_widgets.games.lorcana.triggers import happens_to


def deal(state: State, piece: Piece, amount: int) -> int:
    """Returns how much the card takes. Resist lessens only damage that is dealt."""
    amount = max(0, amount - stats.value(state, piece, terms.RESIST))
    if stats.value(state, piece, terms.IMMUNE):
        amount = 0
    if amount and (guard := _guard(state, piece)):
        put(state, guard, amount)
        return 0
    if taken := put(state, piece, amount):
        happens_to(state, "is dealt damage", piece, amount=taken)
    return taken


def _guard(state: State, piece: Piece) -> Piece | None:
    """Of several who would take the damage instead, the one that can best bear it."""
    if terms.GUARDED not in state.watchers:
        return None
    guards = (
        state.piece(watcher.source)
        for watcher in state.watchers[terms.GUARDED]
        if stats.reaches(state, watcher, piece, terms.GUARDED)
    )
    return max(guards, key=lambda each: stats.willpower(state, each) - each.damage, default=None)


def put(state: State, piece: Piece, amount: int) -> int:
    """Returns how much the card takes."""
    if (
        amount
        and stats.value(state, piece, terms.SPARED)
        and not state.times("is spared", piece.id)
    ):
        happens_to(state, "is spared", piece)
        amount = 0
    piece.damage += amount
    state.tell_of("damage", piece, f"takes {amount or 'no'} damage")
    if amount:
        happens_to(state, "takes damage", piece, amount=amount)
    return amount


def remove(state: State, piece: Piece, amount: int, by: int) -> None:
    piece.damage -= amount
    state.tell_of("damage", piece, f"has {amount} damage removed")
    happens_to(state, "has damage removed", piece, by=by, amount=amount)
